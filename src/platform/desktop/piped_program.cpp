#include "platform/desktop/piped_program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters::desktop {
namespace {

void close_once(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

// The guard leads a process group of its own, and kills it when the lifeline closes. That works even after a
// SIGKILL of ours, and reaches the programs that a script has started.
pid_t start_guard(int lifeline) {
  const pid_t guard = fork();
  if (guard > 0) setpgid(guard, guard);
  if (guard != 0) return guard;
  sigset_t all{};
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  if (setpgid(0, 0) != 0) _exit(1);
  dup2(lifeline, STDIN_FILENO);
  closefrom(STDIN_FILENO + 1);
  char nothing = 0;
  while (read(STDIN_FILENO, &nothing, 1) < 0 && errno == EINTR) continue;
  kill(0, SIGKILL);
  _exit(0);
}

}  // namespace

PipedProgram::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw InputError(english_only(std::strerror(errno)));
  reading = ends[0];
  writing = ends[1];
}

PipedProgram::Pipe::~Pipe() {
  close_once(reading);
  close_once(writing);
}

PipedProgram::PipedProgram(const std::vector<std::string>& words, bool shows_errors)
    : guard_(start_guard(lifeline_.reading)) {
  const Streams streams{input_.reading, output_.writing, shows_errors ? STDERR_FILENO : -1};
  if (guard_ > 0) process_ = start_program(words, streams, guard_);
  if (process_ == 0) {
    const std::string cause = std::strerror(errno);
    end();
    throw InputError(english_only(format("cannot start {}: {}", in_quotes(words.front()), cause)));
  }
  close_once(output_.writing);
  fcntl(input_.writing, F_SETFL, O_NONBLOCK);
  fcntl(output_.reading, F_SETFL, O_NONBLOCK);
}

bool PipedProgram::write(std::string_view bytes) const {
  return ::write(input_.writing, bytes.data(), bytes.size()) == std::ssize(bytes);
}

std::optional<std::string> PipedProgram::read() const {
  std::array<char, 16'384> bytes{};
  const ssize_t size = ::read(output_.reading, bytes.data(), bytes.size());
  if (size == 0) return std::nullopt;
  return std::string(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
}

void PipedProgram::wait_for_output(int milliseconds) const {
  pollfd output{.fd = output_.reading, .events = POLLIN};
  poll(&output, 1, milliseconds);
}

void PipedProgram::let_finish(int milliseconds) {
  close_once(input_.writing);
  // With no events asked for, this wakes only when its output has closed.
  pollfd output{.fd = output_.reading};
  poll(&output, 1, milliseconds);
}

std::string PipedProgram::end() {
  if (guard_ <= 0) return "";
  kill(-guard_, SIGKILL);
  wait_for_program(std::exchange(guard_, 0));
  if (process_ == 0) return "";
  // It may have left the group.
  kill(process_, SIGKILL);
  const int status = wait_for_program(std::exchange(process_, 0));
  if (WIFEXITED(status)) return format("it exited with status {}", WEXITSTATUS(status));
  if (WTERMSIG(status) == SIGKILL) return "it was killed, or closed its output";
  return format("it crashed with signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
}

}  // namespace quarters::desktop
