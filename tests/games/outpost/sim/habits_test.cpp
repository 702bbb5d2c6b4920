#include <gmock/gmock.h>

#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

// Ids: 1 headquarters, 2 barracks, 3 academy, 4 minerals, 5 to 7 workers.
Scene camp() {
  Scene scene(30, 20);
  scene.put("headquarters", 10, 8.5);
  scene.put("barracks", 20, 8.5);
  scene.put("academy", 20.5, 15);
  scene.put("minerals", 3, 8.5);
  scene.put_block("worker", {9, 5}, {3, 1});
  scene.setup.players[0] = {.minerals = 5000, .gas = 1000};
  return scene;
}

std::vector<std::string> build_order_in(Scene& scene) {
  std::vector<std::string> lines;
  for (const Purchase& line : scene.player().habits.build_order) {
    lines.push_back(
        format("{} {} x{}", line.supply, line.upgrade ? (*line.upgrade)->name : line.kind->name, line.count));
  }
  return lines;
}

TEST(OutpostHabits, CountCommandsThatAreTakenAndIdleWorkers) {
  Scene scene = camp();
  scene.run().advance(5 * seconds);
  scene.aim(Verb::gather, {5, 6}, 4);
  EXPECT_NE(scene.aim(Verb::gather, {7}, 99), Refusal::none);
  scene.run().advance(20 * seconds);
  EXPECT_EQ(scene.player().habits.total(), (Tally{.seconds = 25, .commands = 1, .idle = 3 * 5 + 20}));
  EXPECT_EQ(scene.player().habits.spans[1], (Tally{.seconds = 10, .idle = 10}));
}

TEST(OutpostHabits, CountTheTimeInWhichOnlySupplyHoldsABuildingUp) {
  Scene scene = camp();
  scene.put_block("rifleman", {2, 15}, {6, 1});
  scene.run().advance(4 * seconds);
  EXPECT_EQ(scene.player().habits.total().short_of_supply, 0);
  scene.train(1, "worker");
  scene.run().advance(7 * seconds);
  EXPECT_EQ(scene.player().habits.total().short_of_supply, 7);
  scene.give({.verb = Verb::cancel, .building = 1});
  scene.run().advance(4 * seconds);
  EXPECT_EQ(scene.player().habits.total().short_of_supply, 7);
}

TEST(OutpostHabits, ListWhatIsBegunButNotWorkersOrWhatIsCancelled) {
  Scene scene = camp();
  scene.train(1, "worker");
  for (int count = 0; count < 3; ++count) scene.train(2, "rifleman");
  scene.build(5, "depot", {10.5, 2});
  scene.play_until(Happening::broke_ground, 5 * seconds);
  scene.research(3, "weapons");
  scene.run().advance(20 * seconds);
  EXPECT_THAT(build_order_in(scene), testing::ElementsAre("4 rifleman x2", "5 depot x1", "5 weapons x1"));
  for (const int building : {2, 3, 8}) scene.give({.verb = Verb::cancel, .building = building});
  EXPECT_THAT(build_order_in(scene), testing::ElementsAre("4 rifleman x2"));
  scene.give({.verb = Verb::cancel, .building = 2});
  EXPECT_THAT(build_order_in(scene), testing::ElementsAre("4 rifleman x1"));
}

TEST(OutpostHabits, BeginLateInAnOlderSaveAndKeepTheirTotalWhenTheyAreThinned) {
  Scene scene = camp();
  scene.run().advance(60 * seconds);
  State older = scene.sim().state();
  older.players[0].habits = {};
  older.tick = 1190 * seconds;
  older.players[0].history.army.resize(119);
  older.players[0].history.income.resize(119);
  Sim sim(scene.run().setup(), older);
  Report<Event> report;
  for (int tick = 0; tick < 30 * seconds; ++tick) sim.step(report);
  EXPECT_EQ(sim.player(0).habits.spans.size(), 61U);
  EXPECT_EQ(sim.player(0).habits.total(), (Tally{.seconds = 30, .idle = 90}));
}

}  // namespace
}  // namespace quarters::outpost::scenes
