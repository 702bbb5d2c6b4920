#pragma once

#include <optional>
#include <vector>

#include "games/outpost/sim/world.hpp"

// Units as bodies: how near they may come to each other, and where there is room for one.
namespace quarters::outpost {

// Rounding must not turn a touch into an overlap.
inline constexpr double hair = 1e-6;

// Gatherers and flying units pass through other units, and passengers take no room.
inline bool is_solid(const Thing& unit) {
  return unit.inside == 0 && !unit.is_ordered_to(Verb::gather) && !unit.row().flies;
}
inline bool is_hovering(const Thing& unit) {
  return unit.row().flies && unit.inside == 0 && unit.activity != Activity::walking &&
         !unit.is_ordered_to(Verb::gather);
}
inline bool is_under_way(const Thing& unit) { return !unit.route.points.empty(); }
// The unit must be under way.
inline Vec2 heading_of(const Thing& unit) {
  return unit.route.yield.is_on() ? unit.route.yield.towards
                                  : normalized(unit.route.points.back() - unit.position);
}
inline double stride_of(const Thing& unit) {
  return unit.route.pace > 0 ? std::min(unit.route.pace, unit.speed()) : unit.speed();
}
// The thick of a queue has the most neighbours and the least to do, so one that crawls steps in every other
// tick. In a legion it is every fourth, or eighth once it is held up: the ticks in which it looks at its way.
inline bool sits_out(const Thing& unit, int tick, bool is_of_a_legion) {
  const Route& route = unit.route;
  const double crawl = std::min(0.045, 0.4 * stride_of(unit));
  if (length_squared(route.last_step) >= crawl * crawl || route.last_step == Vec2{}) return false;
  if (!is_of_a_legion) return (tick + unit.id) % 2 == 0;
  return (tick + unit.id) % (route.stalled < game_info.ticks_per_second / 2 ? 4 : 8) != 0;
}

// The same as `prefetch_head_after`, for a loop that reads orders and routes too, which lie all over the
// heap.
inline void prefetch_after(const Thing& thing, const std::vector<Thing>& things) {
  constexpr int lead = 6;
  if (!outgrow_the_cache(things) || &things.back() - &thing < 2 * lead) return;
  const Thing& soon = *(&thing + lead);
  if (!soon.orders.empty()) {
    __builtin_prefetch(&soon.orders[0].verb);
    __builtin_prefetch(&soon.orders[0].part);
    __builtin_prefetch(&soon.orders[0].seal);
  }
  __builtin_prefetch(soon.route.points.data());
  const Thing& later = *(&soon + lead);
  __builtin_prefetch(&later.id);
  __builtin_prefetch(&later.hp);
  __builtin_prefetch(&later.orders);
  __builtin_prefetch(&later.route.points);
  __builtin_prefetch(&later.route.stalled);
  __builtin_prefetch(&later.route.yield);
}

bool stands_firm(const Thing& unit);
// Whether `other` is something to walk round, not to push.
bool blocks(const Thing& other, const Thing& unit);
// Whether the unit would be in the way of a structure on those tiles.
bool is_inside(const Thing& unit, const Rect& area);
// Parts two units on one spot, by giving each the opposite of the other's direction.
Vec2 any_way_from(int other, int id);

// How near two units may stand, as a share of the distance at which they touch.
inline constexpr double passing_spacing = 0.55;
inline constexpr double resting_spacing = 0.82;

// Whether a solid unit other than `except` is nearer to the disc than the spacing allows.
bool is_taken(const World& world, Vec2 centre, double radius, double spacing, int except = 0);

// The same for a unit of that kind. One that flies minds only those that hover.
bool is_taken(const World& world, const Kind& kind, Vec2 centre, double spacing, int except = 0);

// The nearest place to `near`, in its region and outside `avoid`, that has room for the unit.
std::optional<Vec2> room_near(const World& world, const Thing& unit, Vec2 near, double spacing,
                              const Rect& avoid = {});

// The places beside a building at which a ground unit of that kind can come out now. The first is the best:
// on the most ground, and the shortest walk from the rally point.
std::vector<Vec2> free_doors(const World& world, const Thing& building, const Kind& kind,
                             const std::optional<Rally>& rally);

}  // namespace quarters::outpost
