#pragma once

#include "core/geometry.hpp"

namespace quarters::outpost {

// The measures of the panel and the toolbar on a screen.
struct Layout {
  static constexpr int columns = 5;
  // The least that a finger can hit.
  static constexpr double target = 44;
  static constexpr double across_height = 196;

  Rect screen;

  // On an upright phone the panel reaches across the top, with the minimap beside the rest.
  bool is_across() const { return screen.width < 560; }
  bool is_roomy() const { return screen.width >= 900 && screen.height >= 560; }

  double margin() const { return is_roomy() ? 8 : 4; }
  double padding() const { return is_roomy() ? 8 : 6; }
  double gap() const { return is_roomy() ? 3 : 2; }
  Vec2 key() const { return is_roomy() ? Vec2{48, 52} : Vec2{target, target}; }
  // A phone held upright has a third row only in the place of the selection.
  int card_rows(bool is_alone) const { return (is_across() && !is_alone) || screen.height < 360 ? 2 : 3; }
  double card_width() const { return columns * (key().x + gap()) - gap(); }
  double panel_width() const {
    return is_across() ? screen.width - 2 * margin() : card_width() + 2 * padding();
  }

  // What the panel leaves of the screen.
  Rect beside_panel() const {
    const Vec2 taken = is_across() ? Vec2{0, across_height + margin()} : Vec2{panel_width() + margin(), 0};
    return {screen.x, screen.y + taken.y, screen.width - taken.x, screen.height - taken.y};
  }
};

}  // namespace quarters::outpost
