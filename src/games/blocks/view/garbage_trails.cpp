#include "games/blocks/view/garbage_trails.hpp"

namespace quarters::blocks {

void GarbageTrails::animate(double seconds) {
  for (Trail& trail : trails_) trail.flown += seconds / 0.45;
  std::erase_if(trails_, [](const Trail& trail) { return trail.flown >= 1; });
}

void GarbageTrails::draw(gfx::Canvas& canvas, const Theme& theme, const Layout& layout) const {
  const auto well_of = [&](int seat) {
    const Rect& well = layout.seats[static_cast<std::size_t>(seat)].well;
    return well.empty() ? layout.aside : well;
  };
  const double cell = std::max(layout.seats[0].cell(), layout.seats[1].cell());
  for (const Trail& trail : trails_) {
    const Rect target = well_of(1 - trail.from_seat);
    const Vec2 from = well_of(trail.from_seat).centre();
    const Vec2 to{target.x - 0.5 * cell, target.bottom() - cell};
    const auto place = [&](double part) {
      return mix(from, to, part) - Vec2{0, 26 * cell * part * (1 - part)};
    };
    const double radius = cell * (0.4 + 0.05 * std::min(trail.rows, 8));
    constexpr int tail = 14;
    for (int behind = tail - 1; behind >= 0; --behind) {
      const double strength = 1 - 1.0 * behind / tail;
      canvas.glow(place(saturate(trail.flown - 0.016 * behind)), 2.4 * radius * strength,
                  theme.danger.faded(0.55 * strength));
    }
    canvas.circle(place(trail.flown), radius, theme.text);
    canvas.text(std::to_string(trail.rows), place(trail.flown),
                {.size = 0.7 * cell, .color = theme.well, .align = gfx::Align::centre});
  }
}

}  // namespace quarters::blocks
