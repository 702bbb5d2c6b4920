#include "games/outpost/sim/fog/unseen_places.hpp"

#include "games/outpost/sim/movement/crowd.hpp"
#include "nav/clearance.hpp"

namespace quarters::outpost {
namespace {

std::optional<Vec2> nearest_side_by_sight(const Knowledge& known, const Thing& unit, const Rect& box) {
  const nav::Grid ground = known.ground_in_sight();
  const nav::Regions regions(ground);
  std::optional<Vec2> nearest;
  for (const Vec2 place : places_beside(ground, box, unit.row().radius, unit.position)) {
    if (regions.of(cell_at(place)) != regions.of(cell_at(unit.position))) continue;
    if (!nearest || distance(unit.position, place) < distance(unit.position, *nearest)) nearest = place;
  }
  return nearest;
}

}  // namespace

bool may_get_beside(const World& world, const Knowledge& known, const Thing& unit, const Rect& box) {
  // A way that is truly open is open by sight too, and that is much quicker to tell.
  return can_get_beside(world, unit, box) || (known.has_fog() && nearest_side_by_sight(known, unit, box));
}

Journey approach_unseen(World& world, Thing& unit, const Rect& box) {
  const Knowledge known(world, unit.player);
  Route& route = unit.route;
  if (route.wanted == Vec2{} || !box.grown(0.6).contains(route.wanted)) {
    route.wanted = nearest_side_by_sight(known, unit, box).value_or(box.centre());
    route.points.clear();
  }
  // A search would bend the way round hidden things. Walking turns aside for them once they are in sight.
  if (route.points.empty() &&
      nav::disc_passes(known.known_ground(), unit.position, route.wanted, unit.row().radius)) {
    route.points.assign(1, route.wanted);
    route.nearest = way_left(unit);
  }
  if (walk_to(world, unit, route.wanted) == Journey::under_way) return Journey::under_way;
  return approach(world, unit, box, arms_reach);
}

}  // namespace quarters::outpost
