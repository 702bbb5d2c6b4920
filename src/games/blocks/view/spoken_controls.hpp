#pragma once

#include <deque>

#include "ui/surface.hpp"

namespace quarters::blocks {

// Names, for a screen reader, controls that the game draws and works by itself.
class SpokenControls {
 public:
  SpokenControls(std::size_t count, audio::Jukebox& sounds);

  // A control with an empty area is not there.
  void name(std::size_t index, std::string id, std::string words, const Rect& area, gfx::Canvas& canvas);
  void remove(std::size_t index) { surfaces_[index].clear(); }
  std::vector<const ui::Surface*> widgets() const;

 private:
  std::deque<ui::Surface> surfaces_;
};

}  // namespace quarters::blocks
