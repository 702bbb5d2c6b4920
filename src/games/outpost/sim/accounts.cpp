#include "games/outpost/sim/accounts.hpp"

namespace quarters::outpost {
namespace {

void find_who_is_out(State& state) {
  if (state.players.size() == 1) return;
  std::array<bool, most_players> holds_on{};
  for (const Thing& thing : state.things) {
    if (thing.player == nobody) continue;
    const Role vital = state.players[thing.player].began_with_building ? Role::building : Role::unit;
    if (thing.row().role == vital) holds_on[thing.player] = true;
  }
  std::vector<int> left;
  for (std::size_t index = 0; index < state.players.size(); ++index) {
    Player& player = state.players[index];
    player.out = player.out || !holds_on[index];
    if (!player.out) left.push_back(static_cast<int>(index));
  }
  state.over = left.size() <= 1;
  if (left.size() == 1) state.winner = left[0];
}

}  // namespace

Refusal check_means(const State& state, int player, const Kind& kind) {
  const Player& purse = state.players[player];
  if (purse.out) return Refusal::player_is_out;
  const auto is_needed = [&](const Thing& thing) {
    return thing.player == player && thing.done && thing.kind == kind.needs;
  };
  if (kind.needs && std::none_of(state.things.begin(), state.things.end(), is_needed))
    return Refusal::needs_building;
  if (purse.minerals < kind.minerals) return Refusal::too_few_minerals;
  return purse.gas < kind.gas ? Refusal::too_little_gas : Refusal::none;
}

void pay_for(Player& player, const Kind& kind) {
  player.minerals -= kind.minerals;
  player.gas -= kind.gas;
}

void refund(Player& player, const Kind& kind) {
  credit_minerals(player, kind.minerals);
  player.gas += kind.gas;
}

void credit_minerals(Player& player, int minerals) {
  player.minerals = std::min(player.minerals + minerals, most_in_the_bank);
}

void count_supply(State& state) {
  for (Player& player : state.players) player.supply = player.supply_cap = 0;
  for (const Thing& thing : state.things) {
    if (thing.player == nobody || !thing.done) continue;
    Player& player = state.players[thing.player];
    player.supply += thing.row().supply;
    if (!thing.queue.empty() && thing.progress > 0) player.supply += kind_of(thing.queue[0]).supply;
    player.supply_cap = std::min(player.supply_cap + thing.row().provides, table().most_supply);
  }
}

void settle_losses(World& world) {
  if (world.remove_the_gone()) find_who_is_out(world.state());
  count_supply(world.state());
}

}  // namespace quarters::outpost
