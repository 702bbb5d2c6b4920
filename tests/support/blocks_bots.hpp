#pragma once

#include "games/blocks/bot/bot.hpp"
#include "runner/run_of.hpp"

namespace quarters::blocks::trials {

inline constexpr int bot_tick_limit = 1'000'000;

// Bots play every seat until the game ends, the first has so many lines, or the ticks run out.
inline State played_by_bots(const Setup& setup, int lines = bot_tick_limit) {
  RunOf<Sim, Bot> run(setup);
  run.seat_bots();
  while (!run.over() && run.sim().player().lines < lines && run.tick() < bot_tick_limit) run.advance(1);
  return run.sim().state();
}

inline Setup solo_setup(Rules rules, int seed, int level = 1) {
  Setup setup;
  setup.rules = rules;
  setup.seed = seed;
  setup.level = level;
  return setup;
}

// A bot in seat 0 against the one below it.
inline Setup match_setup(int strength, int seed) {
  Setup setup = solo_setup(Rules::modern, seed);
  setup.mode = Mode::versus;
  setup.seats = {strength, strength - 1};
  return setup;
}

}  // namespace quarters::blocks::trials
