#include "games/outpost/sim/movement/planning.hpp"

#include <map>

#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/columns.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/marching.hpp"
#include "games/outpost/sim/movement/seals.hpp"
#include "games/outpost/sim/movement/spots.hpp"

namespace quarters::outpost {
namespace {

constexpr int ticks_between_paces = 8;

Vec2 start_of(const Thing& unit, std::size_t index) {
  const Order& order = unit.orders[index];
  if (order.back) return order.part && order.part->is_returning ? order.place : *order.back;
  if (index == 0) return unit.position;
  const Order& earlier = unit.orders[index - 1];
  return earlier.part && earlier.part->spot != Vec2{} ? earlier.part->spot : unit.position;
}

// By the ids of the marches that have no plan.
std::map<int, Members> waiting_members(World& world) {
  std::map<int, Members> waiting;
  for (Thing& unit : world.state().things) {
    for (std::size_t index = 0; index < unit.orders.size(); ++index) {
      const March* march = march_of(world.state(), unit.orders[index]);
      if (!march || march->is_planned) continue;
      const Vec2 start = start_of(unit, index);
      waiting[march->id].push_back(
          {&unit, &unit.orders[index], world.ground_known_to(unit).is_open(start) ? start : unit.position});
    }
  }
  return waiting;
}

// Members of one gauge that can all get to each other.
struct Party {
  Gauge gauge;
  Members members;
};

// Large units come first, since the others fit in round them. The numbers of regions depend on how the ground
// came to be as it is, so they must not set the order.
std::vector<Party> parties_of(const World& world, const Members& members) {
  std::vector<Party> parties;
  for (const Gauge gauge : {Gauge::large, Gauge::small, Gauge::air}) {
    std::map<int, std::size_t> index_of_region;
    for (const Member& member : members) {
      if (gauge_of(member.unit->row()) != gauge) continue;
      const int region = world.ground_known_to(*member.unit).region_at(member.start);
      const std::size_t index = index_of_region.emplace(region, parties.size()).first->second;
      if (index == parties.size()) parties.push_back({gauge});
      parties[index].members.push_back(member);
    }
  }
  return parties;
}

// Attackers whose way is sealed make for what seals it.
Vec2 place_for(World& world, const March& march, const Members& members) {
  const Member& first = members[0];
  if (first.order->verb != Verb::attack) return march.place;
  const int id = seal_before(world, *first.unit, first.start, *first.order);
  const Thing* seal = Knowledge(world, first.unit->player).find(id);
  for (const Member& member : members) member.order->seal = id;
  return seal ? seal->position : march.place;
}

void plan_party(World& world, March& march, const Members& members, int bands, Spots& taken) {
  const Thing* widest = members[0].unit;
  std::vector<Vec2> starts;
  for (const Member& member : members) {
    if (member.unit->row().radius > widest->row().radius) widest = member.unit;
    starts.push_back(member.start);
  }
  const Ground ground = world.ground_known_to(*widest);
  const Vec2 goal = ground.nearest_reachable(starts[0], place_for(world, march, members));
  march.falls_short =
      march.falls_short || (!widest->row().flies && ground.cell_of(goal) != ground.cell_of(march.place));

  const int count = static_cast<int>(members.size());
  const std::vector<Vec2> spots =
      matched_to(starts, taken.take_round(world, widest->player, widest->row(), goal, count));
  for (int index = 0; index < count; ++index) {
    Order& order = *members[index].order;
    order.part =
        Part{.march = march.id, .spot = spots[index], .is_returning = order.part && order.part->is_returning};
    order.patience.reset();
    if (&order == members[index].unit->order()) members[index].unit->route.points.clear();
  }
  const double spread = 0.6 * std::sqrt(taken.area());
  for (int band = 1; band <= bands; ++band) {
    Members some = members;
    std::erase_if(some, [&](const Member& member) { return member.band != band; });
    if (!some.empty()) form_columns(world, ground, march, std::move(some), goal, spread);
  }
}

void plan(World& world, March& march, Members& members) {
  march = {.id = march.id, .place = march.place, .is_planned = true};
  const int bands = find_bands(members);
  Spots on_the_ground;
  Spots in_the_air;
  for (const Party& party : parties_of(world, members))
    plan_party(world, march, party.members, bands, party.gauge == Gauge::air ? in_the_air : on_the_ground);
}

// A band goes at the speed that its slowest has now. One that cannot move at all is left behind.
void hold_back(March& march, const Thing& unit, const Order& order) {
  const Column* own = order.part ? column_of(march, *order.part) : nullptr;
  const double speed = unit.speed();
  if (!own || speed <= 0 || unit.is_stunned() || (own->pace > 0 && own->pace <= speed)) return;
  for (Column& column : march.columns) {
    if (&column == own || (own->band != 0 && column.band == own->band)) column.pace = speed;
  }
}

void renew_paces(State& state) {
  for (March& march : state.marches) {
    for (Column& column : march.columns) column.pace = 0;
  }
  for (const Thing& unit : state.things) {
    prefetch_after(unit, state.things);
    for (const Order& order : unit.orders) {
      if (March* march = march_of(state, order)) hold_back(*march, unit, order);
    }
  }
}

void plan_the_waiting(World& world) {
  std::vector<March>& marches = world.state().marches;
  if (std::all_of(marches.begin(), marches.end(), [](const March& march) { return march.is_planned; }))
    return;
  std::map<int, Members> waiting = waiting_members(world);
  for (March& march : marches) {
    if (march.is_planned) continue;
    Members& members = waiting[march.id];
    if (!members.empty() && !world.may_spend(members[0].unit->player, static_cast<double>(members.size())))
      continue;
    plan(world, march, members);
    for (const Member& member : members) hold_back(march, *member.unit, *member.order);
  }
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

}  // namespace

Part begin_march(State& state, Vec2 place) {
  state.marches.push_back({.id = ++state.marches_begun, .place = place});
  return {.march = state.marches_begun};
}

void plan_marches(World& world) {
  State& state = world.state();
  if (state.marches.empty()) return;
  if (state.tick % game_info.ticks_per_second == 0) forget_finished(state);
  if (state.tick % ticks_between_paces == 0) renew_paces(state);
  plan_the_waiting(world);
}

}  // namespace quarters::outpost
