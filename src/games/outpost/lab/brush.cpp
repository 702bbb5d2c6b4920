#include "games/outpost/lab/brush.hpp"

namespace quarters::outpost::lab {

bool Brush::is_on_an_end(const Obstacles& layout, Vec2 place, double reach) {
  return std::min(distance(place, centre_of(layout.start)), distance(place, centre_of(layout.goal))) < reach;
}

bool Brush::press(Obstacles& layout, Vec2 place, double reach, bool only_erases) {
  last_ = place;
  if (!only_erases && is_on_an_end(layout, place, reach)) {
    const bool start_is_nearer =
        distance(place, centre_of(layout.start)) < distance(place, centre_of(layout.goal));
    job_ = start_is_nearer ? Job::move_start : Job::move_goal;
    return false;
  }
  job_ = only_erases || !layout.grid.open(cell_at(place)) ? Job::erase : Job::paint;
  return touch(layout, cell_at(place));
}

// A quick hand skips tiles, so all those on the way are touched.
bool Brush::drag(Obstacles& layout, Vec2 place) {
  if (!job_) return false;
  place = layout.grid.bounds().grown(-0.5).nearest_to(place);
  const int samples = 1 + ceil_to_int(2 * distance(last_, place));
  bool changed = false;
  for (int sample = 1; sample <= samples; ++sample) {
    changed = touch(layout, cell_at(mix(last_, place, 1.0 * sample / samples))) || changed;
  }
  last_ = place;
  return changed;
}

bool Brush::touch(Obstacles& layout, Cell tile) const {
  if (!layout.grid.contains(tile) || tile == layout.start || tile == layout.goal) return false;
  if (layout.grid.open(tile) == (job_ == Job::erase)) return false;
  if (job_ == Job::move_start) {
    layout.start = tile;
  } else if (job_ == Job::move_goal) {
    layout.goal = tile;
  } else {
    layout.grid.set_open(tile, job_ == Job::erase);
  }
  return true;
}

}  // namespace quarters::outpost::lab
