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

inline Setup equal_match_setup(int strength, int seed, int boards = 2) {
  Setup setup = match_setup(strength, seed);
  setup.seats.assign(static_cast<std::size_t>(boards), strength);
  return setup;
}

// Bots in every seat of a bare sim, since a run keeps a computer's refusals to itself.
class Table {
 public:
  explicit Table(const Setup& setup) : sim_(setup) {
    for (int seat = 0; seat < sim_.players(); ++seat) bots_.emplace_back(setup, seat);
  }

  const Sim& sim() const { return sim_; }

  Report<Event> step() {
    Report<Event> report;
    for (int seat = 0; seat < sim_.players(); ++seat) {
      for (const Command& command : bots_[seat].think(sim_)) sim_.apply(seat, command, report);
    }
    for (int seat = 0; seat < sim_.players(); ++seat) {
      for (const Command& command : sim_.owed(seat)) sim_.apply(seat, command, report);
    }
    sim_.step(report);
    return report;
  }

  const State& play(int ticks) {
    while (!sim_.result().over && sim_.state().ticks < ticks) step();
    return sim_.state();
  }

 private:
  Sim sim_;
  std::vector<Bot> bots_;
};

}  // namespace quarters::blocks::trials
