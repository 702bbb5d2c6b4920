#include "platform/desktop/file_dialog.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "platform/desktop/files.hpp"

namespace quarters::desktop {
namespace {

[[noreturn]] void fail_without_zenity() { throw InputError(errors::file_no_dialogs()); }

// No shell reads the words, so they may hold anything. Returns 0 if the program cannot be started.
pid_t start_program(std::vector<std::string>& words, int output) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t process = 0;
  const int failure = posix_spawnp(&process, arguments[0], &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  return failure == 0 ? process : 0;
}

}  // namespace

FileDialog::~FileDialog() {
  if (!is_open()) return;
  kill(process_, SIGKILL);
  wait_for_end();
}

void FileDialog::choose(std::string_view endings, Chosen chosen) {
  std::string patterns;
  for (const std::string_view each : split_at(endings, ','))
    patterns.append(patterns.empty() ? "*" : " *").append(each);
  open({"--file-filter=" + patterns, "--file-filter=*"}, std::move(chosen));
}

void FileDialog::choose_new(std::string_view name, Chosen chosen) {
  open({"--save", "--confirm-overwrite", format("--filename={}", name)}, std::move(chosen));
}

void FileDialog::open(std::vector<std::string> words, Chosen chosen) {
  if (is_open()) return;
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw InputError(system_cause(errno));
  words.insert(words.begin(), {"zenity", "--file-selection", "--title=Quarters"});
  process_ = start_program(words, ends[1]);
  close(ends[1]);
  if (!is_open()) {
    close(ends[0]);
    fail_without_zenity();
  }
  output_ = ends[0];
  chosen_ = std::move(chosen);
}

int FileDialog::wait_for_end() {
  close(output_);
  int status = 0;
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) continue;
  process_ = 0;
  return status;
}

void FileDialog::poll() {
  pollfd output{.fd = output_, .events = POLLIN};
  if (!is_open() || ::poll(&output, 1, 0) <= 0) return;
  std::array<char, 4096> piece{};
  const ssize_t size = read(output_, piece.data(), piece.size());
  if (size > 0) answer_.append(piece.data(), static_cast<std::size_t>(size));
  if (size != 0) return;

  std::string path = std::exchange(answer_, {});
  const Chosen chosen = std::exchange(chosen_, {});
  const int status = wait_for_end();
  constexpr int cancelled = 1;
  if (!WIFEXITED(status) || WEXITSTATUS(status) == cancelled) return;
  if (WEXITSTATUS(status) != 0) fail_without_zenity();
  // A name may hold line breaks of its own.
  if (path.ends_with('\n')) path.pop_back();
  if (!path.empty()) chosen(path);
}

}  // namespace quarters::desktop
