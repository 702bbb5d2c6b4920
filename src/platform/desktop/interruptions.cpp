#include "platform/desktop/interruptions.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace quarters::desktop {
namespace {

volatile std::sig_atomic_t interruption = 0;

void handle_unless_ignored(int signal, void (*handler)(int)) {
  if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
}

void note_interruption(int signal) {
  const int cause = errno;
  if (interruption == 0) interruption = signal;
  // A read or write that waits for the other side starts again on these, and returns at once.
  const int nowhere = open("/dev/null", O_RDWR);
  dup2(nowhere, STDIN_FILENO);
  dup2(nowhere, STDOUT_FILENO);
  close(nowhere);
  errno = cause;
}

}  // namespace

void put_off_interruptions() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
    handle_unless_ignored(signal, note_interruption);
}

bool is_interrupted() { return interruption != 0; }

void obey_interruption() {
  if (!is_interrupted()) return;
  std::signal(interruption, SIG_DFL);
  std::raise(interruption);
}

void close_window_on_hangup() {
  handle_unless_ignored(SIGHUP, [](int) { std::raise(SIGTERM); });
  handle_unless_ignored(SIGPIPE, [](int) {});
}

}  // namespace quarters::desktop
