#include "games/outpost/sim/movement/marching.hpp"

#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/walking.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_trades = 8;
constexpr int ticks_between_aims = 12;
constexpr int keeping_right_ticks = 48;
// How much of a gate a column uses while it keeps right.
constexpr double right_share = 0.3;
// A gate this near counts as passed.
constexpr double threshold = 0.25;

const Gate* gate_after(const Column& column, const Part& part, int passed) {
  const int left = static_cast<int>(column.gates.size()) - passed;
  return left > 0 ? &column.gates[part.is_returning ? left - 1 : passed] : nullptr;
}

int gates_behind(const Column& column, const Part& part, Vec2 place) {
  int nearest = 0;
  double least = std::numeric_limits<double>::infinity();
  for (int leg = 0; leg < column.legs(); ++leg) {
    const double apart =
        length_squared(nearest_on_segment(column.start_of(leg), column.end_of(leg), place) - place);
    if (apart >= least) continue;
    least = apart;
    nearest = leg;
  }
  return part.is_returning ? column.legs() - 1 - nearest : nearest;
}

bool has_passed(const Thing& unit, const Part& part, const Gate& gate) {
  const double beyond = dot(unit.position - gate.at, gate.forward);
  if ((part.is_returning ? -beyond : beyond) > -threshold) return true;
  if (!is_under_way(unit)) return false;
  const std::vector<Vec2>& points = unit.route.points;
  if (points.size() == 1 && points[0] == unit.route.wanted)
    return length_squared(points[0] - unit.position) < threshold * threshold;
  // Something may keep it from the gate, or make the gate a long way round.
  const double left = way_left(unit);
  return left < threshold || left > 1.5 * distance(unit.position, unit.route.wanted) + 8;
}

// A lane that ends in an obstacle, or in a nook in front of one, moves over towards the column's path.
Vec2 open_point_in(const Ground& ground, const Gate& gate, double lane, Vec2 onwards) {
  constexpr double look = 3;
  const Vec2 wanted = gate.point_in(lane);
  const int steps = ceil_to_int(distance(wanted, gate.at) / 0.75);
  for (int step = 0; step < steps; ++step) {
    const Vec2 point = mix(wanted, gate.at, static_cast<double>(step) / steps);
    if (ground.slimmed(0.5).passes(point, point + onwards * look)) return ground.pushed_clear(point);
  }
  return gate.at;
}

bool walk_to_gate(World& world, Thing& unit, Column& column) {
  Part& part = *unit.orders[0].part;
  Route& route = unit.route;
  if (part.passed == Part::none) part.passed = gates_behind(column, part, unit.position);
  const Gate* gate = gate_after(column, part, part.passed);
  while (gate && has_passed(unit, part, *gate)) {
    gate = gate_after(column, part, ++part.passed);
    route.points.clear();
  }
  if (!gate) return false;

  const int tick = world.state().tick;
  if (route.meets_oncoming) column.keeps_right_until = tick + keeping_right_ticks;
  Vec2 point = route.wanted;
  if (!is_under_way(unit) || (route.points.size() == 1 && (tick + unit.id) % ticks_between_aims == 0)) {
    double lane = part.lane;
    if (tick < column.keeps_right_until && gate->is_a_pass())
      lane = part.is_returning ? mix(0, right_share, lane) : mix(1 - right_share, 1, lane);
    point = open_point_in(world.ground_known_to(unit), *gate, lane,
                          part.is_returning ? -gate->forward : gate->forward);
    if (is_under_way(unit)) shift_aim(unit, point);
  }
  route.pace = column.pace;
  walk_to(world, unit, point, Search::if_out_of_sight);
  return true;
}

Part* tradable_part(Thing& unit) {
  if (unit.orders.empty() || unit.foe != 0) return nullptr;
  std::optional<Part>& part = unit.orders[0].part;
  return part && !part->is_returning ? &*part : nullptr;
}

// A spot round a corner may lie in any direction, so nothing can be told from where it is.
bool sees_its_aim(const Thing& unit) { return unit.route.points.size() <= 1; }

void trade(const World& world, const Body& one, Part& ours, const Body& other, Part& theirs) {
  const Vec2 apart = other.position - one.position;
  if (ours.column == theirs.column && ours.passed == theirs.passed) {
    const double aside = cross(one.way, apart);
    if (std::abs(aside) > one.radius && aside * (theirs.lane - ours.lane) < 0)
      std::swap(ours.lane, theirs.lane);
  }
  // The sum of the squares of their ways shrinks, so trading comes to an end.
  if (sees_its_aim(*one.unit) && sees_its_aim(*other.unit) && dot(apart, theirs.spot - ours.spot) < -0.1 &&
      ((ours.column == theirs.column && ours.column != Part::none) ||
       world.ground_known_to(*one.unit).are_joined(one.position, other.position))) {
    std::swap(ours.spot, theirs.spot);
  }
}

