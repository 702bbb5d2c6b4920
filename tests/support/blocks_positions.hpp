#pragma once

#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks::trials {

// Ragged, with caves and overhangs, and mostly low.
inline Setup random_position(Random& random) {
  Setup setup;
  setup.rules = random.below(5) == 0 ? Rules::classic : Rules::modern;
  setup.queue = random.below(4) == 0 ? 'T' : kind_letters[random.below(kind_letters.size())];
  const int percent_filled = random.between(15, 65);
  for (int rows = random.between(0, random.below(4) == 0 ? Well::height : 12); rows > 0; --rows) {
    std::string& row = setup.board.emplace_back(Well::width, Well::empty);
    for (char& cell : row) cell = random.below(100) < percent_filled ? Well::garbage : Well::empty;
  }
  return setup;
}

// At times the piece is already down in the stack.
inline Sim after_random_moves(const Setup& setup, Random& random) {
  Sim sim(setup);
  Report<Event> unheard;
  for (int moves = random.below(4) == 0 ? random.below(40) : 0; moves > 0; --moves)
    sim.apply(0, {std::array{Verb::down, Verb::down, Verb::left, Verb::right, Verb::cw}[random.below(5)]},
              unheard);
  return sim;
}

}  // namespace quarters::blocks::trials
