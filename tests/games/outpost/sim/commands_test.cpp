#include "games/outpost/sim/scene.hpp"
#include "support/obey.hpp"

namespace quarters::outpost::scenes {
namespace {

// Ids: 1 headquarters, 2 barracks, 3 minerals, 4 to 6 workers, 7 to 9 riflemen, and then the enemy's.
Scene small_war() {
  Scene scene(24, 14, 2);
  scene.rock(11, 4, 2, 5);
  scene.put("headquarters", 2, 1.5);
  scene.put("barracks", 2, 11.5);
  scene.put("minerals", 8, 0.5);
  scene.put_block("worker", {5, 2}, {3, 1});
  scene.put_block("rifleman", {2, 6}, {3, 1});
  scene.put("headquarters", 22, 12.5, 1);
  scene.put_block("worker", {20, 8}, {2, 1}, 1);
  scene.put_block("rifleman", {20, 2}, {2, 1}, 1);
  return scene;
}

std::string line_error(const std::string& command) {
  return test::error_of(
      [&] { test::obey(small_war().run(), R"({"commands": [)" + command + "]}", "line 1"); });
}

TEST(OutpostCommands, AnOrderForTheWrongThingIsRefusedAndChangesNothing) {
  Scene scene = small_war();
  const std::string before = scene.run().hash();
  EXPECT_EQ(scene.send(Verb::move, {4, 99}, {5, 5}), Refusal::no_such_thing);
  EXPECT_EQ(scene.send(Verb::move, {4, 11}, {5, 5}), Refusal::not_yours);
  EXPECT_EQ(scene.send(Verb::move, {1}, {5, 5}), Refusal::not_a_unit);
  EXPECT_EQ(scene.send(Verb::move, {}, {5, 5}), Refusal::no_units);
  EXPECT_EQ(scene.aim(Verb::gather, {7}, 3), Refusal::unable);
  EXPECT_EQ(scene.aim(Verb::gather, {4}, 1), Refusal::bad_target);
  EXPECT_EQ(scene.aim(Verb::attack, {7}, 3), Refusal::bad_target);
  EXPECT_EQ(scene.aim(Verb::attack, {7}, -5), Refusal::no_such_thing);
  EXPECT_EQ(scene.aim(Verb::repair, {4}, 10), Refusal::bad_target);
  EXPECT_EQ(scene.train(10, "worker"), Refusal::not_yours);
  EXPECT_EQ(scene.train(4, "worker"), Refusal::not_a_building);
  EXPECT_EQ(scene.run().hash(), before);
  const std::vector<std::string> reasons = scene.run().take_refusals();
  ASSERT_EQ(reasons.size(), 11U);
  EXPECT_EQ(reasons[1], "thing 11 does not belong to player 0");
}

TEST(OutpostCommands, OfAMixedSelectionThoseThatCanObey) {
  Scene scene = small_war();
  test::obey(scene.run(), R"({"commands": [{"do": "gather", "units": [7, 4, 4], "target": 3, "queue": true},
                                    {"do": "build", "units": [8, 6, 5], "kind": "Depot", "x": 7.5, "y": 9}]})",
             "line 1");
  EXPECT_EQ(scene[4].orders.size(), 1U);
  EXPECT_TRUE(scene[6].is_ordered_to(Verb::build));
  for (const int id : {5, 7, 8}) EXPECT_EQ(scene[id].order(), nullptr);
}

TEST(OutpostCommands, AMalformedOneIsAnError) {
  EXPECT_THAT(line_error(R"({"do": "move", "units": [4], "x": 1})"),
              testing::HasSubstr(R"(the key "y" is missing)"));
  EXPECT_THAT(line_error(R"({"do": "gather", "units": [4]})"),
              testing::HasSubstr(R"(the key "target" is missing)"));
  EXPECT_THAT(line_error(R"({"do": "attack", "units": [4], "target": 10, "x": 1, "y": 1})"),
              testing::HasSubstr("give either"));
  EXPECT_THAT(line_error(R"({"do": "train", "building": 1, "kind": "dragon"})"),
              testing::HasSubstr(R"(unknown value "dragon")"));
}

TEST(OutpostCommands, EveryVerbRefusesDeadForeignAndUnknownIdsInWords) {
  Scene scene = small_war();
  const int dead = scene.put("worker", 18.5, 2.5);
  scene.setup.things.back().hp = 1;
  scene.play_until(Happening::died, 5 * seconds);
  const std::string before = scene.run().hash();
  for (int verb = 0; verb < static_cast<int>(Verb::surrender); ++verb) {
    for (const int id : {dead, 10, 11, 3, 0, -1, 999, std::numeric_limits<int>::max()}) {
      const Command command{.verb = static_cast<Verb>(verb), .units = {4, id}, .building = id, .target = 3};
      const bool is_there = scene.sim().find(id) != nullptr;
      EXPECT_EQ(scene.give(command), is_there ? Refusal::not_yours : Refusal::no_such_thing) << verb;
      EXPECT_THAT(scene.run().take_refusals(),
                  testing::ElementsAre(testing::HasSubstr(format("thing {}", id))));
    }
  }
  for (const Verb verb : {Verb::attack, Verb::gather, Verb::repair})
    EXPECT_EQ(scene.aim(verb, {4}, dead), Refusal::no_such_thing);
  EXPECT_EQ(scene.give({.verb = Verb::rally, .building = 1, .target = dead}), Refusal::no_such_thing);
  EXPECT_EQ(scene.run().hash(), before);
}

}  // namespace
}  // namespace quarters::outpost::scenes
