#pragma once

#include <csignal>
#include <optional>

namespace quarters::terminal {

// While it lives, the signals that end, stop or resize a program wait to be asked for, so that the terminal
// can be given back first.
class Signals {
 public:
  Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  // This descriptor is readable while a signal waits.
  int descriptor() const { return descriptor_; }
  std::optional<int> take() const;
  // Lets a signal do what it would have done. After one that stops the program, it returns when that goes on.
  static void obey(int signal);

 private:
  sigset_t blocked_before_{};
  void (*stop_handler_before_)(int) = nullptr;
  int descriptor_ = -1;
};

}  // namespace quarters::terminal
