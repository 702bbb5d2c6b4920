#include "games/flap/art/medals.hpp"

namespace quarters::flap {

void draw_medal(gfx::Canvas& canvas, const Medal& medal, Vec2 centre, double radius, bool earned) {
  const auto scope = canvas.scope();
  canvas.translate(centre);
  canvas.scale(radius / 16);
  gfx::Color ink = gfx::white.faded(0.4);
  if (earned) {
    for (const double side : {-1, 1}) {
      canvas.polygon(
          std::array<Vec2, 5>{
              {{side, 8}, {11 * side, 5}, {16 * side, 20}, {10 * side, 18.5}, {7 * side, 24}}},
          gfx::rgb(side < 0 ? 0xe83b4a : 0xc22a40));
    }
    canvas.circle({}, 16, {gfx::lighter(medal.color, 0.55), gfx::darker(medal.color, 0.35)});
    canvas.circle({}, 13, {gfx::darker(medal.color, 0.08), gfx::lighter(medal.color, 0.25)});
    ink = gfx::darker(medal.color, 0.7);
  } else {
    canvas.circle({}, 15, gfx::black.faded(0.25));
    canvas.arc({}, 14.5, 0, 360, {1.2, gfx::white.faded(0.25)});
  }
  canvas.text(std::to_string(medal.score), {}, {.size = 13, .color = ink, .align = gfx::Align::centre});
}

}  // namespace quarters::flap
