#include "games/outpost/sim/economy/obey_building.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/economy/construction.hpp"
#include "games/outpost/sim/economy/research.hpp"
#include "games/outpost/sim/economy/training.hpp"
#include "games/outpost/sim/fate.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"

namespace quarters::outpost {
namespace {

Verdict set_rally(const World& world, Thing& building, const Command& command) {
  if (!building.row().trains && building.row().shelters == 0) return {Refusal::unable, building.id};
  if (!command.target) {
    building.works.edit().rally = Rally{command.place};
    return {};
  }
  const Thing* target = Knowledge::behind(world, building.player, command.by_sight).find(*command.target);
  if (!target || target->is_hidden_from(building.player)) return {Refusal::no_such_thing, *command.target};
  // A rally point does not follow an enemy.
  building.works.edit().rally =
      Rally{target->position, target->is_enemy_of(building.player) ? 0 : target->id, command.by_sight};
  return {};
}

Refusal cancel(World& world, Thing& building, const Command& command) {
  Player& player = world.state().players[building.player];
  const std::vector<KindId>& queue = building.works->queue;
  if (command.upgrade || (building.done && queue.empty() && !command.index)) {
    const auto& research = building.works->research;
    if (!research || command.upgrade.value_or(research->upgrade) != research->upgrade)
      return Refusal::nothing_to_cancel;
    credit(player, player.next_level_of(research->upgrade).cost);
    strike_purchase(world.state(), building.player, building.kind, research->upgrade);
    building.works.edit().research.reset();
  } else if (!building.done && !command.index) {
    strike_purchase(world.state(), building.player, building.kind);
    give_up_building(world, building);
  } else {
    const int index = command.index.value_or(static_cast<int>(queue.size()) - 1);
    if (index < 0 || index >= std::ssize(queue)) return Refusal::nothing_to_cancel;
    credit(player, kind_of(queue[index]).cost());
    if (building.progress_at(index) > 0) strike_purchase(world.state(), building.player, queue[index]);
    take_from_queue(building, index);
    count_supply(world.state());
  }
  return Refusal::none;
}

}  // namespace

Verdict order_building(World& world, int player, const Command& command) {
  const int id = command.building;
  const Refusal ownership = check_owner(Knowledge::behind(world, player, command.by_sight), player, id);
  if (ownership != Refusal::none) return {ownership, id};
  const UpgradeId upgrade = command.upgrade.value_or(UpgradeId{});
  const Refusal refusal = command.verb == Verb::train
                              ? check_training(world, player, id, kind_of(command.kind))
                          : command.verb == Verb::research ? check_research(world, player, id, upgrade)
                                                           : check_building(world, player, id);
  const bool is_a_transport = command.verb == Verb::unload && world.find(id)->row().carries > 0;
  if (refusal != Refusal::none && !is_a_transport) return {refusal, id};
  Thing& building = *world.find(id);
  Player& owner = world.state().players[player];
  switch (command.verb) {
    case Verb::rally: return set_rally(world, building, command);
    case Verb::cancel: return {cancel(world, building, command), id};
    case Verb::unload: {
      const Refusal why = unload(world, building, command.target);
      return {why, why == Refusal::bad_target ? command.target.value_or(id) : id};
    }
    case Verb::research:
      charge(owner, owner.next_level_of(upgrade).cost);
      note_purchase(world.state(), player, building.kind, upgrade);
      building.works.edit().research = Research{upgrade};
      return {};
    default:
      charge(owner, kind_of(command.kind).cost());
      building.works.edit().queue.push_back(command.kind);
      return {};
  }
}

}  // namespace quarters::outpost
