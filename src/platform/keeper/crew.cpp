#include "platform/keeper/crew.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>

#include "core/timing.hpp"
#include "platform/network/address.hpp"

namespace quarters::keeper {
namespace {

// On Linux both are the calling thread's own. A batch thread takes no core from another when it wakes.
void give_way(int niceness) {
  const sched_param none{};
  sched_setscheduler(0, SCHED_BATCH, &none);
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + niceness);
}

}  // namespace

Crew::Crew(Options options) : options_(std::move(options)) {
  for (std::size_t thread = 0; thread < options_.threads; ++thread)
    threads_.push_back(network::quiet_thread(std::packaged_task<void()>([this, thread] { work(thread); })));
}

Crew::~Crew() {
  {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

bool Crew::add(Job job) {
  {
    const std::lock_guard lock(mutex_);
    const auto own = std::count_if(queue_.begin(), queue_.end(),
                                   [&](const Job& other) { return other.visitor == job.visitor; });
    if (queue_.size() >= options_.most_waiting ||
        (options_.credit && 2 * static_cast<std::size_t>(own) >= options_.most_waiting))
      return false;
    job.queued = seconds_now();
    queue_.push_back(std::move(job));
  }
  changed_.notify_one();
  return true;
}

std::size_t Crew::waiting() {
  const std::lock_guard lock(mutex_);
  return queue_.size();
}

std::list<Crew::Job>::iterator Crew::next_job() {
  if (!options_.credit) return queue_.begin();
  auto best = queue_.end();
  double most = 0;
  for (auto job = queue_.begin(); job != queue_.end(); ++job) {
    if (being_served_.contains(job->visitor) || (best != queue_.end() && best->visitor == job->visitor))
      continue;
    const double credit = options_.credit(job->visitor);
    if (best != queue_.end() && credit <= most) continue;
    best = job;
    most = credit;
  }
  return best;
}

void Crew::work(std::size_t thread) {
  if (options_.niceness > 0) give_way(options_.niceness);
  std::unique_lock lock(mutex_);
  while (!is_stopping_) {
    const auto next = next_job();
    if (next == queue_.end()) {
      changed_.wait(lock);
      continue;
    }
    Job job = std::move(*next);
    queue_.erase(next);
    const auto served = being_served_.insert(job.visitor);
    lock.unlock();
    job.work(thread, seconds_now() - job.queued);
    job = {};
    lock.lock();
    being_served_.erase(served);
    // That visitor's next job is now free for whoever does not take it here.
    changed_.notify_one();
  }
}

}  // namespace quarters::keeper
