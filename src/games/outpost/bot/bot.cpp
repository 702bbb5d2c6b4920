#include "games/outpost/bot/bot.hpp"

#include "games/outpost/bot/economy.hpp"

namespace quarters::outpost {

Bot::Bot(const Setup& setup, int player)
    : player_(player),
      temper_(temper_of(setup.players[player].control)),
      random_(setup.seed * most_players + player) {}

std::vector<Command> Bot::think(const Sim& sim) {
  std::vector<Command> commands;
  if (sim.state().tick % temper_.ticks_between_thoughts != 0 || sim.player(player_).out) return commands;
  const Survey survey(sim, player_);
  army_.think(survey, temper_, commands);
  run_economy(survey, temper_, random_, commands);
  return commands;
}

void Bot::describe(Fields& fields) {
  fields.required("random", random_);
  fields.required("army", army_);
}

}  // namespace quarters::outpost
