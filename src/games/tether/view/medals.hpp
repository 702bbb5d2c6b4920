#pragma once

#include "ui/look.hpp"

namespace quarters::tether {

// Bronze, silver and gold.
inline constexpr std::array medal_colors{gfx::rgb(0xe0935a), gfx::rgb(0xd5deee), ui::gold};

// `rank` is 1 for bronze to 3 for gold. One that is not earned is a dark stamp.
inline void draw_medal(gfx::Canvas& canvas, Vec2 centre, double radius, int rank, bool earned) {
  const gfx::Color color = medal_colors[static_cast<std::size_t>(rank - 1)];
  if (!earned) return ui::draw_star(canvas, centre, radius * 0.7, gfx::white.faded(0.14));
  canvas.circle(centre, radius, {gfx::lighter(color, 0.35), gfx::darker(color, 0.25)});
  ui::draw_star(canvas, centre, radius * 0.7, gfx::darker(color, 0.62));
}

}  // namespace quarters::tether
