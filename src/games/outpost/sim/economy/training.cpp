#include "games/outpost/sim/economy/training.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/fields.hpp"
#include "games/outpost/sim/economy/gathering.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/nearest.hpp"
#include "games/outpost/sim/orders.hpp"

namespace quarters::outpost {
namespace {

Order order_for_rally(World& world, const Thing& unit, const Rally& rally) {
  if (const std::optional<Order> order = gathering_at(world, unit, rally)) return *order;
  const Thing* target = Knowledge::behind(world, unit.player, rally.by_sight).find(rally.target);
  // It may have changed sides.
  if (target && target->is_enemy_of(unit.player)) target = nullptr;
  if (target && target->player == unit.player && target->done && can_board(unit.row(), target->row()) &&
      has_room_for(world, *target, unit.row()))
    return {Verb::enter, target->id, target->position};
  Order order{Verb::move, 0, target ? target->position : rally.place};
  world.each_unit_near(square_round(order.place, 6), [&](const Thing& other) {
    if (other.settled_at == order.place) ++order.crowd;
  });
  return order;
}

// The building itself, or the source of a field to which it summons its units: the shortest walk from the
// rally point.
const Thing& gate_of(const World& world, const Thing& building, const Kind& kind) {
  const std::optional<Rally>& rally = building.works->rally;
  if (!building.row().summons || !rally) return building;
  std::vector<const Thing*> gates{&building};
  for (const Thing& source : world.state().things) {
    if (source.player == building.player && is_a_source(source) &&
        source.row().faction == building.row().faction)
      gates.push_back(&source);
  }
  return *nearest_to(world.ground_known_to(building.player, kind), rally->place, gates);
}

// Returns whether there was room for the unit.
bool release(World& world, Thing& building, const Kind& kind) {
  const std::optional<Rally>& rally = building.works->rally;
  const Thing* gate = &gate_of(world, building, kind);
  std::vector<Vec2> doors = kind.flies ? std::vector{gate->position} : free_doors(world, *gate, kind, rally);
  if (doors.empty() && gate != &building) doors = free_doors(world, *(gate = &building), kind, rally);
  if (doors.empty() || world.is_full()) return false;
  Thing& unit = world.add(kind.id, building.player, doors.front());
  const Vec2 outwards =
      kind.flies ? Vec2{0, 1} : normalized(unit.position - gate->box().nearest_to(unit.position));
  unit.face(unit.position + outwards);
  if (rally) {
    give_order(world, unit, order_for_rally(world, unit, *rally), false);
  } else if (doors.size() <= 3) {
    // Otherwise a building would be shut in by its own idle units.
    unit.post = unit.position + outwards * 2;
  }
  ++world.state().players[unit.player].units_trained;
  world.tell(Happening::trained, unit, &building);
  return true;
}

}  // namespace

Refusal check_building(const World& world, int player, int building) {
  const Thing* thing = world.find(building);
  if (!thing) return Refusal::no_such_thing;
  if (thing->player != player) return Refusal::not_yours;
  return thing->row().is_building() ? Refusal::none : Refusal::not_a_building;
}

Refusal check_training(const World& world, int player, int building, const Kind& kind) {
  if (const Refusal refusal = check_building(world, player, building); refusal != Refusal::none)
    return refusal;
  const Thing& trainer = *world.find(building);
  if (!trainer.row().is_a(kind.from)) return Refusal::unable;
  if (!trainer.done) return Refusal::unfinished;
  if (!trainer.is_working()) return Refusal::unpowered;
  if (std::ssize(trainer.works->queue) >= queue_room(world.rules(), trainer.row()))
    return Refusal::queue_full;
  return check_means(world, player, kind);
}

void take_from_queue(Thing& building, std::size_t place) {
  Works& works = building.works.edit();
  works.queue.erase(works.queue.begin() + static_cast<int>(place));
  if (place == 0) building.progress = building.progress_at(1);
  const std::size_t spent = place == 0 ? 0 : place - 1;
  if (spent < works.beside.size()) works.beside.erase(works.beside.begin() + static_cast<int>(spent));
}

void train(World& world, Thing& building) {
  if (building.works->queue.empty()) return;
  Works& works = building.works.edit();
  Player& player = world.state().players[building.player];
  const std::size_t at_once = std::min<std::size_t>(building.row().at_once, works.queue.size());
  // At most one leaves in a tick, since the world has made room for no more.
  std::optional<std::size_t> ready;
  for (std::size_t place = 0; place < at_once; ++place) {
    const Kind& kind = *works.queue[place];
    if (building.progress_at(place) == 0) {
      if (kind.supply > 0 && player.supply + kind.supply > player.supply_cap) break;
      note_purchase(world.state(), building.player, kind.id);
      player.supply += kind.supply;
    }
    if (works.beside.size() < place) works.beside.resize(place);
    int& progress = place == 0 ? building.progress : works.beside[place - 1];
    progress = std::min(progress + 1, kind.ticks);
    if (progress == kind.ticks && !ready) ready = place;
  }
  if (!ready) return;
  const Kind& kind = *works.queue[*ready];
  if (!release(world, building, kind)) return;
  take_from_queue(building, *ready);
  if (kind.provides > 0) count_supply(world.state());
}

}  // namespace quarters::outpost
