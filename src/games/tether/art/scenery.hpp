#pragma once

#include <map>

#include "games/tether/sim/setup.hpp"
#include "gfx/canvas.hpp"

namespace quarters::tether {

// The instant to draw.
struct Instant {
  // Since the run began; without it, shapes are where the file puts them.
  std::optional<double> ticks;
  // How open each door is, from 0 to 1. Its key goes as it opens.
  std::array<double, door_count> opened{};
  std::optional<int> checkpoint;
  // The clock of the markers' idle motion.
  double seconds = 0;
};

// Draws a level in the field's coordinates. Fixed shapes are baked in tiles for the screen's pixels, and
// an edit bakes again only the pixels that it changed.
class Scenery {
 public:
  explicit Scenery(gfx::Color wall_color);

  void draw(gfx::Canvas& canvas, const Setup& level, const Instant& instant);

 private:
  struct Tile {
    std::uint64_t key = 0;
    std::optional<Rect> stale;
  };

  void follow(const Setup& level, double scale);
  void draw_walls(gfx::Canvas& canvas, const Rect& field);
  void draw_bodies(gfx::Canvas& canvas, const Instant& instant);

  gfx::Color wall_color_;
  std::vector<Shape> shapes_;
  // For each shape that is not fixed, what its picture depends on.
  std::vector<std::uint64_t> forms_;
  double scale_ = 0;
  std::map<std::pair<int, int>, Tile> tiles_;
};

// The whole level at its start, as large as fits in the room.
void draw_level_in(gfx::Canvas& canvas, Scenery& scenery, const Setup& level, const Rect& room);

void draw_key(gfx::Canvas& canvas, Vec2 at, int door);
void draw_string(gfx::Canvas& canvas, std::span<const Vec2> string, bool touching);
// Dotted, so that it is never taken for the player's own.
void draw_ghost_string(gfx::Canvas& canvas, std::span<const Vec2> string);

}  // namespace quarters::tether
