#pragma once

#include <set>
#include <vector>

#include "platform/desktop/sdl.hpp"
#include "ui/input.hpp"

namespace quarters::desktop {

// Follows pads as they come and go, and turns their events into presses and releases.
class Pads {
 public:
  // Starting can take a while. Pads that are already plugged in then arrive as events.
  static void start();
  std::vector<ui::Input> read(const SDL_Event& event);

 private:
  struct Pad {
    SDL_JoystickID id = 0;
    std::set<ui::Key> held;
  };

  // The pads, in the order in which they were plugged in.
  std::vector<Pad> pads_;
};

}  // namespace quarters::desktop
