#pragma once

#include <optional>

#include "platform/desktop/sdl.hpp"
#include "ui/input.hpp"

namespace quarters::desktop {

class EventReader {
 public:
  // `window` is its size in SDL's coordinates, which `pixel_ratio` turns into pixels.
  std::optional<ui::Input> read(const SDL_Event& event, Vec2 window, double pixel_ratio);
  // Whether the last press was a finger's. SDL can tell that a screen takes touch, but not whether there is
  // also a keyboard or a mouse.
  bool is_touched() const { return is_touched_; }

 private:
  Uint16 modifiers_ = 0;
  bool is_touched_ = false;
};

}  // namespace quarters::desktop
