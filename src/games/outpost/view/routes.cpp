#include "games/outpost/view/routes.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/sim/marching.hpp"
#include "games/outpost/view/camera.hpp"

namespace quarters::outpost {

void draw_routes(gfx::Canvas& canvas, const State& state, const Selection& selection, double blend) {
  // An army's routes lie on top of each other, so a sample shows as much as all.
  constexpr std::size_t most_routes = 64;
  const std::vector<const Thing*> units = selection.units();
  const gfx::Color color = friend_color.faded(units.size() > 12 ? 0.5 : 0.9);
  for (std::size_t index = 0; index < units.size(); index += 1 + units.size() / most_routes) {
    const Thing& unit = *units[index];
    const nav::Path points = route_ahead(state, unit);
    Vec2 from = on_stage(mix(unit.previous, unit.position, blend));
    for (const Vec2 point : points) {
      const Vec2 to = on_stage(point);
      canvas.line(from, to, {0.11, soot.faded(0.25)});
      canvas.line(from, to, {0.05, color});
      canvas.oval(on_stage(square_round(point, 0.1)), color);
      from = to;
    }
    if (!points.empty()) canvas.ring(on_stage(square_round(points.back(), 0.28)), {0.05, color});
  }
}

}  // namespace quarters::outpost
