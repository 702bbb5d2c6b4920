#pragma once

#include <string>
#include <vector>

#include "ui/input.hpp"
#include "ui/texts.hpp"

namespace quarters::shell {

// One game's rebound keys. Keys only ever change places, so every action keeps exactly one.
class KeyMap {
 public:
  // The key that the game sees when this one is pressed.
  ui::Key meaning_of(ui::Key pressed) const;
  // The key to press for one that the game knows.
  ui::Key key_for(ui::Key meaning) const;
  ui::Input translated(ui::Input input) const;
  // The key that had the meaning gets the one that `pressed` had.
  void bind(ui::Key meaning, ui::Key pressed);

  bool empty() const { return moves_.empty(); }
  // The table's rows with "caps" in their keys, showing the keys to press now. None if nothing is rebound.
  ui::Texts::Table caps(const ui::Texts& texts) const;
  void describe(Fields& fields);

 private:
  struct Move {
    ui::Key pressed;
    ui::Key meaning;
  };

  std::vector<Move> moves_;
};

// The key's name as on its cap. It is empty for a key that cannot be bound.
std::string key_name(ui::Key key, const ui::Texts& texts, ui::Language language);

constexpr bool is_on_pad(ui::Key key) { return key >= ui::Key::pad_south; }

}  // namespace quarters::shell
