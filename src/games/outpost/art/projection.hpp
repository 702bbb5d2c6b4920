#pragma once

#include "games/outpost/art/space.hpp"

// The world is drawn on the `stage`: tiles, with y foreshortened and heights lifted.
namespace quarters::outpost {

constexpr Vec2 on_stage(Vec2 place, double height = 0) {
  return {place.x, place.y * art::foreshortening - height * art::rise};
}
constexpr Rect on_stage(const Rect& tiles) {
  return Rect::between(on_stage(tiles.top_left()), on_stage(tiles.bottom_right()));
}

constexpr Vec2 off_stage(Vec2 point) { return {point.x, point.y / art::foreshortening}; }
constexpr Rect off_stage(const Rect& area) {
  return Rect::between(off_stage(area.top_left()), off_stage(area.bottom_right()));
}

}  // namespace quarters::outpost
