#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace quarters::desktop {

// The desktop's file dialog, through zenity. The window goes on drawing while it is open.
class FileDialog {
 public:
  using Chosen = std::function<void(const std::string& path)>;

  FileDialog() = default;
  FileDialog(const FileDialog&) = delete;
  FileDialog& operator=(const FileDialog&) = delete;
  // Closes the dialog, since nobody is left to hear its answer.
  ~FileDialog();

  // Both throw an InputError if there is no zenity.
  void choose(std::string_view endings, Chosen chosen);
  void choose_new(std::string_view name, Chosen chosen);

  bool is_open() const { return process_ != 0; }
  // Calls back if the user has chosen. Throws an InputError if zenity has failed.
  void poll();

 private:
  void open(std::vector<std::string> words, Chosen chosen);
  // Returns its status, as `waitpid` gives it.
  int wait_for_end();

  pid_t process_ = 0;
  int output_ = -1;
  std::string answer_;
  Chosen chosen_;
};

}  // namespace quarters::desktop
