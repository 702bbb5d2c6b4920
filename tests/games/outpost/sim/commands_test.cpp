#include "core/hash.hpp"
#include "games/outpost/sim/scene.hpp"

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
  return test::error_of([&] { small_war().run().obey(R"({"commands": [)" + command + "]}", "line 1"); });
}

// Every field is filled, whether or not the verb uses it.
void give_any_command(Scene& scene, Random& random) {
  const int player = random.below(4) == 0 ? 1 : 0;
  const auto any_id = [&] { return random.below(scene.sim().state().next_id + 1); };
  Command command{.verb = static_cast<Verb>(random.below(11)),
                  .building = random.below(2) == 0 ? random.between(1, 2) : any_id(),
                  .kind = static_cast<KindId>(random.below(static_cast<int>(table().kinds.size()))),
                  .place = {random.real(-2, 26), random.real(-2, 16)},
                  .queue = random.below(3) == 0};
  if (random.below(2) == 0) command.target = command.verb == Verb::gather ? 3 : any_id();
  for (const Thing& thing : scene.sim().things()) {
    if (thing.player == player && thing.row().is_unit() && random.below(3) == 0)
      command.units.push_back(thing.id);
  }
  scene.give(command, player);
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
  scene.run().obey(R"({"commands": [{"do": "gather", "units": [7, 4, 4], "target": 3, "queue": true},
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

TEST(OutpostCommands, RandomOrdersKeepTheBooksAndSurviveReplaysAndSnapshots) {
  for (int seed = 1; seed <= (test::is_slow_build ? 8 : 60); ++seed) {
    Random random(seed);
    Scene scene = small_war();
    std::optional<Sim> restored;
    for (int tick = 0; tick < 600 && !scene.run().over(); ++tick) {
      if (tick % 4 == 0) give_any_command(scene, random);
      if (tick % 20 == 0)
        restored.emplace(scene.setup, from_json<State>(to_json(scene.sim().state()), "state"));
      ASSERT_TRUE(scene.play_a_tick()) << seed;
      if (tick % 20 >= 4) continue;
      Report<Event> report;
      restored->step(report);
      if (tick % 20 == 3) {
        ASSERT_EQ(hash_of(restored->state()), hash_of(scene.sim().state())) << seed << " " << tick;
      }
    }

    // What it began with: money, two buildings and six units.
    std::int64_t unaccounted = 1000 + 400 + 150 + 6 * 50 + scene.player().mined - scene.player().minerals;
    for (const Thing& thing : scene.sim().things()) {
      if (thing.player != 0) continue;
      unaccounted -= thing.row().minerals;
      for (const KindId queued : thing.queue) unaccounted -= kind_of(queued).minerals;
    }
    EXPECT_EQ(unaccounted, scene.player(1).destroyed) << seed;
    EXPECT_GE(scene.player().minerals, 0);

    const auto replayed = test::open_as<Match>(scene.run().replay());
    replayed->finish_playback();
    EXPECT_EQ(replayed->mismatch(), std::nullopt) << seed;
  }
}

}  // namespace
}  // namespace quarters::outpost::scenes
