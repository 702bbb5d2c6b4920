#include "games/outpost/sim/fighting/shelter.hpp"

#include "games/outpost/sim/economy/training.hpp"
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

}  // namespace

void take_shelter(World& world, Thing& unit) {
  Thing* shelter = world.find(unit.orders[0].target);
  const bool is_open = shelter && shelter->player == unit.player && shelter->done && !is_full(*shelter);
  const Journey journey = is_open ? approach(world, unit, *shelter, 3 * arms_reach) : Journey::stuck;
  if (journey == Journey::under_way || unit.is_gone()) return;
  if (journey == Journey::stuck) return finish_order(world, unit);
  give_order(world, unit, {.verb = Verb::stop}, false);
  world.tell(Happening::entered, unit, shelter);
  jump_to(world, unit, shelter->position, shelter->id);
  shelter->passengers.push_back(unit.id);
}

Refusal unload(World& world, Thing& shelter, std::optional<int> passenger) {
  if (shelter.row().shelters == 0) return Refusal::unable;
  if (shelter.passengers.empty()) return Refusal::nobody_inside;
  if (passenger && std::count(shelter.passengers.begin(), shelter.passengers.end(), *passenger) == 0)
    return Refusal::bad_target;
  const auto left = std::erase_if(shelter.passengers, [&](int id) {
    Thing& unit = *world.find(id);
    const std::vector<Vec2> doors = free_doors(world, shelter, unit.row().radius);
    if (passenger.value_or(id) != id || doors.empty()) return false;
    jump_to(world, unit, doors.front(), 0);
    world.tell(Happening::unloaded, unit, &shelter);
    return true;
  });
  return left > 0 ? Refusal::none : Refusal::no_room;
}

void release_the_unsheltered(World& world) {
  for (Thing& unit : world.state().things) {
    if (!unit.is_passenger() || world.find(unit.inside)) continue;
    jump_to(world, unit, room_near(world, unit, unit.position, 1).value_or(unit.position), 0);
    world.tell(Happening::unloaded, unit);
  }
}

}  // namespace quarters::outpost
