#include "platform/desktop/file_dialog.hpp"

#include <fcntl.h>
#include <poll.h>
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
#include "platform/desktop/spawn.hpp"

namespace quarters::desktop {
namespace {

[[noreturn]] void fail_without_zenity() { throw InputError(errors::file_no_dialogs()); }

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
  process_ = start_program(std::move(words), {.output = ends[1]});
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
  return wait_for_program(std::exchange(process_, 0));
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
