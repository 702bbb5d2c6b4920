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
  // It is never on the well. Where it takes the caption's place, the two are the same.
  Rect callouts;
  Rect caption;
  // With several rivals: how many are left, and the button that changes the aim.
  Rect standing;
  Rect aim;
  // A rival that has no large well has only this: a small one with its name.
  Rect tile;

  double cell() const { return well.width / Well::width; }
};

struct Layout {
  std::vector<SeatLayout> seats;
  // For the best, or for the ghost's well.
  Rect aside;
  Rect legend;
  // The touch buttons: one row, or two columns.
  std::array<Rect, 2> buttons;
  // A row for the three that move the piece, where there is room for it.
  Rect steering;

  SeatLayout& of(int seat) { return seats[static_cast<std::size_t>(seat)]; }
  const SeatLayout& of(int seat) const { return seats[static_cast<std::size_t>(seat)]; }
};

// `seats` are the one or two whose wells must be large.
Layout layout_of(const Setup& setup, std::span<const int> seats, const Rect& area, bool has_buttons,
                 const gfx::Canvas& canvas);

// The well with its previews, and nothing else.
Layout poster_layout(const Setup& setup, const Rect& area, const gfx::Canvas& canvas);

}  // namespace quarters::blocks
