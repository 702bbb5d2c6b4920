#pragma once

#include <functional>

#include "games/outpost/art/painting.hpp"
#include "games/outpost/lobby/skirmish.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost {

// The whole map with its resources, obstacles and towers, as large as fits in the room. Returns where it is.
Rect draw_land_preview(gfx::Canvas& canvas, const Setup& map, const Rect& room);
// Paints the pictures for `draw_land_preview` over several frames, one map at a time.
class PreviewPainter {
 public:
  bool is_ready(gfx::Canvas& canvas, const Setup& map, const Rect& room) const;
  // The map must stay as it is until it is ready, or until another is worked on.
  void work(gfx::Canvas& canvas, const Setup& map, const Rect& room, const std::function<bool()>& has_time);

 private:
  std::uint64_t key_ = 0;
  std::optional<art::TerrainPainter> painter_;
  std::optional<art::Painting> painting_;
};

// The same with its starts.
void draw_map_preview(gfx::Canvas& canvas, const Skirmish& skirmish, const Rect& room);

// A seat's number on its colour: in a square for the human, a diamond for the computer and a ring for nobody.
void draw_seat_badge(gfx::Canvas& canvas, const Skirmish& skirmish, int seat, Vec2 centre, double radius);

}  // namespace quarters::outpost
