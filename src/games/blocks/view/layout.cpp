#include "games/blocks/view/layout.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/play/bindings.hpp"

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

constexpr Rect callouts_in_well{0.3, 3, 9.4, 5};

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
  const bool is_modern = setup.rules == Rules::modern;
  const double spare = grid(stage).x - area.x;
  const double reach = std::min(spare / grid(square_of({})).width, 1.0);

  Layout layout;
  layout.seats[0] = {.well = grid(well_area),
                     .hold = is_modern ? grid({-6.2, 0, 5.2, 4}) : Rect{},
                     .next = grid({11, 0, 5.2, is_modern ? 13.4 : 4}),
                     .figures = grid({-6.2, 9.6, 5.2, 10.6}),
                     .callouts = grid({-6.6 - reach, 5.1, 6 + reach, 4.5})};
  layout.aside = grid({11, 13.8, 5.2, 6.4});
  if (has_buttons) {
    put_buttons_beside(grid(stage), area, layout);
  } else if (spare > 170) {
    layout.legend = {grid(stage).right() + 18, grid(well_area).y, spare - 24, grid(well_area).height};
  }
  return layout;
}

Layout twin_layout(const Setup& setup, const Rect& area, bool has_buttons, const gfx::Canvas& canvas) {
  constexpr double apart = 20;
  constexpr Rect stage = stage_between(-4.8, apart + 14.5);
  const Grid grid(stage,
                  between_margins(area, has_buttons         ? button_column
                                        : area.height < 640 ? 50
                                                            : 12),
                  canvas);
  const bool is_modern = setup.rules == Rules::modern;
  Layout layout;
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const auto place = [&](const Rect& cells) { return grid(cells.moved({seat == 0 ? 0 : apart, 0})); };
    layout.seats[seat] = {.well = place(well_area),
                          .hold = is_modern ? place({-4.7, 0, 3.7, 3.4}) : Rect{},
                          .next = place({10.7, 0, 3.7, is_modern ? 11.6 : 3.4}),
                          .figures = place({-4.7, 14.9, 3.7, 5.3}),
                          .callouts = place(callouts_in_well)};
  }
  if (has_buttons) put_buttons_beside(grid(stage), area, layout);
  return layout;
}

Layout upright_layout(const Setup& setup, int seat, const Rect& area, bool has_buttons,
                      const gfx::Canvas& canvas) {
  const Rect row{area.x + 8, area.bottom() - 84, area.width - 16, 70};
  const Rect steering{row.x, row.y - button_gap - 50, row.width, 50};
  const double foot = has_buttons ? area.bottom() - steering.y : 0;
  const Rect room{area.x, area.y + pause_corner, area.width, area.height - pause_corner - foot};
  const Grid grid(stage_between(-0.7, 13.7), room, canvas);
  const bool is_modern = setup.rules == Rules::modern;

  Layout layout;
  layout.seats[static_cast<std::size_t>(seat)] = {
      .well = grid(well_area),
      .hold = is_modern ? grid({10.5, 0, 3, 2.8}) : Rect{},
      .next = is_modern ? grid({10.5, 3.1, 3, 9.5}) : grid({10.5, 0, 3, 2.8}),
      .figures = {area.x + pause_corner, area.y + 8, area.width - pause_corner - 8, 52},
      .callouts = grid(callouts_in_well)};
  layout.aside = grid({10.5, 12.9, 3, 7.3});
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
    return twin_layout(setup, area, has_buttons, canvas);
  return is_wide ? wide_layout(setup, area, has_buttons, canvas)
                 : upright_layout(setup, seats.front(), area, has_buttons, canvas);
}

Layout poster_layout(const Rect& area, const gfx::Canvas& canvas) {
  const Grid grid({-0.6, -1.3, 11.2, 22}, area, canvas);
  Layout layout;
  layout.seats[0].well = grid(well_area);
  if (const Rect next = grid({10.8, 0, 3.7, 11.6}); next.right() < area.right()) {
    layout.seats[0].next = next;
    layout.seats[0].hold = grid({-4.5, 0, 3.7, 3.4});
  }
  return layout;
}

}  // namespace quarters::blocks
