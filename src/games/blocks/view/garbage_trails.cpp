#include "games/blocks/view/garbage_trails.hpp"

#include "games/blocks/view/tiling.hpp"

namespace quarters::blocks {

void GarbageTrails::send(int from_seat, int to_seat, int rows, int tick, int travel) {
  // Garbage that arrives at once is still seen to come from somewhere.
  constexpr int fewest_ticks = 15;
  std::erase_if(trails_, [&](const Trail& trail) { return trail.sent_at + trail.ticks < tick; });
  trails_.push_back({from_seat, to_seat, rows, tick, std::max(travel, fewest_ticks)});
}

void GarbageTrails::draw(gfx::Canvas& canvas, const Theme& theme, const Layout& layout, double time) const {
  const auto well_of = [&](const SeatLayout& seat) {
    return seat.tile.empty() ? seat.well : well_in_tile(seat.tile, canvas);
  };
  for (const Trail& trail : trails_) {
    const double flown = (time - trail.sent_at) / trail.ticks;
    const SeatLayout& sender = layout.of(trail.from_seat);
    const SeatLayout& receiver = layout.of(trail.to_seat);
    const Rect target = well_of(receiver);
    if (flown >= 1 || target.empty() || well_of(sender).empty()) continue;
    const double large_cell = std::max(sender.cell(), receiver.cell());
    const bool is_between_rivals = large_cell == 0;
    const double target_cell = target.width / Well::width;
    const Vec2 from = well_of(sender).centre();
    const Vec2 to{target.x - 0.5 * target_cell, target.bottom() - target_cell};
    const auto place = [&](double part) {
      return mix(from, to, part) - Vec2{0, 0.6 * std::abs(to.x - from.x) * part * (1 - part)};
    };

    const auto scope = canvas.scope();
    const Vec2 head = place(flown);
    // What is in a large well matters more.
    if (std::any_of(layout.seats.begin(), layout.seats.end(),
                    [&](const SeatLayout& seat) { return seat.well.contains(head); })) {
      if (is_between_rivals) continue;
      canvas.fade(0.45);
    }
    const double radius =
        is_between_rivals ? 2 + 0.35 * target_cell : large_cell * (0.4 + 0.04 * std::min(trail.rows, 8));
    const gfx::Color color = is_between_rivals       ? theme.dim_text
                             : receiver.well.empty() ? theme.highlight
                                                     : theme.danger;
    const int tail = is_between_rivals ? 5 : 14;
    const double step = 0.9 * radius / std::max(distance(from, to), 1.0);
    for (int behind = tail - 1; behind >= 0; --behind) {
      const double strength = 1 - 1.0 * behind / tail;
      canvas.glow(place(saturate(flown - step * behind)), 2.4 * radius * strength,
                  color.faded(0.55 * strength));
    }
    if (is_between_rivals) continue;
    canvas.circle(head, radius, theme.text);
    canvas.text(std::to_string(trail.rows), head,
                {.size = 0.7 * large_cell, .color = theme.well, .align = gfx::Align::centre});
  }
}

}  // namespace quarters::blocks
