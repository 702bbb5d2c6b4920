#include "games/outpost/sim/habits.hpp"

#include "games/outpost/sim/state.hpp"

namespace quarters::outpost {
namespace {

// Units of a kind share a line if they are begun within this of its first.
constexpr int ticks_a_batch = 45 * game_info.ticks_per_second;

bool waits_for_supply(const Player& player, const Thing& building) {
  const std::vector<KindId>& queue = building.works->queue;
  for (std::size_t place = 0; place < static_cast<std::size_t>(building.row().at_once); ++place) {
    if (place == queue.size()) return player.supply >= player.supply_cap;
    const int needed = queue[place]->supply;
    if (building.progress_at(place) == 0 && needed > 0 && player.supply + needed > player.supply_cap)
      return true;
  }
  return false;
}

}  // namespace

Tally& Tally::operator+=(const Tally& other) {
  for (const auto figure : {&Tally::seconds, &Tally::commands, &Tally::idle, &Tally::short_of_supply})
    this->*figure = std::min(this->*figure + other.*figure, most_in_the_bank);
  return *this;
}

void Tally::describe(Fields& fields) {
  fields.sparse("seconds", seconds, any_count);
  fields.sparse("commands", commands, any_count);
  fields.sparse("idle", idle, any_count);
  fields.sparse("short_of_supply", short_of_supply, any_count);
}

void Purchase::describe(Fields& fields) {
  fields.required("tick", tick, any_count);
  fields.required("supply", supply, any_count);
  fields.required("kind", kind);
  fields.sparse("upgrade", upgrade);
  fields.required("count", count, between(1, most_ids));
}

Tally Habits::total() const {
  Tally all = lately;
  for (const Tally& span : spans) all += span;
  return all;
}

void Habits::describe(Fields& fields) {
  fields.sparse("spans", spans, sized(0, History::most_samples));
  fields.sparse("lately", lately);
  fields.sparse("build_order", build_order, sized(0, most_purchases));
}

void note_purchase(State& state, int player, KindId kind, std::optional<UpgradeId> upgrade) {
  std::vector<Purchase>& order = state.players[player].habits.build_order;
  if (kind->job == Job::worker) return;
  for (auto line = order.rbegin(); line != order.rend() && state.tick - line->tick < ticks_a_batch; ++line) {
    if (line->kind != kind || !kind->is_unit()) continue;
    line->count = std::min(line->count + 1, most_ids);
    return;
  }
  if (order.size() < Habits::most_purchases)
    order.push_back({state.tick, state.players[player].supply, kind, upgrade});
}

void strike_purchase(State& state, int player, KindId kind, std::optional<UpgradeId> upgrade) {
  std::vector<Purchase>& order = state.players[player].habits.build_order;
  // What is cancelled may have come too late for a full list.
  if (order.size() == Habits::most_purchases) return;
  const auto line = std::find_if(order.rbegin(), order.rend(), [&](const Purchase& each) {
    return each.kind == kind && each.upgrade == upgrade;
  });
  if (line != order.rend() && --line->count == 0) order.erase(std::next(line).base());
}

void watch_habits(State& state) {
  if (state.tick % game_info.ticks_per_second != 0) return;
  std::array<Tally, most_players> seen{};
  for (const Thing& thing : state.things) {
    if (thing.player == nobody) continue;
    const Kind& kind = thing.row();
    const Player& player = state.players[thing.player];
    if (kind.load > 0 && thing.orders.empty() && thing.inside == 0 && thing.foe == 0)
      ++seen[thing.player].idle;
    // At the limit, no building would help.
    if (kind.trains && thing.is_working() && player.supply_cap < state.rules->most_supply &&
        waits_for_supply(player, thing))
      seen[thing.player].short_of_supply = 1;
  }
  for (std::size_t index = 0; index < state.players.size(); ++index) {
    seen[index].seconds = 1;
    if (!state.players[index].out) state.players[index].habits.lately += seen[index];
  }
}

}  // namespace quarters::outpost
