#pragma once

#include "cabinet/terminal_view.hpp"

namespace quarters::terminal {

// Takes the character set from the environment. Where that names a UTF-8 locale that is not installed, or
// `needs_unicode`, it takes plain UTF-8.
void choose_character_set(bool needs_unicode);

// The language as the environment gives it, such as "zh_CN.UTF-8".
std::string system_language();

// The text with stand-ins for what the character set lacks, and with nothing that a terminal would obey.
std::wstring printable(std::string_view text);

// The part of a TextScreen that needs no terminal.
class MeasuredScreen : public TextScreen {
 public:
  int width_of(std::string_view text) const final;
  std::vector<std::string> wrap(std::string_view text, int columns) const final;
  void write(Cell at, std::string_view text, const Pen& pen) final;

 private:
  // The text is printable and lies wholly on the screen.
  virtual void put(Cell at, const std::wstring& text, const Pen& pen) = 0;
};

}  // namespace quarters::terminal
