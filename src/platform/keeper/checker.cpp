#include "platform/keeper/checker.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "core/timing.hpp"
#include "platform/desktop/spawn.hpp"
#include "runner/calendar.hpp"

namespace quarters::keeper {
namespace {

constexpr rlim_t referee_memory = 1024 * limits::mebibyte;
// On the clock, beyond twice its processor time. It gives way to everything else on a busy machine.
constexpr int seconds_of_grace = 30;

struct Descriptor {
  ~Descriptor() { close(number); }
  int number = -1;
};

// Appends what has come, and tells whether there may be more.
bool read_some(int descriptor, std::string& text) {
  std::array<char, 1 << 16> part;
  const ssize_t count = read(descriptor, part.data(), part.size());
  if (count > 0) text.append(part.data(), static_cast<std::size_t>(count));
  return count > 0 || (count < 0 && errno == EINTR);
}

// Sends the input, and returns the output once it has ended. It returns nothing if it has to give up.
std::optional<std::string> converse(int line, std::string_view input, double deadline,
                                    const std::atomic<bool>& is_stopping) {
  std::string output;
  while (!is_stopping && seconds_now() < deadline && output.size() < 3 * boards::upload_bytes) {
    pollfd state{.fd = line, .events = static_cast<short>(input.empty() ? POLLIN : POLLIN | POLLOUT)};
    if (poll(&state, 1, 50) <= 0) continue;
    if (state.revents != POLLOUT) {
      if (!read_some(line, output)) return output;
      continue;
    }
    const ssize_t sent = send(line, input.data(), input.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    input.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    if (input.empty()) shutdown(line, SHUT_WR);
  }
  return std::nullopt;
}

template <class Resource>
void limit(Resource resource, rlim_t most) {
  rlimit now{};
  getrlimit(resource, &now);
  const rlimit lower{std::min(most, now.rlim_max), std::min(most, now.rlim_max)};
  if (setrlimit(resource, &lower) != 0) throw std::runtime_error("the referee cannot limit itself");
}

}  // namespace

Checked check_apart(const boards::Case& heard, int seconds, const std::atomic<bool>& is_stopping) {
  const auto refused = [](boards::Refusal why) { return boards::Verdict{.refusal = why}; };
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return {refused(boards::Refusal::busy)};
  const Descriptor ours{ends[0]};
  // This is the program that is running, even after an update has replaced its file.
  const pid_t referee = desktop::start_program(
      {"/proc/self/exe", "referee", std::string(name_of(heard.kind)), std::to_string(seconds)},
      {.input = ends[1], .output = ends[1]});
  close(ends[1]);
  if (referee == 0) return {refused(boards::Refusal::busy)};

  const std::optional<std::string> output =
      converse(ours.number, std::string(heard.setup).append("\n").append(heard.body),
               seconds_now() + 2 * seconds + seconds_of_grace, is_stopping);
  if (!output) kill(referee, SIGKILL);
  int status = 0;
  rusage used{};
  while (wait4(referee, &status, 0, &used) < 0 && errno == EINTR) continue;
  const auto seconds_in = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  // Whoever stops the server may signal its children too.
  const bool was_stopped =
      !output || (WIFSIGNALED(status) && (WTERMSIG(status) == SIGTERM || WTERMSIG(status) == SIGINT));
  return {was_stopped   ? refused(boards::Refusal::busy)
          : status != 0 ? refused(boards::Refusal::too_costly)
                        : from_json<boards::Verdict>(*output, "verdict"),
          seconds_in(used.ru_utime) + seconds_in(used.ru_stime)};
}

std::string be_referee(boards::Thing::Kind kind, int seconds, const boards::DailySetup& daily_setup) {
  // It must not keep a connection of the server's open, nor outlive it.
  closefrom(STDERR_FILENO + 1);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // If the machine runs out of memory, this goes before the rooms do.
  std::ofstream("/proc/self/oom_score_adj") << 1000;
  limit(RLIMIT_CPU, static_cast<rlim_t>(seconds));
  limit(RLIMIT_AS, referee_memory);
  limit(RLIMIT_CORE, 0);

  std::string input;
  while (read_some(STDIN_FILENO, input)) continue;
  const std::string_view setup = std::string_view(input).substr(0, input.find('\n'));
  const std::string_view body = std::string_view(input).substr(std::min(setup.size() + 1, input.size()));
  return to_json(boards::judge({kind, body, setup, seconds_since_1970()}, daily_setup));
}

}  // namespace quarters::keeper
