#include "games/outpost/sim/movement/yielding.hpp"

#include <tuple>

#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/marching.hpp"
#include "games/outpost/sim/movement/walking.hpp"

namespace quarters::outpost {
namespace {

// How long a unit is held up before it asks for the way: where walls leave no room to pass, and elsewhere.
constexpr int patience_in_a_defile = 12;
constexpr int patience_elsewhere = 24;
constexpr int yield_ticks = 36;
// How far from the other's route a unit waits.
constexpr double berth = 2.5;
constexpr int ticks_between_glances = 3;
constexpr int ticks_between_scans = 48;
constexpr double far_ahead = 30;

Vec2 place_of(const Thing& unit) { return unit.order() ? unit.order()->place : unit.route.wanted; }

bool are_bound_for_one_place(const Thing& one, const Thing& other) {
  return place_of(one) == place_of(other);
}

// The path's end if it is shorter than that.
Vec2 point_along(Vec2 from, const nav::Path& path, double tiles) {
  for (const Vec2 to : path) {
    const double span = distance(from, to);
    if (span > tiles) return mix(from, to, tiles / span);
    tiles -= span;
    from = to;
  }
  return from;
}

// Rank goes by the place that a unit is bound for, so a whole group yields together.
bool comes_first(Vec2 place, Vec2 other) { return std::tie(place.x, place.y) < std::tie(other.x, other.y); }

bool outranks(const Thing& one, const Thing& other) {
  return are_bound_for_one_place(one, other) ? one.id < other.id
                                             : comes_first(place_of(one), place_of(other));
}

bool yields_to_a_higher(const Yield& yield, Vec2 place) {
  return yield.is_on() && comes_first(yield.bound_for, place);
}

bool is_in_a_defile(const Ground& ground, const Body& body) {
  const auto has_room = [&](double aside) {
    return ground.fits(body.start + perpendicular(body.way) * aside);
  };
  return !has_room(1.5 * body.radius) && !has_room(-1.5 * body.radius);
}

bool is_in_the_open(const Ground& ground, const Body& body) {
  return ground.cells().all_open(Rect::around(centre_of(ground.cell_of(body.start)), {7, 7}));
}

// Returns zero if the unit is to wait, and nothing if it is not in the other's way.
std::optional<Vec2> way_out(const World& world, const Thing& unit, const Thing& other) {
  Vec2 from = other.position;
  Vec2 nearest = from;
  Vec2 onwards;
  double covered = 0;
  for (const Vec2 to : route_ahead(world.state(), other)) {
    const Vec2 point = nearest_on_segment(from, to, unit.position);
    // At a bend the later leg counts, which takes the unit round the corner.
    if (distance(point, unit.position) < distance(nearest, unit.position) + (onwards == Vec2{} ? 0 : 0.2)) {
      nearest = point;
      onwards = normalized(to - from);
    }
    covered += distance(from, to);
    from = to;
    if (covered > far_ahead) break;
  }
  const Vec2 own_way = normalized(unit.route.points.back() - unit.position);
  if (onwards == Vec2{} || (are_fellows(unit, other) && dot(own_way, onwards) > -0.3)) return std::nullopt;
  const double aside = cross(onwards, unit.position - nearest);
  if (std::abs(aside) > berth + excess_of(unit.row().radius) + excess_of(other.row().radius)) return Vec2{};
  const Vec2 side = perpendicular(onwards) * (aside > unit.row().radius ? 1 : -1);
  const bool has_room = world.ground_for(unit.row()).fits(unit.position + side * 0.25);
  return has_room ? normalized(onwards + side * 1.5) : onwards;
}

// A large unit cannot back out along a small one's route where that leads into a lane.
bool is_cornered(const World& world, const Thing& unit) {
  const Yield& yield = unit.route.yield;
  if (gauge_of(unit.row()) != Gauge::large || !yield.is_on() || yield.towards == Vec2{}) return false;
  const Ground ground = world.ground_for(unit.row());
  const Vec2 to = unit.position + yield.towards * 0.1;
  return !ground.is_open(to) || dot(ground.pushed_clear(to) - unit.position, yield.towards) < 0.02;
}

// The small ones round it give way to it instead, whatever their rank.
void turn_the_tables(World& world, Thing& unit) {
  unit.route.yield = {.ticks = Yield::wary_ticks, .to = unit.id};
  world.each_unit_within(unit.position, unit.row().radius + 1, [&](const Thing& other) {
    if (other.is_gone() || !is_solid(other) || !is_under_way(other) || blocks(other, unit) ||
        gauge_of(other.row()) != Gauge::small || are_bound_for_one_place(unit, other) ||
        gap_between(unit, other) > 1)
      return;
    world.find(other.id)->route.yield = {Yield::wary_ticks + 2 * yield_ticks, unit.id, place_of(unit),
                                         heading_of(unit)};
  });
}

}  // namespace

bool are_fellows(const Thing& one, const Thing& other) {
  const Vec2 ours = one.route.horizon.value_or(one.position);
  const Vec2 theirs = other.route.horizon.value_or(other.position);
  return length_squared(ours - theirs) <
             std::min(length_squared(ours - one.position), length_squared(theirs - other.position)) ||
         are_bound_for_one_place(one, other);
}

void scan_horizon(const State& state, Thing& unit) {
  if (unit.route.horizon && (state.tick + unit.id) % ticks_between_scans != 0) return;
  unit.route.horizon = point_along(unit.position, route_ahead(state, unit), far_ahead);
}

void claim_right_of_way(const Ground& ground, const Body& body, const Body& other) {
  const Thing& unit = *body.unit;
  Yield& theirs = other.unit->route.yield;
  if (unit.route.yield.is_on() || yields_to_a_higher(theirs, place_of(unit)) || !outranks(unit, *other.unit))
    return;
  const bool is_one_group = are_fellows(unit, *other.unit);
  const bool has_claim = theirs.ticks > 0 && !is_one_group && !is_in_the_open(ground, other);
  const bool is_held_up =
      unit.route.stalled >= patience_in_a_defile && gap_between(unit, *other.unit) < 0.1 &&
      ((!is_one_group && unit.route.stalled >= patience_elsewhere) || is_in_a_defile(ground, body));
  if (!has_claim && !is_held_up) return;
  // Lanes on both sides of something can lead against each other, but the shortest ways to one place cannot.
  if (is_one_group && (leave_column(*body.unit) || leave_column(*other.unit))) return;
  if (!theirs.is_on()) theirs.towards = body.way;
  theirs.ticks = Yield::wary_ticks + yield_ticks;
  theirs.to = unit.id;
  theirs.bound_for = place_of(unit);
}

void pass_word_back(const Thing& unit, Thing& other) {
  const Yield& ours = unit.route.yield;
  Yield& theirs = other.route.yield;
  const bool must_yield = comes_first(ours.bound_for, place_of(other)) ||
                          (are_bound_for_one_place(unit, other) && other.id != ours.to);
  // A request to give way fades as it is passed on, so it cannot keep itself alive.
  const bool is_news = theirs.ticks < ours.ticks - 2 || yields_to_a_higher(ours, theirs.bound_for);
  if (!must_yield || !is_news || ours.ticks - 1 <= Yield::wary_ticks ||
      yields_to_a_higher(theirs, ours.bound_for))
    return;
  theirs = {ours.ticks - 1, ours.to, ours.bound_for, theirs.is_on() ? theirs.towards : Vec2{}};
}

void keep_giving_way(World& world, Thing& unit) {
  Yield& yield = unit.route.yield;
  if (--yield.ticks == 0) yield = {};
  if (!yield.is_on()) return;
  if (yield.towards != Vec2{} && (world.state().tick + unit.id) % ticks_between_glances != 0) return;
  const Thing* other = world.find(yield.to);
  const auto way = other ? way_out(world, unit, *other) : std::nullopt;
  if (way) {
    yield.towards = *way;
    if (is_cornered(world, unit)) turn_the_tables(world, unit);
  } else {
    yield.ticks = Yield::wary_ticks;
  }
}

void ask_idle_to_make_way(World& world, const Thing& unit) {
  const Vec2 way = heading_of(unit);
  const double ahead = berth + 2 * excess_of(unit.row().radius);
  if (way_left(unit) < ahead) return;
  const Vec2 beyond = point_along(unit.position, route_ahead(world.state(), unit), ahead);
  if (!world.grid().open(cell_at(beyond))) return;
  world.each_unit_within(unit.position, unit.row().radius, [&](const Thing& other) {
    const bool is_in_the_way = other.orders.empty() && !other.post && is_solid(other) &&
                               !blocks(other, unit) && dot(other.position - unit.position, way) > 0 &&
                               gap_between(unit, other) < 0;
    if (is_in_the_way && other.settled_at != place_of(unit) && !other.is_gone())
      world.find(other.id)->post = room_near(world, other, beyond, 1);
  });
}

}  // namespace quarters::outpost
