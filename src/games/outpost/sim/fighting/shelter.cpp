#include "games/outpost/sim/fighting/shelter.hpp"

#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/walking.hpp"
#include "games/outpost/sim/orders.hpp"

namespace quarters::outpost {
namespace {

void jump_to(World& world, Thing& unit, Vec2 place, int inside) {
  world.move(unit, place);
  unit.previous = place;
  unit.inside = inside;
  unit.foe = 0;
  unit.activity = Activity::standing;
}

// Room on the ground below a transport, or beside it.
std::optional<Vec2> landing_for(const World& world, const Thing& unit, Vec2 below) {
  constexpr double longest_jump = 1.5;
  constexpr double widest_spread = 5;
  const std::optional<Vec2> ground = world.ground_for(unit.row()).open_near(below);
  if (!ground || distance(*ground, below) > longest_jump) return std::nullopt;
  const std::optional<Vec2> room = room_near(world, unit, *ground, 1);
  return room && distance(*room, below) <= widest_spread ? room : std::nullopt;
}

std::optional<Vec2> exit_for(const World& world, const Thing& unit, const Thing& shelter) {
  if (shelter.row().is_unit()) return landing_for(world, unit, shelter.position);
  const std::vector<Vec2> doors = free_doors(world, shelter, unit.row(), shelter.works->rally);
  return doors.empty() ? std::nullopt : std::optional(doors.front());
}

void come_for(Thing& transport, const Thing& unit) {
  if (transport.row().is_unit() && transport.orders.empty() && !transport.post)
    transport.post = unit.position;
}

}  // namespace

int room_left_in(const World& world, const Thing& shelter) {
  const Kind& kind = shelter.row();
  if (!kind.is_unit()) return kind.shelters - static_cast<int>(shelter.hold->passengers.size());
  int room = kind.carries;
  for (const int id : shelter.hold->passengers) {
    if (const Thing* passenger = world.find(id)) room -= passenger->row().bulk();
  }
  return room;
}

void take_shelter(World& world, Thing& unit) {
  Thing* shelter = world.find(unit.orders[0].target);
  if (!shelter || shelter->player != unit.player || !shelter->done ||
      !can_board(unit.row(), shelter->row()) || !has_room_for(world, *shelter, unit.row()))
    return finish_order(world, unit);
  const Journey journey = approach(world, unit, *shelter, 3 * arms_reach);
  if (journey != Journey::arrived) come_for(*shelter, unit);
  // A unit at the edge of a cliff waits for a transport that is on its way.
  const bool is_fetched =
      shelter->post && shelter->row().flies && shelter->speed() > 0 && shelter->orders.empty();
  if (journey == Journey::under_way || unit.is_gone() || (journey == Journey::stuck && is_fetched)) return;
  if (journey == Journey::stuck) return finish_order(world, unit);
  give_order(world, unit, {.verb = Verb::stop}, false);
  world.tell(Happening::entered, unit, shelter);
  jump_to(world, unit, shelter->position, shelter->id);
  shelter->hold.edit().passengers.push_back(unit.id);
  shelter->post.reset();
}

Refusal unload(World& world, Thing& shelter, std::optional<int> passenger) {
  const std::vector<int>& inside = shelter.hold->passengers;
  if (!holds_passengers(shelter.row())) return Refusal::unable;
  if (inside.empty()) return Refusal::nobody_inside;
  if (passenger && std::count(inside.begin(), inside.end(), *passenger) == 0) return Refusal::bad_target;
  const auto left = std::erase_if(shelter.hold.edit().passengers, [&](int id) {
    Thing* unit = passenger.value_or(id) == id ? world.find(id) : nullptr;
    const std::optional<Vec2> exit = unit ? exit_for(world, *unit, shelter) : std::nullopt;
    if (!exit) return false;
    jump_to(world, *unit, *exit, 0);
    world.tell(Happening::unloaded, *unit, &shelter);
    return true;
  });
  return left > 0 ? Refusal::none : Refusal::no_room;
}

void drop_passengers(World& world, Thing& transport) {
  constexpr int ticks_between_jumps = 6;
  const std::vector<int>& inside = transport.hold->passengers;
  if (inside.empty() || transport.is_gone()) return finish_order(world, transport);
  const Vec2 place = transport.orders[0].place;
  // Its `progress` counts from when it got there.
  if (transport.progress == 0 && distance(transport.position, place) > 1 &&
      !go_to(world, transport, {place, place}))
    return;
  transport.route = {};
  if (transport.progress++ % ticks_between_jumps != 0) return;
  const Thing* first = world.find(inside.front());
  if (!first || unload(world, transport, first->id) == Refusal::none) return;
  world.refuse(transport.player, Refusal::no_room, transport.id, first->kind, transport.position);
  finish_order(world, transport);
}

void bring_passengers_along(World& world, const Thing& transport) {
  for (const int id : transport.hold->passengers) {
    if (Thing* passenger = world.find(id)) world.move(*passenger, transport.position);
  }
}

bool release_the_unsheltered(World& world) {
  bool has_any_died = false;
  for (Thing& unit : world.state().things) {
    prefetch_head_after(unit, world.state().things);
    if (!unit.is_passenger() || world.find(unit.inside)) continue;
    const std::optional<Vec2> ground = world.ground_for(unit.row()).open_near(unit.position);
    if (!ground) {
      unit.hp = 0;
      has_any_died = true;
      continue;
    }
    jump_to(world, unit, room_near(world, unit, *ground, 1).value_or(*ground), 0);
    world.tell(Happening::unloaded, unit);
  }
  return has_any_died;
}

}  // namespace quarters::outpost
