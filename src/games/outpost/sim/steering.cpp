#include "games/outpost/sim/steering.hpp"

#include <tuple>

#include "games/outpost/sim/crowd.hpp"
#include "nav/clearance.hpp"

namespace quarters::outpost {
namespace {

constexpr Vec2 twelfth_of_a_turn{0.8660254037844387, 0.5};
constexpr double look_ahead = 1.5;
constexpr int swerve_ticks = 12;
constexpr int patience_ticks = 12;
constexpr int yield_ticks = 16;

Vec2 turned(Vec2 way, int side) { return rotated(way, {twelfth_of_a_turn.x, twelfth_of_a_turn.y * side}); }

Vec2 heading_of(const Thing& unit) {
  return unit.route.yielding > 0 ? unit.route.yield_towards
                                 : normalized(unit.route.points.back() - unit.position);
}

// All who are bound for one place agree on it, so a whole group yields together.
bool has_right_of_way(const Thing& one, const Thing& other) {
  return std::tie(one.route.wanted.x, one.route.wanted.y, one.id) <
         std::tie(other.route.wanted.x, other.route.wanted.y, other.id);
}

struct Surroundings {
  std::vector<const Thing*> blockers;
  // Friends ahead who are coming the other way.
  std::vector<const Thing*> oncoming;
};

Surroundings look_round(const World& world, const Thing& unit, Vec2 way) {
  Surroundings seen;
  world.each_unit_near(square_round(unit.position, look_ahead - 0.5), [&](const Thing& other) {
    const Vec2 offset = other.position - unit.position;
    if (length_squared(offset) > look_ahead * look_ahead || other.id == unit.id || !is_solid(other)) return;
    if (other.is_gone()) return;
    if (blocks(other, unit)) {
      if (other.id != unit.foe) seen.blockers.push_back(&other);
    } else if (is_under_way(other) && dot(offset, way) > 0 &&
               std::abs(cross(way, offset)) < unit.row().radius + other.row().radius &&
               dot(heading_of(other), way) < -0.3) {
      seen.oncoming.push_back(&other);
    }
  });
  return seen;
}

const Thing* blocker_of(const Thing& unit, Vec2 step, const Surroundings& seen) {
  for (const Thing* other : seen.blockers) {
    const bool closes_in = dot(step, other->position - unit.position) > 0;
    if (closes_in && gap_between(unit.position + step, unit.row().radius, *other) < 0) return other;
  }
  return nullptr;
}

// Keeping to one side for a while takes a unit along a whole line of blockers, not to and fro.
Vec2 round_blockers(const World& world, Thing& unit, Vec2 step, const Surroundings& seen) {
  int& swerve = unit.route.swerve;
  const Thing* blocker = blocker_of(unit, step, seen);
  if (!blocker) {
    swerve -= (swerve > 0) - (swerve < 0);
    return step;
  }
  const bool to_the_right = swerve != 0 ? swerve > 0 : cross(step, blocker->position - unit.position) <= 0;
  for (const int side : {to_the_right ? 1 : -1, to_the_right ? -1 : 1}) {
    Vec2 tried = step;
    for (int turns = 1; turns <= 5; ++turns) {
      tried = turned(tried, side);
      if (!nav::disc_fits(world.grid(), unit.position + tried, unit.row().radius * 0.9)) break;
      if (blocker_of(unit, tried, seen)) continue;
      swerve = side * swerve_ticks;
      return tried;
    }
  }
  return step;
}

void make_yield(Thing& unit, Vec2 towards, int ticks) {
  unit.route.yielding = ticks;
  unit.route.yield_towards = towards;
}

Vec2 past_oncoming(World& world, Thing& unit, Vec2 step, const Surroundings& seen) {
  const Route& route = unit.route;
  const Thing* nearest = nullptr;
  for (const Thing* other : seen.oncoming) {
    const double gap = gap_between(unit, *other);
    if (!nearest || gap < gap_between(unit, *nearest)) nearest = other;
    if (gap > 0.1 || other->route.yielding > 0) continue;
    if (route.yielding > 0) {
      make_yield(*world.find(other->id), route.yield_towards, route.yielding);
    } else if (route.stalled >= patience_ticks && has_right_of_way(unit, *other)) {
      make_yield(*world.find(other->id), heading_of(unit), yield_ticks);
    }
  }
  if (!nearest) return step;
  const bool is_well_to_the_right =
      cross(normalized(step), nearest->position - unit.position) > unit.row().radius;
  return turned(step, is_well_to_the_right ? -1 : 1);
}

}  // namespace

void take_a_step(World& world, Thing& unit) {
  Route& route = unit.route;
  const Vec2 next = route.points.back();
  const Vec2 way = heading_of(unit);
  const double speed = unit.row().speed;
  const bool gets_there = route.yielding == 0 && distance(unit.position, next) <= speed;
  Vec2 step = gets_there ? next - unit.position : way * speed;
  if (is_solid(unit)) {
    const Surroundings seen = look_round(world, unit, way);
    if (!gets_there) step = past_oncoming(world, unit, step, seen);
    step = round_blockers(world, unit, step, seen);
  }
  unit.face(unit.position + way);
  shift(world, unit, step);
  if (route.yielding > 0) --route.yielding;
}

}  // namespace quarters::outpost
