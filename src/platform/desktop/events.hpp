#pragma once

#include <optional>

#include "platform/desktop/sdl.hpp"
#include "ui/input.hpp"

namespace quarters::desktop {

class EventReader {
 public:
  // `pixel_ratio` turns SDL's window coordinates into pixels.
  std::optional<ui::Input> read(const SDL_Event& event, double pixel_ratio);

 private:
  Uint16 modifiers_ = 0;
};

}  // namespace quarters::desktop
