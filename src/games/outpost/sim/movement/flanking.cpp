#include "games/outpost/sim/movement/flanking.hpp"

#include "core/trig.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/patience.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_searches = 8;
// How far out of range a unit begins to look for a gap.
constexpr double foresight = 2.5;

// The line round a target on which a unit's centre is at some gap from it. A bearing is a direction from the
// target's centre.
class Ring {
 public:
  Ring(const Thing& unit, const Thing& target, double gap)
      : box_(target.box()), offset_(unit.row().radius + target.row().radius + gap) {}

  double radius() const { return length(box_.size()) / 2 + offset_; }
  Vec2 at(Vec2 bearing) const {
    const Vec2 outside = box_.centre() + bearing * radius();
    const Vec2 edge = box_.nearest_to(outside);
    return edge + normalized(outside - edge) * offset_;
  }
  // The turn of a bearing that moves its point about this far.
  Vec2 turn_for(double tiles) const { return normalized({radius(), tiles}); }

 private:
  Rect box_;
  double offset_;
};

bool is_held(const World& world, const Thing& unit, Vec2 place) {
  const double radius = unit.row().radius;
  return world.any_unit_within(place, radius, [&](const Thing& other) {
    const double reach = radius + other.row().radius - 0.03;
    return length_squared(other.position - place) < reach * reach && other.id != unit.id && is_solid(other) &&
           blocks(other, unit);
  });
}

// Returns zero if the ring is full as far as the ground goes on both sides.
Vec2 nearest_gap(const World& world, const Thing& unit, const Ring& ring, Vec2 bearing) {
  constexpr double step = 0.25;
  const Ground ground = world.ground_known_to(unit);
  std::array<std::optional<Vec2>, 2> sides{bearing, bearing};
  const std::array turns{ring.turn_for(step), ring.turn_for(-step)};
  for (int steps = ceil_to_int(pi * ring.radius() / step); steps > 0; --steps) {
    for (std::size_t side = 0; side < sides.size(); ++side) {
      std::optional<Vec2>& tried = sides[side];
      if (!tried) continue;
      const Vec2 next = rotated(*tried, turns[side]);
      const Vec2 place = ring.at(next);
      tried = ground.fits(place) ? std::optional(next) : std::nullopt;
      if (tried && !is_held(world, unit, place)) return next;
    }
  }
  return {};
}

void choose_flank(const World& world, Thing& unit, const Ring& ring, Vec2 bearing) {
  std::optional<Vec2>& flank = unit.route.flank;
  const Vec2 straight_on = ring.at(bearing);
  if (!world.ground_known_to(unit).slimmed(0.5).passes(unit.position, straight_on) ||
      !is_held(world, unit, straight_on)) {
    if (flank) unit.route = {};
  } else if (!flank || *flank == Vec2{} || is_held(world, unit, ring.at(*flank))) {
    flank = nearest_gap(world, unit, ring, bearing);
  }
}

}  // namespace

Journey close_in(World& world, Thing& unit, const Thing& target, double reach) {
  const double short_by = gap_between(unit, target) - reach;
  Route& route = unit.route;
  if (short_by <= 0 || unit.row().flies || short_by > foresight + (route.flank ? 1 : 0)) {
    if (route.flank && short_by > 0) route = {};
    return approach(world, unit, target, reach, left_of(target));
  }
  const Ring ring(unit, target, reach - 0.05);
  const Vec2 bearing = normalized(unit.position - target.position);
  if (world.is_time_to_look(unit, ticks_between_searches, route.flank ? 3 : 1))
    choose_flank(world, unit, ring, bearing);
  if (!route.flank) return approach(world, unit, target, reach, left_of(target));
  if (waits_in_vain(world, unit, target.id, left_of(target))) return give_up_on(world, unit, target);
  if (*route.flank == Vec2{}) {
    route.points.clear();
    unit.face(target.position);
    return Journey::under_way;
  }

  Vec2 aim = ring.at(*route.flank);
  if (distance(ring.at(bearing), aim) > 0.4) {
    const Ring behind(unit, target, reach + 2 * unit.row().radius + 0.1);
    const Vec2 round =
        behind.at(rotated(bearing, behind.turn_for(cross(bearing, *route.flank) < 0 ? -1 : 1)));
    if (world.ground_known_to(unit).fits(round)) aim = round;
  }
  // The unit's aim moves as it goes, so the way left tells nothing of its progress.
  route.stalled = 0;
  walk_to(world, unit, aim, Search::if_out_of_sight);
  return Journey::under_way;
}

}  // namespace quarters::outpost
