#include "games/outpost/control/picking.hpp"

#include "games/outpost/art/look.hpp"
#include "games/outpost/art/projection.hpp"

namespace quarters::outpost {
namespace {

const Thing* front_thing(const Viewpoint& viewpoint, Vec2 place, double slack, const Wish& is_meant) {
  // A large flyer is drawn further from its place than any building.
  constexpr double furthest = 2 * longest_side;
  const Vec2 spot = on_stage(place);
  const Thing* best = nullptr;
  std::pair<int, double> best_cost;
  const Rect near = square_round(place, furthest + slack);
  const Knowledge known = viewpoint.known();
  std::vector<const Thing*> things;
  if (viewpoint.is_at_a_battle()) {
    viewpoint.sim.world().each_unit_near(square_round(place, 4 + slack), [&](const Thing& unit) {
      if (known.sees(unit)) things.push_back(&unit);
    });
  } else {
    things = known.things();
  }
  for (const Thing* thing : things) {
    if (!near.contains(thing->position)) continue;
    const bool is_unit = thing->row().is_unit();
    const bool is_hidden = thing->inside != 0 || thing->cover != 0;
    if (is_hidden) continue;
    const Rect shape = silhouette(thing->row(), thing->position);
    if (!shape.grown(is_unit ? slack : 0).contains(spot)) continue;
    const bool is_in_the_way = is_unit && is_meant && thing->is_friend_of(viewpoint.side());
    const int rank = is_meant && is_meant(*thing) ? (is_unit ? 0 : 1) : is_in_the_way ? 4 : is_unit ? 2 : 3;
    const std::pair cost(rank, distance(shape.centre(), spot));
    if (best && cost >= best_cost) continue;
    best = thing;
    best_cost = cost;
  }
  return best;
}

}  // namespace

const Thing* thing_at(const Viewpoint& viewpoint, Vec2 place, double slack) {
  return front_thing(viewpoint, place, slack, nullptr);
}

const Thing* target_at(const Viewpoint& viewpoint, Vec2 place, double slack, const Wish& is_meant) {
  return front_thing(viewpoint, place, slack, is_meant);
}

}  // namespace quarters::outpost
