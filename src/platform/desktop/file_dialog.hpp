#pragma once

#include <cstdio>
#include <functional>
#include <string>
#include <string_view>

namespace quarters::desktop {

// The desktop's file dialog, through zenity. The window goes on drawing while it is open.
class FileDialog {
 public:
  using Chosen = std::function<void(const std::string& path)>;

  // Both go into a shell command, so they must be plain: letters, digits, dots and dashes.
  void choose(std::string_view endings, Chosen chosen);
  void choose_new(std::string_view name, Chosen chosen);

  bool is_open() const { return answer_ != nullptr; }
  // Calls back if the user has chosen. Throws an InputError if there is no zenity.
  void poll();

 private:
  void open(const std::string& options, Chosen chosen);

  std::FILE* answer_ = nullptr;
  Chosen chosen_;
};

}  // namespace quarters::desktop
