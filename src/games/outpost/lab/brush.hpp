#pragma once

#include <optional>

#include "games/outpost/lab/scenes.hpp"

namespace quarters::outpost::lab {

// What a drag does to a layout. Places are in tiles. A press on an end moves it, on open ground paints
// obstacles, and on an obstacle erases them. The functions return whether the layout changed.
class Brush {
 public:
  // `reach` is how near to an end a press must be to take it.
  bool press(Obstacles& layout, Vec2 place, double reach, bool only_erases);
  bool drag(Obstacles& layout, Vec2 place);
  void lift() { job_.reset(); }
  bool is_down() const { return job_.has_value(); }

  static bool is_on_an_end(const Obstacles& layout, Vec2 place, double reach);

 private:
  enum class Job { move_start, move_goal, paint, erase };

  bool touch(Obstacles& layout, Cell tile) const;

  std::optional<Job> job_;
  Vec2 last_;
};

}  // namespace quarters::outpost::lab
