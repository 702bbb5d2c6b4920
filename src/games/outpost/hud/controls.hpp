#pragma once

#include "games/outpost/control/commander.hpp"
#include "games/outpost/control/game_speed.hpp"
#include "games/outpost/control/shortcuts.hpp"

namespace quarters::outpost {

// How the player is pointing.
struct PointerState {
  bool is_finger = false;
  // Two stand-ins for Shift, with which a right click opens Firefox's own menu: the toolbar's button, and a
  // key.
  bool latched = false;
  bool holds_queue_key = false;
  // Whether Shift or a stand-in was held at the latest input.
  bool shift = false;
  bool is_down = false;
  // The toolbar's stand-in for Alt: the next press on the map pings it.
  bool is_pinging = false;
  // How long the pointer has been down, or was when it lifted.
  double seconds = 0;

  bool shifts(const ui::Input& input) const { return input.shift || latched || holds_queue_key; }
  bool holds_long() const { return is_finger && seconds > 0.55; }
};

// References to everything that the HUD shows and operates.
struct Controls {
  const ViewContext& context;
  Viewpoint& viewpoint;
  Camera& camera;
  Selection& selection;
  Commander& commander;
  Shortcuts& shortcuts;
  Notices& notices;
  GameSpeed& game_speed;
  PointerState& pointer;
  // It opens at the first selected thing.
  std::function<void()> open_guide;

  const Sim& sim() const { return viewpoint.sim; }
  const ui::Texts& texts() const { return context.texts; }
  // Whether to speak of taps, and name no keys.
  bool is_touch() const { return pointer.is_finger || texts().is_touch(); }
  // The row of the text table that says it for a mouse or for touch, whichever is in use.
  std::string key_for_pointer(const std::string& key) const {
    return is_touch() && texts().has(key + "_touch") ? key + "_touch" : key;
  }
};

}  // namespace quarters::outpost
