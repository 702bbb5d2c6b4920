#pragma once

#include "games/blocks/art/scenery.hpp"
#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks {

inline constexpr double button_gap = 6;
inline constexpr int buttons_in_a_column = 4;

// Where one player's things are, in units. What has no room has an empty place.
struct SeatLayout {
  Rect well;
  Rect hold;
  Rect next;
  // The figures are laid out along this area's longer side.
  Rect figures;
  Rect callouts;

  double cell() const { return well.width / Well::width; }
};

struct Layout {
  std::array<SeatLayout, 2> seats;
  // For the best, or for a small well: the ghost's, or an opponent's that has no room of its own.
  Rect aside;
  Rect legend;
  // The touch buttons: one row, or two columns.
  std::array<Rect, 2> buttons;
  // A row for the three that move the piece, where there is room for it.
  Rect steering;
};

Layout layout_of(const Setup& setup, std::span<const int> seats, const Rect& area, bool has_buttons,
                 const gfx::Canvas& canvas);

// The well with its previews, and nothing else.
Layout poster_layout(const Rect& area, const gfx::Canvas& canvas);

}  // namespace quarters::blocks
