#include "games/blocks/view/layout.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/standings.hpp"
#include "games/blocks/view/tiling.hpp"

namespace quarters::blocks {
namespace {

// The shell's pause button is within this of the top left.
constexpr double pause_corner = 60;
constexpr double button_column = 76;

// Turns places in cells into units, with the cells as large as lets `stage` fit in the room.
class Grid {
 public:
  Grid(const Rect& stage, const Rect& room, const gfx::Canvas& canvas)
      : cell_(whole_cell_size(canvas, std::min(room.width / stage.width, room.height / stage.height))),
        origin_(canvas.snapped(room.centre() - stage.centre() * cell_)) {}

  Rect operator()(const Rect& cells) const { return cells.scaled(cell_).moved(origin_); }

 private:
  double cell_;
  Vec2 origin_;
};

constexpr Rect under_well{-0.5, 20.4, 11, 1.1};

Rect hold_plate(const Setup& setup, const Rect& place) { return setup.is_on(Setting::hold) ? place : Rect{}; }

// `place` has room for one preview. Six share the height of five.
Rect next_plate(const Setup& setup, Rect place, double height_of_five) {
  const int previews = std::min(setup.setting(Setting::previews), 5);
  place.height = mix(place.height, height_of_five, (previews - 1) / 4.0);
  return previews > 0 ? place : Rect{};
}

Layout blank_layout(const Setup& setup) {
  return {std::vector<SeatLayout>(static_cast<std::size_t>(setup.players()))};
}

// Returns the room that is left for the stage.
Rect seat_rivals(Layout& layout, std::span<const int> large, const Rect& stage, const Rect& room,
                 const Rect& area, std::span<const RivalsSide> sides) {
  const Sharing sharing =
      share_with_rivals(stage.size(), static_cast<int>(layout.seats.size() - large.size()), room,
                        {area.x, area.y, pause_corner, pause_corner}, sides);
  auto tile = sharing.tiles.begin();
  for (int seat = 0; seat < std::ssize(layout.seats); ++seat) {
    if (std::find(large.begin(), large.end(), seat) == large.end()) layout.of(seat).tile = *tile++;
  }
  return sharing.stage;
}

// From above the rows in which pieces come in to below the caption.
constexpr Rect stage_between(double left, double right) { return {left, -2.1, right - left, 23.7}; }

Rect between_margins(const Rect& area, double margin) {
  return {area.x + margin, area.y, area.width - 2 * margin, area.height};
}

void put_buttons_beside(const Rect& stage, const Rect& area, Layout& layout) {
  const double margin = stage.x - area.x;
  const double width = std::min(margin - 14, 84.0);
  const double edge = std::min((margin - width) / 2, 36.0);
  const double height = std::min(area.height - pause_corner - 12, 340.0);
  const double top = area.bottom() - 10 - height;
  layout.buttons = {Rect{area.x + edge, top, width, height},
                    Rect{area.right() - edge - width, top, width, height}};

  const double reach = std::min(margin - edge - 8, 3 * width);
  if (reach < 150) return;
  // The left column never has more than three buttons, so its lowest place is free.
  const double step = (height + button_gap) / buttons_in_a_column;
  layout.buttons[0].height -= step;
  layout.steering = {area.x + edge, layout.buttons[0].bottom() + button_gap, reach, step - button_gap};
}

Layout wide_layout(const Setup& setup, const Rect& area, bool has_buttons, const gfx::Canvas& canvas) {
  constexpr Rect stage = stage_between(-6.6, 16.6);
  const Grid grid(stage, between_margins(area, has_buttons ? button_column : pause_corner), canvas);
  const double spare = grid(stage).x - area.x;
  const double reach = std::min(spare / grid(square_of({})).width, 1.0);

  Layout layout = blank_layout(setup);
  layout.seats[0] = {.well = grid(well_area),
                     .hold = grid(hold_plate(setup, {-6.2, 0, 5.2, 4})),
                     .next = grid(next_plate(setup, {11, 0, 5.2, 4}, 13.4)),
                     .figures = grid({-6.2, 9.5, 5.2, 10.7}),
                     .callouts = grid({-6.6 - reach, 4.6, 6 + reach, 4.7}),
                     .caption = grid({-2, under_well.y, 14, under_well.height})};
  layout.aside = grid({11, 13.8, 5.2, 6.4});
  if (has_buttons) {
    put_buttons_beside(grid(stage), area, layout);
  } else if (spare > 170) {
    layout.legend = {grid(stage).right() + 18, grid(well_area).y, spare - 24, grid(well_area).height};
  }
  return layout;
}

// A well between two narrow columns.
SeatLayout slim_seat(const Setup& setup, const Grid& grid, double left) {
  const auto place = [&](const Rect& cells) { return grid(cells.moved({left, 0})); };
  return {.well = place(well_area),
          .hold = place(hold_plate(setup, {-4.7, 0, 3.7, 3.4})),
          .next = place(next_plate(setup, {10.7, 0, 3.7, 3.4}, 11.6)),
          .figures = place({-4.7, 12.2, 3.7, 8}),
          .callouts = place({-4.9, 4, 4.3, 7.9}),
          .caption = place(under_well),
          .standing = is_crowd(setup) ? place({10.7, 13.9, 3.7, 2.5}) : Rect{},
          .aim = is_crowd(setup) ? place({10.7, 16.62, 3.7, 3.58}) : Rect{}};
}

// One or two large wells side by side, and any others round them.
Layout match_layout(const Setup& setup, std::span<const int> large, const Rect& area, bool has_buttons,
                    const gfx::Canvas& canvas) {
  constexpr double apart = 20;
  const bool is_twin = large.size() == 2;
  const Rect stage = stage_between(-5, is_twin ? apart + 14.6 : 14.8);
  const double margin = has_buttons ? button_column : is_crowd(setup) ? 8 : area.height < 640 ? 50 : 12;
  Rect room = between_margins(area, margin);
  Layout layout = blank_layout(setup);
  if (is_crowd(setup)) {
    // A lone well stays in the middle of the screen.
    std::vector sides{RivalsSide::both};
    if (is_twin) sides.push_back(RivalsSide::above);
    room = seat_rivals(layout, large, stage, {room.x, room.y + 4, room.width, room.height - 8}, area, sides);
  }
  const Grid grid(stage, room, canvas);
  for (const int seat : large) layout.of(seat) = slim_seat(setup, grid, seat == large.front() ? 0 : apart);
  if (has_buttons)
    put_buttons_beside(is_crowd(setup) ? between_margins(area, margin) : grid(stage), area, layout);
  return layout;
}

Layout upright_layout(const Setup& setup, int seat, const Rect& area, bool has_buttons,
                      const gfx::Canvas& canvas) {
  constexpr Rect stage = stage_between(-0.8, 13.7);
  const Rect row{area.x + 8, area.bottom() - 84, area.width - 16, 70};
  const Rect steering{row.x, row.y - button_gap - 50, row.width, 50};
  const double foot = has_buttons ? area.bottom() - steering.y : 0;
  Rect room{area.x, area.y + pause_corner, area.width, area.height - pause_corner - foot};
  Layout layout = blank_layout(setup);
  if (is_crowd(setup)) {
    room = seat_rivals(layout, std::array{seat}, stage,
                       {room.x + 2, room.y + 2, room.width - 4, room.height - 4}, area,
                       std::array{RivalsSide::above, RivalsSide::right});
  }
  const Grid grid(stage, room, canvas);

  const Rect strip = grid({under_well.x, under_well.y, 14, under_well.height});
  layout.of(seat) = {
      .well = grid(well_area),
      .hold = grid(hold_plate(setup, {10.5, 0, 3, 2.8})),
      .next = grid(next_plate(setup, {10.5, setup.is_on(Setting::hold) ? 3.1 : 0, 3, 2.8}, 9.5)),
      .figures = {area.x + pause_corner, area.y + 8, area.width - pause_corner - 8, 52},
      .callouts = strip,
      .caption = strip,
      .standing = is_crowd(setup) ? grid({10.5, 14.1, 3, 2.4}) : Rect{},
      .aim = is_crowd(setup) ? grid({10.5, 16.8, 3, 3.4}) : Rect{}};
  if (setup.players() == 1) layout.aside = grid({10.5, 12.9, 3, 7.3});
  if (setup.players() == 2) layout.of(1 - seat).tile = grid({10.4, 12.8, 3.3, 7.5});
  if (!has_buttons) return layout;
  layout.buttons[0] = row;
  layout.steering = steering;
  return layout;
}

}  // namespace

Layout layout_of(const Setup& setup, std::span<const int> seats, const Rect& area, bool has_buttons,
                 const gfx::Canvas& canvas) {
  const bool is_wide = area.width > area.height * 1.05;
  if (setup.players() == 2 && (is_wide || is_between_friends(seats)))
    return match_layout(setup, std::array{0, 1}, area, has_buttons, canvas);
  if (is_crowd(setup) && (is_wide || is_between_friends(seats)))
    return match_layout(setup, seats, area, has_buttons, canvas);
  return is_wide ? wide_layout(setup, area, has_buttons, canvas)
                 : upright_layout(setup, seats.front(), area, has_buttons, canvas);
}

Layout poster_layout(const Setup& setup, const Rect& area, const gfx::Canvas& canvas) {
  const Grid grid({-0.6, -1.3, 11.2, 22}, area, canvas);
  Layout layout = blank_layout(setup);
  layout.seats[0].well = grid(well_area);
  if (const Rect next = grid(next_plate(setup, {10.8, 0, 3.7, 3.4}, 11.6)); next.right() < area.right()) {
    layout.seats[0].next = next;
    layout.seats[0].hold = grid(hold_plate(setup, {-4.5, 0, 3.7, 3.4}));
  }
  return layout;
}

}  // namespace quarters::blocks
