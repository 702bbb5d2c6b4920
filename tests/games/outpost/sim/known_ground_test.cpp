// Routes are planned on what the team knows.

#include "core/hash.hpp"
#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

// The straight way east leads through a gap at x = 40, and there is another far to the south.
Scene scene_with_two_gaps() {
  Scene scene(64, 40, 2, game_info.version);
  scene.setup.fog = true;
  scene.rock(40, 0, 3, 9);
  scene.rock(40, 11, 3, 25);
  scene.put("depot", 1.5, 39);
  scene.put("depot", 62.5, 39, 1);
  return scene;
}

void show_and_remove(Scene& scene, int id) {
  scene.setup.things[id - 1].tag = "gone";
  scene.setup.mission = from_json<Mission>(R"({"tags": ["gone"], "triggers": [
      {"then": [{"do": "reveal", "at": [41, 10], "radius": 5, "seconds": 1}]},
      {"when": [{"if": "seconds", "at_least": 2}], "then": [{"do": "remove", "which": {"tag": "gone"}}]},
      {"when": [{"if": "seconds", "at_least": 6}], "then": [{"do": "reveal", "at": [41, 10], "radius": 5, "seconds": 1}]}]})",
                                           "mission");
}

struct Errand {
  const char* kind;
  int count;
  Verb verb;
};

Ids send_east(Scene& scene, const Errand& errand, bool is_walled) {
  Ids units;
  for (int index = 0; index < errand.count; ++index) {
    const int column = index / 3;
    units.push_back(scene.put(errand.kind, 4 + column * 2, 8 + index % 3 * 2));
  }
  const int wall = scene.put("depot", is_walled ? 41.5 : 62.5, is_walled ? 10 : 1, 1);
  scene.setup.things[wall - 1].hp = 20;
  // What stands on the goal is hidden too.
  scene.put("medic", is_walled ? 56 : 58.5, is_walled ? 10 : 1.5, 1);
  scene.send(errand.verb, units, {56, 10});
  return units;
}

TEST(OutpostKnownGround, AWalkIsTheSameUntilAHiddenWallIsSeenAndThenGoesRoundIt) {
  for (const Errand& errand :
       {Errand{"rifleman", 1, Verb::move}, Errand{"rifleman", 9, Verb::move}, Errand{"brute", 1, Verb::move},
        Errand{"brute", 3, Verb::move}, Errand{"medic", 6, Verb::attack}}) {
    SCOPED_TRACE(format("{} {}", errand.count, errand.kind));
    Scene open = scene_with_two_gaps();
    Scene walled = scene_with_two_gaps();
    const Ids units = send_east(open, errand, false);
    send_east(walled, errand, true);
    const int ticks = walled.play_until(20 * seconds, [&] {
      if (walled.sim().known_to(0).find(units.back() + 1)) return true;
      for (const int id : units) EXPECT_EQ(to_json(open[id]), to_json(walled[id]));
      open.run().advance();
      return testing::Test::HasFailure();
    });
    EXPECT_GT(ticks, 5 * seconds);
    walled.play_until(40 * seconds, [&] { return walled.furthest_from(units, {56, 10}) < 5; });
  }
}

TEST(OutpostKnownGround, AWallThatIsRememberedIsWalkedRoundUntilItIsSeenToBeGone) {
  for (const int count : {1, 6}) {
    Scene scene = scene_with_two_gaps();
    const Ids units = scene.put_block("rifleman", {4, 9}, {count, 1});
    show_and_remove(scene, scene.put("depot", 41.5, 10, 1));
    scene.run().advance(3 * seconds);
    scene.send(Verb::move, units, {56, 10});
    scene.run().advance(3 * seconds - 1);
    EXPECT_GT(scene[units[0]].position.y, 13);
    EXPECT_LT(scene.play_until_still(25 * seconds), 19 * seconds);
    EXPECT_LT(scene.furthest_from(units, {56, 10}), 2);
  }
}

