#pragma once

#include "games/blocks/sim/state.hpp"
#include "games/blocks/training/drill_maker.hpp"
#include "games/blocks/training/step.hpp"

namespace quarters::blocks {

// Makes a perfect-clear drill a little at a time: four rows that were begun with pieces from bags, and the
// pieces that follow in those bags, with one to spare in the hold.
class ClearMaker final : public DrillMaker {
 public:
  static constexpr int fewest_pieces = 3;
  static constexpr int most_pieces = 6;

  // `pieces` are left to place. The same seed gives the same drill.
  ClearMaker(int pieces, std::int64_t seed);

 private:
  // Puts at most one position to the solver.
  std::optional<Setup> search() override;

  int pieces_;
  std::int64_t seed_;
  Random random_;
};

// The pieces that it takes to fill the four lowest rows of the setup's board.
int pieces_to_clear(const Setup& setup);

// Nothing if the solver finds no perfect clear from there.
std::optional<DrillStep> way_to_clear(const Setup& setup, const Player& player, int most_positions = 100'000);

}  // namespace quarters::blocks
