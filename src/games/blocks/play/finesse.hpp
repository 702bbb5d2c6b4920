#pragma once

#include <vector>

#include "games/blocks/sim/moves.hpp"

namespace quarters::blocks {

// A step, a turn, or a direction that is held until the piece can go no further.
struct KeyPress {
  Verb verb = Verb::left;
  bool is_held = false;

  friend bool operator==(const KeyPress&, const KeyPress&) = default;
};

// The fewest presses after which a new piece drops on those cells; nothing if it takes a soft drop.
std::optional<std::vector<KeyPress>> fewest_presses(const Well& well, const Piece& placed, Movement movement);

// The number of them that bring it over those columns, lying that way, in an empty well.
int fewest_keys(const Piece& placed, Movement movement);

// What a player has pressed to steer the piece in play.
class Steering {
 public:
  void press(Verb verb);
  // A step with no press of its own, as of a dragging finger. All such steps one way are one held key.
  void slide(Verb verb);

  int keys() const { return static_cast<int>(verbs_.size()); }
  // Many players have no key for a half turn, so only one who has made it is held to it.
  Movement judged_by(Movement movement) const;

 private:
  std::vector<Verb> verbs_;
};

}  // namespace quarters::blocks