TEST(OutpostKnownGround, SavingAndLoadingWhileWallsAreFoundChangesNothing) {
  Scene scene = scene_with_two_gaps();
  Ids units = scene.put_block("rifleman", {22, 9}, {2, 2});
  units.push_back(scene.put("brute", 20, 10));
  const int scout = scene.put("worker", 26.5, 30.5);
  show_and_remove(scene, scene.put("depot", 41.5, 10, 1));
  scene.put("rubble", 36, 34);
  scene.put("rubble", 41, 37);
  scene.put("rubble", 41, 39);
  scene.run().advance(3 * seconds);
  scene.send(Verb::attack, units, {56, 10});
  scene.send(Verb::move, {scout}, {56, 30});
  Report<Event> report;
  for (int tick = 0; tick < (test::is_slow_build ? 4 : 12) * seconds; ++tick) {
    Sim restored(scene.run().setup(), scene.sim().state());
    restored.step(report);
    scene.run().advance();
    ASSERT_EQ(hash_of(restored.state()), hash_of(scene.sim().state())) << tick;
  }
}

TEST(OutpostKnownGround, AUnitThatCannotSeeWhatItBumpsIntoFindsOut) {
  Scene scene = scene_with_two_gaps();
  scene.setup.heights.assign(40, std::string(40, '0') + std::string(24, '1'));
  const int unit = scene.put("rifleman", 30.5, 10);
  scene.put("depot", 41.5, 10, 1);
  scene.send(Verb::move, {unit}, {56, 10});
  scene.play_until_still(35 * seconds);
  EXPECT_LT(distance(scene[unit].position, {56, 10}), 0.1);
}

TEST(OutpostKnownGround, AnotherTeamsRoutesDoNotUseUpTheAllowance) {
  Scene scene(300, 14, 2);
  scene.setup.fog = true;
  const Ids crowd = scene.put_block("medic", {0, 0}, {12, 12}, 1);
  const int own = scene.put("medic", 200.5, 13.5);
  for (const int id : crowd) scene.give({.verb = Verb::move, .units = {id}, .place = {299.5, 0.5}}, 1);
  scene.send(Verb::move, {own}, {100.5, 13.5});
  scene.run().advance(1);
  EXPECT_EQ(scene[crowd.back()].activity, Activity::standing);
  EXPECT_EQ(scene[own].activity, Activity::walking);
}

TEST(OutpostKnownGround, ACrowdJostlesAlikeWhateverTheSizeOfAHiddenArmy) {
  const auto crowd_with = [](const char* hidden, Cell block) {
    Scene scene = scene_with_two_gaps();
    const Ids crowd = scene.put_block("rifleman", {2, 2}, {4, 5});
    for (int index = 0; index < block.x * block.y; ++index) {
      const int row = index / block.x;
      scene.put(hidden, 48 + index % block.x * 2, 2 + row * 2, 1);
    }
    for (const int id : crowd) scene.send(Verb::move, {id}, {12, 14});
    scene.run().advance(8 * seconds);
    std::vector<Vec2> places;
    for (const int id : crowd) places.push_back(scene[id].position);
    return places;
  };
  EXPECT_EQ(crowd_with("medic", {1, 1}), crowd_with("brute", {7, 12}));
}

TEST(OutpostKnownGround, AWorkerTurnsToAPatchThatItRemembersWhateverHasBecomeOfIt) {
  for (const bool is_gone : {false, true}) {
    Scene scene(64, 20, 2);
    scene.setup.fog = true;
    scene.put("headquarters", 22, 10.5);
    const int first = scene.put("minerals", 29, 10.5);
    scene.setup.things.back().amount = 8;
    const int remembered = scene.put("minerals", 41, 10.5);
    // It is nearer, and has never been seen.
    scene.put("minerals", 35, 1.5);
    const int worker = scene.put("worker", 27.5, 10.5);
    const int other = scene.put("worker", 42.5, 10.5, 1);
    scene.put("depot", 62.5, 19, 1);
    show_and_remove(scene, is_gone ? remembered : other);
    if (is_gone) scene.give({.verb = Verb::gather, .units = {other}, .target = remembered}, 1);
    scene.aim(Verb::gather, {worker}, first);
    scene.play_until(Happening::delivered, 5 * seconds);
    EXPECT_EQ(scene[worker].orders.at(0).target, remembered);
  }
}

}  // namespace
}  // namespace quarters::outpost::scenes
