#include "games/outpost/hud/strength.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/stage/marks.hpp"
#include "ui/look.hpp"
#include "ui/texts.hpp"

namespace quarters::outpost {

std::vector<int> units_left(const Sim& sim) {
  std::vector<int> left(sim.players());
  for (const Thing& thing : sim.things()) {
    if (thing.player != nobody) ++left[thing.player];
  }
  return left;
}

void paint_strength(gfx::Canvas& canvas, const Rect& line, const Viewpoint& viewpoint, int player, int left) {
  const double most = std::max(1, *std::max_element(viewpoint.armies.begin(), viewpoint.armies.end()));
  draw_meter(canvas, {line.x + 2, line.centre().y - 4, line.width - 54, 8}, left / most,
             team_color(viewpoint.sim.livery(player)));
  canvas.text(ui::grouped_digits(left), {line.right() - 2, line.centre().y},
              {.size = 13, .color = ui::ink, .align = gfx::Align::right, .tabular = true});
}

}  // namespace quarters::outpost
