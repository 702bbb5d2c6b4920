#include "games/blocks/play/standings.hpp"

namespace quarters::blocks {

Standing standing_in(const Sim& sim, int seat) {
  if (const std::optional<Match>& match = sim.state().match)
    return match->standings[static_cast<std::size_t>(seat)];
  const Status status = sim.player(seat).status;
  if (status == Status::playing) return {};
  const bool is_beaten = sim.players() == 2 && sim.player(1 - seat).status == Status::won;
  return {.wins = status == Status::won ? 1 : 0, .place = is_beaten ? 2 : 1};
}

int boards_left(const Sim& sim) {
  const std::vector<Player>& players = sim.state().players;
  return static_cast<int>(std::count_if(players.begin(), players.end(),
                                        [](const Player& player) { return player.status != Status::lost; }));
}

std::optional<int> target_of(const Sim& sim, int seat) {
  const Player& player = sim.player(seat);
  if (!player.fight || player.status != Status::playing) return std::nullopt;
  return player.fight->target;
}

std::optional<int> knocked_out_by(const Sim& sim, int seat) {
  const Player& player = sim.player(seat);
  if (!player.fight || player.status != Status::lost || player.forfeit) return std::nullopt;
  return player.fight->last_attacker;
}

int ticks_of_round(const Sim& sim) {
  const State& state = sim.state();
  int began = 0;
  // A board that has forfeited stays in its last round.
  for (const Player& player : state.players)
    began = std::max(began, player.fight ? player.fight->round_began : 0);
  const std::optional<int> next = state.match ? state.match->next_round_at : std::nullopt;
  return (next ? *next - ticks_between_rounds : state.ticks) - began;
}

int count_to_next_round(const Sim& sim) {
  const std::optional<Match>& match = sim.state().match;
  if (!match || match->is_over || !match->next_round_at) return 0;
  return (*match->next_round_at - sim.state().ticks + ticks_per_second - 1) / ticks_per_second;
}

std::optional<int> round_winner(const Sim& sim) {
  for (int seat = 0; seat < sim.players(); ++seat) {
    if (standing_in(sim, seat).place == 1 && sim.player(seat).status != Status::lost) return seat;
  }
  return std::nullopt;
}

std::optional<int> match_winner(const Sim& sim) {
  const std::optional<Match>& match = sim.state().match;
  return match ? match->winner : round_winner(sim);
}

std::optional<int> final_place(const Sim& sim, int seat) {
  if (sim.setup().rounds == 1) {
    const int place = standing_in(sim, seat).place;
    return place > 0 ? std::optional(place) : std::nullopt;
  }
  if (!sim.result().over) return std::nullopt;
  const auto rank = [&](int each) {
    const Standing standing = standing_in(sim, each);
    return std::tuple(match_winner(sim) != each, -standing.wins, standing.place);
  };
  int place = 1;
  for (int other = 0; other < sim.players(); ++other) place += rank(other) < rank(seat) ? 1 : 0;
  return place;
}

Heat heat_of(const Sim& sim) {
  const Setup& setup = sim.setup();
  if (!setup.is_match() || !setup.is_on(Setting::margin)) return Heat::calm;
  const int ticks = ticks_of_round(sim);
  if (is_sudden_death(setup, ticks)) return Heat::sudden_death;
  return ticks >= setup.setting(Setting::margin) * ticks_per_second ? Heat::growing : Heat::calm;
}

}  // namespace quarters::blocks
