#include "games/outpost/sim/economy/training.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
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
    if (is_ours && target->done && unit.row().infantry && !is_full(*target))
      return {Verb::enter, target->id, target->position};
  }
  Order order{Verb::move, 0, target ? target->position : rally.place};
  world.each_unit_near(square_round(order.place, 6), [&](const Thing& other) {
    if (other.settled_at == order.place) ++order.crowd;
  });
  return order;
}

void release(World& world, Thing& building, const Kind& kind) {
  const std::vector<Vec2> doors = free_doors(world, building, kind.radius);
  if (doors.empty() || world.is_full()) return;
  building.queue.erase(building.queue.begin());
  building.progress = 0;
  Thing& unit = world.add(kind.id, building.player, doors.front());
  const Vec2 outwards = normalized(unit.position - building.box().nearest_to(unit.position));
  unit.face(unit.position + outwards);
  if (building.rally) {
    give_order(world, unit, order_for_rally(world, unit, *building.rally), false);
  } else if (doors.size() <= 3) {
    // Otherwise a building would be shut in by its own idle units.
    unit.post = unit.position + outwards * 2;
  }
  ++world.state().players[unit.player].units_trained;
  world.tell(Happening::trained, unit, &building);
}

}  // namespace

std::vector<Vec2> free_doors(const World& world, const Thing& building, double radius) {
  const Rect box = building.box();
  const Vec2 towards = building.rally ? building.rally->place : Vec2{building.position.x, box.bottom() + 1};
  std::vector<Vec2> doors = places_beside(world.grid(), box, radius, towards);
  std::erase_if(doors, [&](Vec2 door) { return is_taken(world, door, radius, 1); });
  const auto ground_at = [&](Vec2 door) {
    const int region = world.region_at(door);
    const bool leads_to_rally = building.rally && region == world.region_at(towards);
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
  if (kind.from != trainer.kind) return Refusal::unable;
  if (!trainer.done) return Refusal::unfinished;
  if (static_cast<int>(trainer.queue.size()) >= table().longest_queue) return Refusal::queue_full;
  return check_means(world, player, kind);
}

void train(World& world, Thing& building) {
  if (building.queue.empty()) return;
  const Kind& kind = kind_of(building.queue[0]);
  if (building.progress == 0) {
    Player& player = world.state().players[building.player];
    if (player.supply + kind.supply > player.supply_cap) return;
    player.supply += kind.supply;
  }
  building.progress = std::min(building.progress + 1, kind.ticks);
  if (building.progress == kind.ticks) release(world, building, kind);
}

}  // namespace quarters::outpost
