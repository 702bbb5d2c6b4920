#pragma once

#include "games/blocks/view/layout.hpp"

namespace quarters::blocks {

// Garbage on its way from one well to the meter of another. It goes by the game's clock, and arrives as its
// rows fall due.
class GarbageTrails {
 public:
  void send(int from_seat, int to_seat, int rows, int tick, int travel);
  // `time` is in ticks.
  void draw(gfx::Canvas& canvas, const Theme& theme, const Layout& layout, double time) const;

 private:
  struct Trail {
    int from_seat = 0;
    int to_seat = 0;
    int rows = 0;
    int sent_at = 0;
    int ticks = 0;
  };

  std::vector<Trail> trails_;
};

}  // namespace quarters::blocks
