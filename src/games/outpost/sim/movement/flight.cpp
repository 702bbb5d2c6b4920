#include "games/outpost/sim/movement/flight.hpp"

#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/crowd.hpp"

namespace quarters::outpost {
namespace {

constexpr double fastest_drift = 0.05;
// Without these two a flock would never come to a full stop.
constexpr double slowest_drift = 0.002;
constexpr double allowed_overlap = 0.04;
// This bounds the work in a heap of thousands, which comes apart all the same.
constexpr int most_pushes = 12;

Vec2 drift_of(const World& world, const Thing& unit) {
  const Knowledge known(world, unit.player);
  Vec2 push;
  int pushes = 0;
  world.any_unit_within(unit.position, unit.row().radius, [&](const Thing& other) {
    if (!is_hovering(other) || other.id == unit.id) return false;
    const double depth = -gap_between(unit, other) - allowed_overlap;
    if (depth <= 0 || !known.sees(other)) return false;
    // Those that came in single file would otherwise spread along their line alone.
    const Vec2 aside = any_way_from(other.id, unit.id) * (0.1 * depth);
    push += normalized(unit.position - other.position + aside) * (depth / 4);
    return ++pushes == most_pushes;
  });
  const double strength = length(push);
  return strength < slowest_drift ? Vec2{}
                                  : push * std::min(1.0, std::min(fastest_drift, unit.speed()) / strength);
}

}  // namespace

void drift_apart(World& world, const std::vector<Thing*>& hovering) {
  for (Thing* unit : hovering) {
    const Vec2 drift = unit->is_anchored() || unit->is_stunned() ? Vec2{} : drift_of(world, *unit);
    if (drift == Vec2{}) continue;
    world.move(*unit,
               world.ground_for(unit->row()).nearest_reachable(unit->position, unit->position + drift));
  }
}

}  // namespace quarters::outpost
