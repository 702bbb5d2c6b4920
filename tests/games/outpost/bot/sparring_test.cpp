#include <gtest/gtest.h>

#include "support/slow_build.hpp"
#include "support/sparring/games.hpp"

namespace quarters::outpost::sparring {
namespace {

// A strategy that a change to the rules has broken would flatter the computer in the benchmark.
TEST(OutpostSparring, EachStrategyBeatsEasyAtAPersonsPace) {
  int seed = 0;
  for (const Strategy& strategy : strategies()) {
    SCOPED_TRACE(strategy.name);
    ++seed;
    Game game(strategy, Control::easy, seed,
              seed % 3 == 0 && !test::is_slow_build ? random_map_name : "dustbowl");
    if (test::is_slow_build) {
      game.play_for(1);
      EXPECT_GT(game.bout.sim.player(game.seat).mined, 200);
      continue;
    }
    EXPECT_EQ(game.play_for(15), Status::won);
    const std::vector<Tally>& spans = game.bout.sim.player(game.seat).habits.spans;
    for (std::size_t first = 0; first + 6 <= spans.size(); ++first) {
      Tally minute;
      for (std::size_t index = first; index < first + 6; ++index) minute += spans[index];
      EXPECT_LE(minute.commands, most_commands_a_minute);
    }
  }
}

}  // namespace
}  // namespace quarters::outpost::sparring
