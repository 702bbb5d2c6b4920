#include "platform/terminal/signals.hpp"

#include <sys/signalfd.h>
#include <unistd.h>

#include <system_error>

namespace quarters::terminal {

Signals::Signals() {
  sigset_t wanted{};
  sigemptyset(&wanted);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH})
    sigaddset(&wanted, signal);
  descriptor_ = signalfd(-1, &wanted, SFD_NONBLOCK | SFD_CLOEXEC);
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category(), "cannot wait for signals");
  sigprocmask(SIG_BLOCK, &wanted, &blocked_before_);
  // Unless it finds a handler, ncurses ignores this signal while it draws, and so drops one that waits.
  stop_handler_before_ = std::signal(SIGTSTP, [](int) {});
}

Signals::~Signals() {
  close(descriptor_);
  std::signal(SIGTSTP, stop_handler_before_);
  sigprocmask(SIG_SETMASK, &blocked_before_, nullptr);
}

std::optional<int> Signals::take() const {
  signalfd_siginfo info{};
  if (read(descriptor_, &info, sizeof info) != sizeof info) return std::nullopt;
  return static_cast<int>(info.ssi_signo);
}

void Signals::obey(int signal) {
  const auto handler = std::signal(signal, SIG_DFL);
  sigset_t one{};
  sigset_t before{};
  sigemptyset(&one);
  sigaddset(&one, signal);
  raise(signal);
  sigprocmask(SIG_UNBLOCK, &one, &before);
  sigprocmask(SIG_SETMASK, &before, nullptr);
  std::signal(signal, handler);
}

}  // namespace quarters::terminal