// A unit that has settled in a latecomer's way moves up to the latecomer's spot, and gives it its own.
void ask_to_move_up(const World& world, Thing& unit, Thing& settled) {
  Order& order = unit.orders[0];
  Part& part = *order.part;
  const Vec2 rest = part.spot - settled.position;
  const bool is_in_the_way = unit.route.wanted == part.spot && unit.route.points.size() == 1 &&
                             unit.orders.size() == 1 && !order.back && gap_between(unit, settled) < 0.1 &&
                             length(rest) > 0.7 &&
                             dot(normalized(settled.position - unit.position), rest) > 0.4;
  if (!is_in_the_way || !world.ground_for(unit.row()).slimmed(0.25).passes(unit.position, settled.position))
    return;
  settled.orders.push_back(order);
  settled.orders.back().patience.reset();
  settled.settled_at.reset();
  part.spot = settled.position;
}

void trade_with_neighbours(const World& world, Bodies& bodies, const Body& body) {
  Part* ours = body.walks() ? tradable_part(*body.unit) : nullptr;
  if (!ours) return;
  for (const Body* other : bodies.now_within(1.225 + 2 * excess_of(body.radius), body)) {
    const bool has_had_its_turn = other->walks() && Bodies::goes_before(*other, body);
    if (has_had_its_turn || other->player != body.player ||
        gauge_on_foot(other->radius) != gauge_on_foot(body.radius))
      continue;
    Thing& unit = *other->unit;
    if (Part* theirs = tradable_part(unit); theirs && theirs->march == ours->march) {
      trade(world, body, *ours, *other, *theirs);
    } else if (unit.settled_at == body.unit->orders[0].place && !unit.post && unit.foe == 0 &&
               !unit.is_anchored()) {
      ask_to_move_up(world, *body.unit, unit);
    }
  }
}

}  // namespace

bool keep_with_column(World& world, Thing& unit) {
  March* march = march_of(world.state(), unit.orders[0]);
  if (!march) return false;
  if (!march->is_planned) return true;
  Column* column = column_of(*march, *unit.orders[0].part);
  return column && walk_to_gate(world, unit, *column);
}

bool leave_column(Thing& unit) {
  if (unit.orders.empty()) return false;
  std::optional<Part>& part = unit.orders[0].part;
  return part && std::exchange(part->column, Part::none) != Part::none;
}

bool go_to_place(World& world, Thing& unit, bool passing) {
  // A patrol must know in each tick who is at its end.
  if (!unit.is_ordered_to(Verb::patrol) && walks_unthinking(world, unit)) return false;
  const Order& order = unit.orders[0];
  if (!order.part) return go_to(world, unit, {order.place, order.place, order.crowd}, passing);
  if (keep_with_column(world, unit)) return can_get_no_further(world, unit, order.place);
  const Vec2 spot = order.destination();
  Route& route = unit.route;
  if (route.wanted != spot && route.points.size() == 1) route.points.clear();
  return go_to(world, unit, {order.place, spot}, passing) ||
         (passing && distance(unit.position, spot) < 1 && route.points.size() == 1);
}

bool go_to_turning_point(World& world, Thing& unit) {
  const bool is_there = go_to_place(world, unit, true);
  const Order& order = unit.orders[0];
  March* march = march_of(world.state(), order);
  if (!march) return is_there;
  const int tick = world.state().tick;
  int& last_walked = march->last_walked[order.part->is_returning ? 1 : 0];
  if (!is_there && unit.route.stalled < game_info.ticks_per_second) last_walked = tick;
  return is_there && last_walked < tick - 1;
}

void trade_places(World& world, Bodies& bodies) {
  const int tick = world.state().tick;
  if (world.state().marches.empty() || tick % ticks_between_trades != 0) return;
  // A third of a legion trades at a time, strip by strip.
  constexpr int strip = 16;
  const int third = tick / ticks_between_trades % 3;
  for (const Body* body : bodies.in_turn()) {
    if (!world.is_a_legion(body->player) || static_cast<int>(body->start.y) / strip % 3 == third)
      trade_with_neighbours(world, bodies, *body);
  }
}

nav::Path route_ahead(const State& state, const Thing& unit) {
  constexpr std::size_t usual_gates = 15;
  nav::Path path;
  path.reserve(unit.route.points.size() + usual_gates + 1);
  path.assign(unit.route.points.rbegin(), unit.route.points.rend());
  const March* march = unit.order() && unit.foe == 0 ? march_of(state, unit.orders[0]) : nullptr;
  if (!march || !march->is_planned || path.empty()) return path;
  const Part& part = *unit.orders[0].part;
  const Column* column = column_of(*march, part);
  if (!column || part.passed == Part::none || !gate_after(*column, part, part.passed)) return path;
  for (int passed = part.passed + 1; const Gate* gate = gate_after(*column, part, passed); ++passed)
    path.push_back(gate->point_in(part.lane));
  path.push_back(unit.orders[0].destination());
  return path;
}

}  // namespace quarters::outpost
