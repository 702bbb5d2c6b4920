#include "platform/desktop/file_dialog.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <utility>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters::desktop {

void FileDialog::choose(std::string_view endings, Chosen chosen) {
  std::string patterns;
  for (const std::string_view each : split_at(endings, ','))
    patterns.append(patterns.empty() ? "*" : " *").append(each);
  open(format("--file-filter='{}' --file-filter='*'", patterns), std::move(chosen));
}

void FileDialog::choose_new(std::string_view name, Chosen chosen) {
  open(format("--save --confirm-overwrite --filename='{}'", name), std::move(chosen));
}

void FileDialog::open(const std::string& options, Chosen chosen) {
  if (is_open()) return;
  answer_ = popen(format("zenity --file-selection --title=Quarters {} 2>/dev/null", options).c_str(), "r");
  chosen_ = std::move(chosen);
}

void FileDialog::poll() {
  if (!is_open()) return;
  pollfd pipe{.fd = fileno(answer_), .events = POLLIN};
  if (::poll(&pipe, 1, 0) <= 0) return;

  std::string path;
  for (int letter = 0; (letter = std::fgetc(answer_)) != EOF && letter != '\n';)
    path += static_cast<char>(letter);
  const int status = pclose(std::exchange(answer_, nullptr));
  constexpr int command_not_found = 127;
  if (WEXITSTATUS(status) == command_not_found)
    throw InputError("File dialogs need zenity. A file can also be dropped on the window.");
  if (!path.empty()) chosen_(path);
}

}  // namespace quarters::desktop
