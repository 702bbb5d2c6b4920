#include "learning/workers.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

#include "core/timing.hpp"

namespace quarters::learning {
namespace {

// Waking a thread takes about as long as a step of a quick game, so one stays up for the next step.
constexpr double seconds_awake = 300e-6;
constexpr double seconds_between_polls = 0.1;

void relax() {
#if defined(__x86_64__)
  __builtin_ia32_pause();
#endif
}

}  // namespace

struct Workers::Shared {
  struct alignas(64) Part {
    std::atomic<std::size_t> next;
    std::size_t end = 0;
  };

  explicit Shared(int threads) : parts(static_cast<std::size_t>(threads)) {}

  template <class Between>
  void work(int thread, Between between) try {
    for (std::size_t turn = 0; turn < parts.size(); ++turn) {
      Part& part = parts[(static_cast<std::size_t>(thread) + turn) % parts.size()];
      for (std::size_t first = 0; !has_failed && (first = part.next.fetch_add(chunk)) < part.end;) {
        between();
        (*job)(first, std::min(first + chunk, part.end), thread);
      }
    }
  } catch (...) {
    if (!has_failed.exchange(true)) failure = std::current_exception();
  }

  void serve(int thread) {
    for (unsigned seen = 0; !is_ending;) {
      for (const double until = seconds_now() + seconds_awake; round == seen && seconds_now() < until;)
        relax();
      round.wait(seen);
      seen = round;
      if (!is_open) continue;
      ++helping;
      if (is_open) work(thread, [] {});
      --helping;
    }
  }

  void call() {
    ++round;
    round.notify_all();
  }

  void end() {
    is_ending = true;
    call();
  }

  std::vector<Part> parts;
  std::size_t chunk = 1;
  const Job* job = nullptr;
  std::exception_ptr failure;
  std::atomic<bool> has_failed;
  // A helper touches the job only after it has counted itself and then found this set.
  std::atomic<bool> is_open;
  std::atomic<bool> is_ending;
  alignas(64) std::atomic<int> helping;
  alignas(64) std::atomic<unsigned> round;
};

// No one waits for a thread that has taken no work, so a forked process, which has none, works alone.
Workers::Workers(int threads) : shared_(std::make_shared<Shared>(threads)) {
  try {
    for (int thread = 1; thread < threads; ++thread)
      std::thread([shared = shared_, thread] { shared->serve(thread); }).detach();
  } catch (...) {
    shared_->end();
    throw;
  }
}

Workers::~Workers() { shared_->end(); }

void Workers::run(std::size_t count, const Job& job, const Poll& poll) {
  if (count == 1) return job(0, 1, 0);
  Shared& shared = *shared_;
  const std::size_t threads = shared.parts.size();
  for (std::size_t index = 0; index < threads; ++index) {
    shared.parts[index].next = count * index / threads;
    shared.parts[index].end = count * (index + 1) / threads;
  }
  shared.chunk = std::clamp<std::size_t>(count / (32 * threads), 1, 64);
  shared.job = &job;
  shared.has_failed = false;
  shared.is_open = true;
  if (threads > 1) shared.call();

  double polled_at = seconds_now();
  shared.work(0, [&] {
    if (seconds_now() - polled_at < seconds_between_polls) return;
    poll();
    polled_at = seconds_now();
  });

  shared.is_open = false;
  for (int spins = 0; shared.helping > 0; spins = std::min(spins + 1, 1000))
    spins < 1000 ? relax() : std::this_thread::yield();
  if (shared.failure) std::rethrow_exception(std::exchange(shared.failure, nullptr));
}

}  // namespace quarters::learning
