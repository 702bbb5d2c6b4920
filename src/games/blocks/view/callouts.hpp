#pragma once

#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {

// The words that name a clear or a new level, for a moment.
class Callouts {
 public:
  void hear(const Event& event, const Player& player, const ui::Texts& texts);
  void announce(std::string headline);
  void animate(double seconds) { age_ += seconds; }
  // Draws from the top of the area down. `size` is that of a cell.
  void draw(gfx::Canvas& canvas, const Theme& theme, const Rect& area, double size,
            const Comfort& comfort) const;

 private:
  Callout words_;
  std::string points_;
  bool is_spin_ = false;
  bool is_big_ = false;
  double age_ = 1000;
};

}  // namespace quarters::blocks
