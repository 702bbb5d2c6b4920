#include "games/outpost/sim/economy/training.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/fields.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/orders.hpp"

namespace quarters::outpost {
namespace {

Order order_for_rally(const World& world, const Thing& unit, const Rally& rally) {
  const Knowledge known = Knowledge::behind(world, unit.player, rally.by_sight);
  const Thing* target = known.find(rally.target);
  if (target && target->cover != 0) target = known.find(target->cover);
  if (target) {
    const Kind& kind = target->row();
    const bool is_ours = target->player == unit.player;
    const bool yields =
        kind.is_resource() ? kind.yields == Resource::minerals : is_ours && target->under != 0;
    if (yields && unit.row().load > 0)
      return {
          .verb = Verb::gather, .target = target->id, .place = target->position, .by_sight = rally.by_sight};
    if (is_ours && target->done && can_board(unit.row(), kind) && has_room_for(world, *target, unit.row()))
      return {Verb::enter, target->id, target->position};
  }
  Order order{Verb::move, 0, target ? target->position : rally.place};
  world.each_unit_near(square_round(order.place, 6), [&](const Thing& other) {
    if (other.settled_at == order.place) ++order.crowd;
  });
  return order;
}

// The building itself, or the source of a field to which it summons its units.
const Thing& gate_of(const World& world, const Thing& building) {
  const std::optional<Rally>& rally = building.works->rally;
  const Thing* gate = &building;
  if (!building.row().summons || !rally) return *gate;
  for (const Thing& source : world.state().things) {
    if (source.player == building.player && is_a_source(source) &&
        source.row().faction == building.row().faction &&
        distance(source.position, rally->place) < distance(gate->position, rally->place))
      gate = &source;
  }
  return *gate;
}

// Returns whether there was room for the unit.
bool release(World& world, Thing& building, const Kind& kind) {
  const std::optional<Rally>& rally = building.works->rally;
  const Thing* gate = &gate_of(world, building);
  std::vector<Vec2> doors =
      kind.flies ? std::vector{gate->position} : free_doors(world, *gate, kind.radius, rally);
  if (doors.empty() && gate != &building) doors = free_doors(world, *(gate = &building), kind.radius, rally);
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

std::vector<Vec2> free_doors(const World& world, const Thing& building, double radius,
                             const std::optional<Rally>& rally) {
  const Rect box = building.box();
  const Vec2 towards = rally ? rally->place : Vec2{building.position.x, box.bottom() + 1};
  std::vector<Vec2> doors = places_beside(world.grid(), box, radius, towards);
  std::erase_if(doors, [&](Vec2 door) { return is_taken(world, door, radius, 1); });
  const auto ground_at = [&](Vec2 door) {
    const int region = world.region_at(door);
    const bool leads_to_rally = rally && region == world.region_at(towards);
    return leads_to_rally ? std::numeric_limits<int>::max() : world.navigator().regions().tiles_in(region);
  };
  std::stable_sort(doors.begin(), doors.end(), [&](Vec2 a, Vec2 b) {
    return ground_at(a) != ground_at(b) ? ground_at(a) > ground_at(b)
                                        : distance(a, towards) < distance(b, towards);
  });
  return doors;
}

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
