#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <vector>

namespace quarters::keeper {

// Threads that work off a bounded queue.
class Crew {
 public:
  struct Job {
    std::string visitor;
    // It is told which of the threads it is on, and for how many seconds it has waited.
    std::function<void(std::size_t thread, double waited)> work;
    double queued = 0;
  };

  struct Options {
    std::size_t threads = 1;
    std::size_t most_waiting = 0;
    // As for `nice`. A process that a thread starts inherits it.
    int niceness = 0;
    // With this, a visitor has one thread at a time and half of the queue at most, and the one with the most
    // credit goes first.
    std::function<double(const std::string& visitor)> credit;
  };

  explicit Crew(Options options);
  // Jobs that have not begun are dropped.
  ~Crew();

  // Tells whether there was room for it.
  bool add(Job job);
  std::size_t waiting();

 private:
  void work(std::size_t thread);
  std::list<Job>::iterator next_job();

  Options options_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Job> queue_;
  std::multiset<std::string> being_served_;
  bool is_stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace quarters::keeper
