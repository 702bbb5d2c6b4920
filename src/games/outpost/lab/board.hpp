#pragma once

#include "games/outpost/lab/comparison.hpp"
#include "games/outpost/lab/story.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost::lab {

gfx::Color color_of(nav::Method method);

// A layout drawn as large as fits in an area. Places are in tiles.
class Board {
 public:
  Board() = default;
  explicit Board(const Rect& room);

  const Rect& area() const { return area_; }
  Vec2 point_of(Vec2 place) const { return area_.top_left() + place * tile_; }
  Vec2 place_at(Vec2 point) const { return (point - area_.top_left()) / tile_; }

  void draw_ground(gfx::Canvas& canvas, const nav::Grid& grid) const;
  void draw_path(gfx::Canvas& canvas, const nav::Path& path, gfx::Color color) const;
  // Thin, to compare with.
  void draw_other_path(gfx::Canvas& canvas, const nav::Path& path, gfx::Color color) const;
  void draw_story(gfx::Canvas& canvas, const Obstacles& layout, const Comparison& comparison,
                  const Story& story) const;
  void draw_ends(gfx::Canvas& canvas, const Obstacles& layout) const;
  void draw_cursor(gfx::Canvas& canvas, Cell tile) const;

 private:
  Rect box_of(Cell tile) const { return Rect::around(point_of(centre_of(tile)), {tile_, tile_}); }
  // So many tiles wide, but never too thin to see.
  double thickness(double tiles) const { return std::max(tiles * tile_, tiles * 9); }
  void draw_legs(gfx::Canvas& canvas, const nav::Path& path, double tiles, gfx::Color color) const;
  void draw_dot(gfx::Canvas& canvas, Vec2 place, double tiles, gfx::Color color) const;
  void draw_mark(gfx::Canvas& canvas, Cell tile, gfx::Color color, double phase) const;
  void draw_detour(gfx::Canvas& canvas, const nav::CrossingSteps::Detour& detour, Story::Step step,
                   double phase) const;
  void draw_dropping(gfx::Canvas& canvas, const nav::CrossingSteps& steps, int leg, double phase) const;

  Rect area_;
  // Units a tile.
  double tile_ = 1;
};

}  // namespace quarters::outpost::lab
