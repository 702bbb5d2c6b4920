#include "games/outpost/sim/economy/accounts.hpp"

namespace quarters::outpost {
namespace {

void halve(History& history, std::vector<Tally>& spans) {
  const std::size_t half = history.income.size() / 2;
  for (std::size_t index = 0; index < half; ++index) {
    history.income[index] = (history.income[2 * index] + history.income[2 * index + 1]) / 2;
    history.army[index] = history.army[2 * index + 1];
    spans[index] = spans[2 * index];
    spans[index] += spans[2 * index + 1];
  }
  spans.resize(half);
  history.income.resize(half);
  history.army.resize(half);
}

}  // namespace

Refusal check_funds(const Player& player, Cost cost) {
  if (player.minerals < cost.minerals) return Refusal::too_few_minerals;
  return player.gas < cost.gas ? Refusal::too_little_gas : Refusal::none;
}

Refusal check_means(const World& world, int player, const Kind& kind) {
  const State& state = world.state();
  if (state.players[player].out) return Refusal::player_is_out;
  if (world.seat(player).bans(kind.id)) return Refusal::banned;
  const auto is_needed = [&](const Thing& thing) {
    return thing.player == player && thing.done && thing.row().is_a(kind.needs);
  };
  if (kind.needs && std::none_of(state.things.begin(), state.things.end(), is_needed))
    return Refusal::needs_building;
  const auto is_the_hero = [&](const Thing& thing) {
    const std::vector<KindId>& queue = thing.works->queue;
    return thing.player == player &&
           (thing.kind == kind.id || std::count(queue.begin(), queue.end(), kind.id) > 0);
  };
  if (kind.hero && std::any_of(state.things.begin(), state.things.end(), is_the_hero))
    return Refusal::only_one;
  return check_funds(state.players[player], kind.cost());
}

void charge(Player& player, Cost cost) {
  player.minerals -= cost.minerals;
  player.gas -= cost.gas;
}

void credit(Player& player, Cost amount) {
  player.minerals = std::min(player.minerals + amount.minerals, most_in_the_bank);
  player.gas = std::min(player.gas + amount.gas, most_in_the_bank);
}

void refund_the_unbegun(State& state, const Thing& building) {
  const std::vector<KindId>& queue = building.works->queue;
  for (std::size_t place = 0; place < queue.size(); ++place) {
    if (building.progress_at(place) == 0) credit(state.players[building.player], queue[place]->cost());
  }
}

void count_supply(State& state) {
  for (Player& player : state.players) player.supply = player.supply_cap = 0;
  for (const Thing& thing : state.things) {
    prefetch_head_after(thing, state.things);
    if (thing.player == nobody || !thing.done) continue;
    Player& player = state.players[thing.player];
    player.supply += thing.row().supply;
    for (std::size_t place = 0; thing.row().trains && place < thing.works->queue.size(); ++place)
      player.supply += thing.progress_at(place) > 0 ? thing.works->queue[place]->supply : 0;
    player.supply_cap = std::min(player.supply_cap + thing.row().provides, state.rules->most_supply);
  }
}

void record_history(State& state) {
  if (state.tick % state.sample_ticks != 0) return;
  constexpr int minute = 60 * game_info.ticks_per_second;
  for (Player& player : state.players) {
    History& history = player.history;
    const std::int64_t mined = player.mined - std::exchange(history.mined_before, player.mined);
    history.income.push_back(
        static_cast<int>(std::clamp<std::int64_t>(mined * minute / state.sample_ticks, 0, most_in_the_bank)));
    player.habits.spans.resize(history.army.size());
    player.habits.spans.push_back(std::exchange(player.habits.lately, {}));
    history.army.push_back(0);
  }
  for (const Thing& thing : state.things) {
    const Kind& kind = thing.row();
    if (!kind.is_unit() || kind.builds) continue;
    int& army = state.players[thing.player].history.army.back();
    army = std::min(army + kind.cost().total(), most_in_the_bank);
  }
  if (state.players[0].history.army.size() < History::most_samples) return;
  for (Player& player : state.players) halve(player.history, player.habits.spans);
  state.sample_ticks *= 2;
}

}  // namespace quarters::outpost
