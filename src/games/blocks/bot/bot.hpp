#pragma once

#include <vector>

#include "games/blocks/bot/beam.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

// Steers each piece to the place that it has chosen: a stroke at a time, so that it can be watched, and
// faster only where gravity would take that place out of reach.
class Bot {
 public:
  Bot(const Setup& setup, int player);

  static bool plays(const Setup& setup, int player) { return setup.strength_of(player) > 0; }
  std::vector<Command> think(const Sim& sim);
  void describe(Fields& fields);

 private:
  class Hand;

  void take_up_piece(Hand& hand, const Sim& sim);
  void aim(Hand& hand, const bot::Skill& skill);
  void steer(Hand& hand, int fewest_strokes);
  bool can_wait(const Hand& hand) const;
  void put_off_lock(Hand& hand) const;

  int seat_;
  bot::Skill skill_;
  bot::Target target_;
  // The number of pieces that had locked when it chose the target.
  int aimed_after_ = -1;
  // The round of a match in which it chose it.
  int round_ = 0;
  int stroke_at_ = 0;
  int drop_at_ = 0;
};

}  // namespace quarters::blocks
