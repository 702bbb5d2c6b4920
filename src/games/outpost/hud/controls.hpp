#pragma once

#include "games/outpost/control/commander.hpp"
#include "games/outpost/control/pace.hpp"
#include "games/outpost/control/shortcuts.hpp"

namespace quarters::outpost {

// How the player is pointing.
struct Hand {
  bool is_finger = false;
  // The toolbar's stand-in for a Shift key.
  bool latched = false;
  // At the latest input.
  bool shift = false;
  bool is_down = false;
  // Since it last went down.
  double seconds = 0;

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
};

}  // namespace quarters::outpost
