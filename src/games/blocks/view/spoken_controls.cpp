#include "games/blocks/view/spoken_controls.hpp"

namespace quarters::blocks {

SpokenControls::SpokenControls(std::size_t count, audio::Jukebox& sounds) {
  while (surfaces_.size() < count) surfaces_.emplace_back(sounds, ui::Surface::Keys::ignore);
}

void SpokenControls::name(std::size_t index, std::string id, std::string words, const Rect& area,
                          gfx::Canvas& canvas) {
  if (area.empty()) return remove(index);
  surfaces_[index].show(ui::picture({}).named(std::move(words)).on_press(std::move(id), [] {}), area, canvas);
}

std::vector<const ui::Surface*> SpokenControls::widgets() const {
  std::vector<const ui::Surface*> shown;
  for (const ui::Surface& surface : surfaces_) {
    if (surface.root().action) shown.push_back(&surface);
  }
  return shown;
}

}  // namespace quarters::blocks
