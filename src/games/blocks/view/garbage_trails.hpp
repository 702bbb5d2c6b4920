#pragma once

#include "games/blocks/view/layout.hpp"

namespace quarters::blocks {

// Garbage on its way from one well to the foot of the other.
class GarbageTrails {
 public:
  void send(int from_seat, int rows) { trails_.push_back({from_seat, rows}); }
  void animate(double seconds);
  void draw(gfx::Canvas& canvas, const Theme& theme, const Layout& layout) const;

 private:
  struct Trail {
    int from_seat = 0;
    int rows = 0;
    // From 0 to 1.
    double flown = 0;
  };

  std::vector<Trail> trails_;
};

}  // namespace quarters::blocks
