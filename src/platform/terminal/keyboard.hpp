#pragma once

#include <string>
#include <vector>

#include "ui/input.hpp"

namespace quarters::terminal {

// Turns the bytes that a terminal sends into input. It reads plain keys, and the kitty keyboard protocol,
// which also tells of releases and of each key's place. Times are in seconds.
class Keyboard {
 public:
  // Escape is also how other keys begin, so alone it counts only after this long.
  static constexpr double escape_wait = 0.04;

  // Call it with no bytes too, while it `is_waiting`.
  std::vector<ui::Input> read(std::string_view bytes, double now);
  bool is_waiting() const { return !pending_.empty(); }
  // Whether the terminal has answered that it knows the kitty protocol.
  bool has_releases() const { return has_releases_; }

 private:
  // How many of the pending bytes it took; 0 if they are not yet a whole key.
  std::size_t take_key();
  void take_sequence(std::string_view parameters, char final);
  void tap(ui::Input input);

  std::string pending_;
  std::vector<ui::Input> inputs_;
  bool has_releases_ = false;
  double now_ = 0;
  double last_bytes_at_ = 0;
  ui::Key last_key_ = ui::Key::none;
  double last_key_at_ = 0;
  // The last key came after a wait like the one before a held key repeats, or was itself a repeat.
  bool may_be_held_ = false;
  bool is_repeating_ = false;
};

}  // namespace quarters::terminal
