#pragma once

#include "games/outpost/control/commander.hpp"
#include "games/outpost/control/pace.hpp"
#include "games/outpost/control/shortcuts.hpp"

namespace quarters::outpost {

// How the player is pointing.
struct Hand {
  bool is_finger = false;
  // Two stand-ins for Shift, with which a right click opens Firefox's own menu: the toolbar's button, and a
  // key.
  bool latched = false;
  bool holds_queue_key = false;
  // At the latest input.
  bool shift = false;
  bool is_down = false;
  // Since it last went down.
  double seconds = 0;

  bool shifts(const ui::Input& input) const { return input.shift || latched || holds_queue_key; }
  bool holds_long() const { return is_finger && seconds > 0.55; }
};

// All that the parts on screen show and work.
struct Controls {
  const ViewContext& context;
  Viewpoint& viewpoint;
  Camera& camera;
  Selection& selection;
  Commander& commander;
  Shortcuts& shortcuts;
  Notices& notices;
  Pace& pace;
  Hand& hand;

  const Sim& sim() const { return viewpoint.sim; }
  const ui::Texts& texts() const { return context.texts; }
  // Whether to speak of taps, and name no keys.
  bool is_touch() const { return hand.is_finger || texts().is_touch(); }
  // The row of the text table that says it for this player's hand.
  std::string key_for_hand(const std::string& key) const {
    return is_touch() && texts().has(key + "_touch") ? key + "_touch" : key;
  }
};

}  // namespace quarters::outpost
