#include "games/outpost/sim/fate.hpp"

#include "games/outpost/sim/economy/accounts.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"

namespace quarters::outpost {
namespace {

void put_out(World& world, int player) {
  if (!std::exchange(world.state().players[player].out, true))
    world.tell({.what = Happening::player_out, .player = player});
}

template <class Counts>
std::optional<int> first_left(const State& state, Counts counts) {
  for (int player = 0; player < std::ssize(state.players); ++player) {
    if (!state.players[player].out && counts(player)) return player;
  }
  return std::nullopt;
}

bool has_rivals(const State& state) {
  return std::any_of(state.players.begin(), state.players.end(),
                     [](const Player& player) { return !player.is_friend_of(0); });
}

// A player that only the mission moves may have nothing on the map between its waves.
bool is_a_prop(const World& world, int player) {
  return world.seat(player).control == Control::none && world.mission().decides_victory();
}

void find_who_is_out(World& world) {
  const State& state = world.state();
  if (state.players.size() == 1) return;
  std::array<bool, most_players> holds_on{};
  for (const Thing& thing : state.things) {
    prefetch_head_after(thing, state.things);
    if (thing.player == nobody) continue;
    const Role vital = state.players[thing.player].began_with_building ? Role::building : Role::unit;
    // A unit lives on in the building that it has become.
    if (thing.row().role == vital || thing.row().grows == Growth::from_builder) holds_on[thing.player] = true;
  }
  for (int player = 0; player < std::ssize(state.players); ++player) {
    if (!holds_on[player] && !is_a_prop(world, player)) put_out(world, player);
  }
}

void find_who_has_won(World& world) {
  State& state = world.state();
  if (state.over) return;
  if (world.mission().decides_victory()) {
    const auto plays_it = [&](int player) {
      return state.players[0].is_friend_of(player) && !is_a_prop(world, player);
    };
    if (!first_left(state, plays_it)) end_mission(world, false);
    return;
  }
  const std::optional<int> first = first_left(state, [](int /*player*/) { return true; });
  const auto is_its_rival = [&](int player) { return !state.players[player].is_friend_of(*first); };
  state.over = !first || (has_rivals(state) && !first_left(state, is_its_rival));
  if (state.over) state.winner = first;
}

// While the others play on, nothing of a player that is out stays in their way.
void follow_up_defeats(World& world) {
  State& state = world.state();
  find_who_has_won(world);
  const auto is_out = [](const Player& player) { return player.out; };
  if (state.over || std::none_of(state.players.begin(), state.players.end(), is_out)) return;
  for (Thing& thing : state.things) {
    if (thing.player != nobody && state.players[thing.player].out) thing.hp = 0;
  }
  world.remove_the_gone();
}

}  // namespace

Status status_of(const State& state, int player) {
  if (state.players[player].out) return Status::lost;
  return state.winner && state.players[player].is_friend_of(*state.winner) ? Status::won : Status::playing;
}

void settle_losses(World& world) {
  if (!world.remove_the_gone()) return;
  if (release_the_unsheltered(world)) world.remove_the_gone();
  if (!world.state().over) find_who_is_out(world);
  follow_up_defeats(world);
  count_supply(world.state());
}

void surrender(World& world, int player) {
  world.state().players[player].surrendered = true;
  world.tell({.what = Happening::surrendered, .player = player});
  put_out(world, player);
  follow_up_defeats(world);
  count_supply(world.state());
}

void end_mission(World& world, bool is_won) {
  State& state = world.state();
  if (state.over) return;
  for (int player = 0; player < std::ssize(state.players); ++player) {
    if (state.players[0].is_friend_of(player) != is_won) state.players[player].out = true;
  }
  state.over = true;
  state.winner = first_left(state, [](int /*player*/) { return true; });
}

}  // namespace quarters::outpost
