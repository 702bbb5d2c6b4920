#include <gtest/gtest.h>

#include "support/slow_build.hpp"
#include "support/sparring/games.hpp"

namespace quarters::outpost::sparring {
namespace {

void expect_a_persons_pace(const Game& game) {
  const std::vector<Tally>& spans = game.bout.sim.player(game.seat).habits.spans;
  for (std::size_t first = 0; first + 6 <= spans.size(); ++first) {
    Tally minute;
    for (std::size_t index = first; index < first + 6; ++index) minute += spans[index];
    EXPECT_LE(minute.commands, most_commands_a_minute);
  }
}

// A strategy that a change to the rules has broken would flatter the computer in the benchmark. Even `easy`
// holds one now and then, so each has two tries: on a built-in map and on a random one.
TEST(OutpostSparring, EachStrategyBeatsEasyAtAPersonsPace) {
  int seed = 0;
  for (const Strategy& strategy : strategies()) {
    SCOPED_TRACE(strategy.name);
    if (test::is_slow_build) {
      Game game(strategy, Control::easy, ++seed, default_map);
      game.play_for(1);
      EXPECT_GT(game.bout.sim.player(game.seat).mined, 200);
      continue;
    }
    const auto wins_on = [&](std::string_view map) {
      Game game(strategy, Control::easy, seed, map);
      const Status status = game.play_for(15);
      expect_a_persons_pace(game);
      return status == Status::won;
    };
    const bool is_even = ++seed % 2 == 0;
    EXPECT_TRUE(wins_on(is_even ? default_map : random_map_name) ||
                wins_on(is_even ? random_map_name : default_map));
  }
}

}  // namespace
}  // namespace quarters::outpost::sparring
