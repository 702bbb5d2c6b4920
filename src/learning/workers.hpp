#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace quarters::learning {

// Long work calls this now and then, on the thread that asked for the work. It throws to stop it.
using Poll = std::function<void()>;

// Threads that share a range of work with their caller. Each begins with its own part of the range, which is
// still in its cache from the last time, and then helps the others.
class Workers {
 public:
  using Job = std::function<void(std::size_t first, std::size_t end, int thread)>;

  // The caller counts as thread 0.
  explicit Workers(int threads);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  // After an exception, on any thread, some of the work is left undone.
  void run(std::size_t count, const Job& job, const Poll& poll);

 private:
  struct Shared;

  std::shared_ptr<Shared> shared_;
};

}  // namespace quarters::learning
