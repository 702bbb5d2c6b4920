#include "games/outpost/sim/movement/planning.hpp"

#include <map>

#include "games/outpost/sim/movement/gates.hpp"
#include "games/outpost/sim/movement/spots.hpp"
#include "nav/clearance.hpp"

namespace quarters::outpost {
namespace {

constexpr std::size_t most_columns = 16;
constexpr std::size_t smallest_column = 3;
// Units in squares of this side that touch are one band.
constexpr int band_square = 4;

struct Member {
  Thing* unit;
  Order* order;
  // Where it will be when it takes the order up.
  Vec2 start;
};
using Members = std::vector<Member>;

Vec2 start_of(const Thing& unit, std::size_t index) {
  const Order& order = unit.orders[index];
  if (order.back) return order.part->is_returning ? order.place : *order.back;
  if (index == 0) return unit.position;
  const Order& earlier = unit.orders[index - 1];
  return earlier.part && earlier.part->spot != Vec2{} ? earlier.part->spot : unit.position;
}

Members members_of(World& world, const March& march) {
  Members members;
  for (Thing& unit : world.state().things) {
    for (std::size_t index = 0; index < unit.orders.size(); ++index) {
      Order& order = unit.orders[index];
      if (!order.part || order.part->march != march.id) continue;
      const Vec2 start = start_of(unit, index);
      members.push_back({&unit, &order, world.grid().open(cell_at(start)) ? start : unit.position});
    }
  }
  return members;
}

// The largest first.
std::vector<Members> bands_of(const Members& members) {
  std::map<std::pair<int, int>, Members> squares;
  for (const Member& member : members) {
    const Cell square = cell_at(member.start / band_square);
    squares[{square.x, square.y}].push_back(member);
  }
  std::vector<Members> bands;
  while (!squares.empty()) {
    Members& band = bands.emplace_back();
    for (std::vector reached{squares.begin()->first}; !reached.empty();) {
      const auto square = squares.extract(reached.back());
      reached.pop_back();
      if (!square) continue;
      band.insert(band.end(), square.mapped().begin(), square.mapped().end());
      for (int near = 0; near < 9; ++near)
        reached.emplace_back(square.key().first + near % 3 - 1, square.key().second + near / 3 - 1);
    }
  }
  std::stable_sort(bands.begin(), bands.end(),
                   [](const Members& a, const Members& b) { return a.size() > b.size(); });
  return bands;
}

Vec2 middle_of(const World& world, const Members& band, double radius) {
  Vec2 sum;
  for (const Member& member : band) sum += member.start;
  const Vec2 mean = sum / static_cast<double>(band.size());
  const Vec2 nearest = std::min_element(band.begin(), band.end(), [&](const Member& a, const Member& b) {
                         return length_squared(a.start - mean) < length_squared(b.start - mean);
                       })->start;
  return nav::disc_passes(world.grid(), nearest, mean, radius) ? mean : nearest;
}

void form_column(World& world, March& march, const Members& band, Vec2 goal, double radius, double spread) {
  Column column{.from = middle_of(world, band, radius), .to = goal, .pace = 1};
  nav::Path path = world.route(column.from, goal, radius);
  path.insert(path.begin(), column.from);
  world.spend(4 * nav::length_of(path) + 2 * static_cast<double>(band.size()));
  const auto ahead = std::find_if(path.begin(), path.end() - 1,
                                  [&](Vec2 point) { return distance(point, column.from) > 2; });
  const Vec2 forward = normalized(*ahead - column.from);

  Breadth breadth;
  for (const Member& member : band) {
    const double aside = cross(forward, member.start - column.from);
    breadth = {std::min(breadth.left, aside), std::max(breadth.right, aside)};
    column.pace = std::min(column.pace, member.unit->row().speed);
  }
  for (const Member& member : band) {
    const double aside = cross(forward, member.start - column.from);
    member.order->part->column = static_cast<int>(march.columns.size());
    member.order->part->lane = breadth.width() > 0 ? (aside - breadth.left) / breadth.width() : 0;
  }
  column.gates = gates_along(world.grid(), path, breadth, spread);
  march.columns.push_back(std::move(column));
}

// The members must all be able to get to each other.
void plan_in_region(World& world, March& march, const Members& members) {
  double radius = 0;
  std::vector<Vec2> starts;
  for (const Member& member : members) {
    radius = std::max(radius, member.unit->row().radius);
    starts.push_back(member.start);
  }
  const Vec2 goal = world.navigator().nearest_reachable(starts[0], march.place, radius);
  march.falls_short = march.falls_short || cell_at(goal) != cell_at(march.place);

  const int count = static_cast<int>(members.size());
  const std::vector<Vec2> spots = matched_to(starts, spots_round(world, goal, count, radius));
  for (int index = 0; index < count; ++index) {
    Part& part = *members[index].order->part;
    part = {.march = march.id, .spot = spots[index], .is_returning = part.is_returning};
    if (members[index].order == members[index].unit->order()) members[index].unit->route.points.clear();
  }
  const double spread = 0.6 * std::sqrt(count);
  for (const Members& band : bands_of(members)) {
    if (band.size() < smallest_column || march.columns.size() == most_columns) break;
    form_column(world, march, band, goal, radius, spread);
  }
}

void plan(World& world, March& march) {
  march = {.id = march.id, .place = march.place, .is_planned = true};
  // The numbers of regions depend on how the ground came to be as it is, so they must not set the order.
  std::map<int, std::size_t> index_of_region;
  std::vector<Members> by_region;
  for (const Member& member : members_of(world, march)) {
    const std::size_t index =
        index_of_region.emplace(world.region_at(member.start), by_region.size()).first->second;
    if (index == by_region.size()) by_region.emplace_back();
    by_region[index].push_back(member);
  }
  for (const Members& members : by_region) plan_in_region(world, march, members);
}

void forget_finished(State& state) {
  std::vector<int> in_use;
  for (const Thing& unit : state.things) {
    for (const Order& order : unit.orders) {
      if (order.part && (in_use.empty() || in_use.back() != order.part->march))
        in_use.push_back(order.part->march);
    }
  }
  std::sort(in_use.begin(), in_use.end());
  std::erase_if(state.marches, [&](const March& march) {
    return !std::binary_search(in_use.begin(), in_use.end(), march.id);
  });
}

bool is_cut_by(const World& world, const Column& column, const Rect& area) {
  for (int leg = 0; leg < column.legs(); ++leg) {
    const Vec2 from = column.start_of(leg);
    const Vec2 to = column.end_of(leg);
    if (Rect::between(from, to).grown(1).overlaps(area) && !nav::disc_passes(world.grid(), from, to, 0.25))
      return true;
  }
  return false;
}

}  // namespace

Part begin_march(State& state, Vec2 place) {
  state.marches.push_back({.id = ++state.marches_begun, .place = place});
  return {.march = state.marches_begun};
}

void plan_marches(World& world) {
  State& state = world.state();
  if (state.tick % game_info.ticks_per_second == 0) forget_finished(state);
  for (March& march : state.marches) {
    if (!march.is_planned && world.may_spend(static_cast<double>(state.things.size()) / 4))
      plan(world, march);
  }
}

void replan_round(World& world, const Rect& area) {
  for (March& march : world.state().marches) {
    const auto is_cut = [&](const Column& column) { return is_cut_by(world, column, area); };
    if (area.contains(march.place) || std::any_of(march.columns.begin(), march.columns.end(), is_cut))
      march.is_planned = false;
  }
}

}  // namespace quarters::outpost
