#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

TEST(OutpostSnapshots, ManyThatAreUnsoundDoNotHoldUpASeek) {
  std::string snapshots;
  for (int tick = 1; tick <= 20; ++tick) {
    snapshots += format(R"({}{{"tick": {}, "commands": 0, "rules": "older", "state": "AAAA"}})",
                        tick > 1 ? "," : "", tick);
  }
  const auto run = test::open_as<Match>(format(
      R"({{"replay": 1, "setup": {{"game": "outpost", "terrain": [".."], "players": [{{}}],
          "things": [{{"kind": "worker", "x": 1, "y": 0.5}}]}}, "ticks": 20, "snapshots": [{}]}})",
      snapshots));
  // Each is a slice of work of its own.
  for (int slice = 0; slice < 20; ++slice) EXPECT_FALSE(run->seek(20, [] { return false; }));
  EXPECT_EQ(run->tick(), 0);
  EXPECT_TRUE(run->seek(20));
  EXPECT_FALSE(run->leans_on_snapshots());
}

TEST(OutpostSnapshots, ARunThatForgoesThemPlaysTheSameAndCanStillBeWrittenAndSought) {
  const auto play = [](bool forgoes) {
    auto run =
        test::open_as<Match>(R"({"game": "outpost", "seed": 1, "terrain": ["........"], "players": [{}],
                                        "things": [{"kind": "worker", "x": 1, "y": 0.5}]})");
    if (forgoes) run->forgo_keeping();
    run->give({.verb = Verb::patrol, .units = {1}, .place = {7, 0.5}});
    run->advance(40 * seconds);
    return run;
  };
  const auto kept = play(false);
  const auto bare = play(true);
  EXPECT_EQ(bare->hash(), kept->hash());
  EXPECT_EQ(bare->replay(), kept->replay(true));
  EXPECT_NE(bare->replay(), kept->replay());
  ASSERT_TRUE(bare->seek(500) && kept->seek(500));
  EXPECT_EQ(bare->hash(), kept->hash());
}

TEST(OutpostSnapshots, ARememberedShelterCannotHoldPassengers) {
  Scene scene(40, 10);
  scene.setup.fog = true;
  const int bunker = scene.put("bunker", 5.5, 5);
  State state = scene.sim().state();
  state.sights[0].remembered.emplace_back(scene[bunker]).hold.edit().passengers.push_back(99);
  EXPECT_THAT(test::error_of([&] { return Sim(scene.run().setup(), state); }),
              testing::HasSubstr("cannot be remembered"));
}

}  // namespace
}  // namespace quarters::outpost::scenes
