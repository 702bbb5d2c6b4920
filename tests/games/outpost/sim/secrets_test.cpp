// What a seat is told depends only on what it knows.

#include "games/outpost/sim/scene.hpp"
#include "runner/drive.hpp"

namespace quarters::outpost::scenes {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// Gives the commands as `drive` does: from that seat, or without one unchecked.
void send_line(Match& run, const std::string& commands, int ticks, std::optional<int> seat) {
  const DriveLine line = read_drive_line(run, format(R"({{"commands": [{}]}})", commands), "line", seat);
  run.take_refusals();
  line.give_commands();
  run.advance(ticks);
}

std::string view_but_hash(const Match& run, int seat) {
  std::string view = run.view({.player = seat});
  return view.erase(view.find(run.hash()), run.hash().size());
}

// Seat 1 has things 1 to 7 in the west, and sees an enemy medic, 8. It is shown things 9 to 11 in the far
// east for a second. All else is the secret's to choose: things 12 to 19, which of 9 to 19 then vanish, the
// enemy's wealth, the medic's order, and what the mission tells the enemy.
std::unique_ptr<Match> game_with_secret(int secret) {
  Random random(secret);
  std::string things = R"(
      {"kind": "headquarters", "x": 3, "y": 10.5, "player": 1}, {"kind": "barracks", "x": 3, "y": 20.5, "player": 1},
      {"kind": "worker", "x": 12, "y": 8, "player": 1}, {"kind": "worker", "x": 12, "y": 14, "player": 1},
      {"kind": "worker", "x": 12, "y": 20, "player": 1}, {"kind": "rifleman", "x": 12, "y": 26, "player": 1},
      {"kind": "tank", "x": 12, "y": 31, "player": 1}, {"kind": "medic", "x": 1, "y": 1.5, "tag": "seen"})";
  const auto add = [&](std::string_view kind, double x, double y) {
    things += format(R"(, {{"kind": "{}", "x": {}, "y": {}{}}})", kind, x, y,
                     random.below(2) == 0 ? R"(, "tag": "gone")" : "");
  };
  add("depot", 88.5, 12);
  add("minerals", 89, 16.5);
  add("geyser", 88, 20);
  constexpr std::array kinds{"headquarters", "depot", "rifleman", "worker", "minerals", "geyser"};
  for (int row = 0; row < 8; ++row)
    add(kinds[random.below(kinds.size())], 54 + random.below(16), 2 + 4 * row);
  things += R"(, {"kind": "headquarters", "x": 88, "y": 2.5})";
  std::string terrain;
  for (int row = 0; row < 34; ++row)
    terrain += format(R"({}"{}")", row == 0 ? "" : ", ", std::string(90, '.'));
  auto run = test::open_as<Match>(format(
      R"({{"game": "outpost", "terrain": [{}], "players": [{{"minerals": {}}}, {{"minerals": 500}}], "things": [{}],
      "mission": {{"tags": ["gone", "seen"], "goals": [{{"name": "plan", "text": {{"en": "Plan {}"}}}}], "triggers": [
        {{"then": [{{"do": "reveal", "player": 1, "at": [88, 16], "radius": 6, "seconds": 1}},
                   {{"do": "say", "text": {{"en": "Word {}"}}}},
                   {{"do": "order", "which": {{"tag": "seen"}}, "order": "{}"}}]}},
        {{"when": [{{"if": "seconds", "at_least": 2}}], "then": [{{"do": "remove", "which": {{"tag": "gone"}}}}]}}]}}}})",
      terrain, random.below(1000), things, secret, secret, secret % 2 == 0 ? "hold" : "stop"));
  // Some orders come before the things vanish, and some after.
  run->advance(36);
  return run;
}

// It leaves out a group's march and a plain walk through hidden things, whose routes still bend round them.
std::string random_command(Random& random) {
  const int any = 1 + random.below(23);
  const int unit = random.below(5) == 0 ? any : 3 + random.below(5);
  const int building = random.below(3) == 0 ? any : 1 + random.below(2);
  const int target = random.below(2) == 0 ? 9 + random.below(3) : 9 + random.below(15);
  const std::string rest =
      format(R"("player": 1, "queue": {}, "by_sight": {})", random.below(4) == 0, random.below(2) == 0);
  constexpr std::array aims{"attack", "attack", "gather", "gather", "repair", "heal", "enter"};
  constexpr std::array kinds{"depot", "barracks", "refinery"};
  switch (random.below(7)) {
    case 0:
    case 1:
      return format(R"({{"do": "{}", "units": [{}], "target": {}, {}}})", aims[random.below(aims.size())],
                    unit, target, rest);
    case 2:
    case 3:
      return format(R"({{"do": "build", "units": [{}], "kind": "{}", "x": {}, "y": {}, {}}})", unit,
                    kinds[random.below(kinds.size())], 52 + random.below(20), random.below(34), rest);
    case 4: return format(R"({{"do": "rally", "building": {}, "target": {}, {}}})", building, target, rest);
    case 5:
      return format(R"({{"do": "{}", "building": {}, {}}})", random.below(2) == 0 ? "cancel" : "unload",
                    building, rest);
    default:
      return format(R"({{"do": "move", "units": [{}], "x": {}, "y": {}, {}}})", unit, 12 + random.below(8),
                    8 + random.below(24), rest);
  }
}

// The first views that differ, or nothing. In so few ticks no unit can come within sight of a secret.
std::string first_leak(int seed, std::optional<int> seat) {
  const auto one = game_with_secret(2 * seed);
  const auto other = game_with_secret(2 * seed + 1);
  Random random(seed);
  for (int turn = 0; turn < 40; ++turn) {
    const std::string command = random_command(random);
    const int ticks = random.below(6);
    for (Match* run : {one.get(), other.get()}) send_line(*run, command, ticks, seat);
    if (view_but_hash(*one, 1) != view_but_hash(*other, 1))
      return format("{}\n{}\n{}", command, view_but_hash(*one, 1), view_but_hash(*other, 1));
  }
  return "";
}

TEST(OutpostSecrets, TwoGamesThatDifferOnlyInWhatASeatCannotKnowTellItTheSame) {
  for (int seed = 1; seed <= (test::is_slow_build ? 40 : 300); ++seed)
    ASSERT_EQ(first_leak(seed, 1), "") << seed;
}

TEST(OutpostSecrets, TheSameCommandsTellThoseGamesApartIfNoSeatAdmitsThem) {
  int leaks = 0;
  for (int seed = 1; seed <= 10; ++seed) leaks += first_leak(seed, std::nullopt).empty() ? 0 : 1;
  EXPECT_GE(leaks, 9);
}

class OutpostHiddenBase : public testing::Test, public Scene {
 protected:
  OutpostHiddenBase() : Scene(80, 20, 2) {
    setup.fog = true;
    put("headquarters", 5, 5.5);
    put("worker", 10, 10);
    put("headquarters", 60, 10.5, 1);
  }

  // Shows player 0 the ground round (40, 10) for a second, and then removes what is tagged.
  void glimpse_and_remove(int id) {
    setup.things[id - 1].tag = "gone";
    setup.mission = from_json<Mission>(R"({"tags": ["gone"], "triggers": [
        {"then": [{"do": "reveal", "at": [40, 10], "radius": 5, "seconds": 1}]},
        {"when": [{"if": "seconds", "at_least": 2}], "then": [{"do": "remove", "which": {"tag": "gone"}}]}]})",
                                       "mission");
    run().advance(3 * seconds);
  }

  bool remembers(int id) { return sim().known_to(0).find(id) != nullptr; }

  static constexpr int worker = 2;
  static constexpr int hidden = 3;
  const std::string on_the_base = R"({"do": "build", "units": [2], "kind": "depot", "x": 60.5, "y": 10)";
};

TEST_F(OutpostHiddenBase, ABuilderSetsOffAndIsRefusedWhenItSeesTheSite) {
  EXPECT_EQ(sim().why_not_build(0, kind_named("depot").id, {60.5, 10}), Refusal::none);
  send_line(run(), on_the_base + R"(, "by_sight": false})", 1, 0);
  EXPECT_THAT(run().take_refusals(), IsEmpty());
  play_until(30 * seconds, [&] { return remembers(hidden); });
  EXPECT_EQ(count(Happening::refused), 0);
  run().advance(1);
  EXPECT_THAT(run().take_refusals(), ElementsAre("no room for a depot at (60.5, 10)"));
  EXPECT_THAT((*this)[worker].orders, IsEmpty());
  EXPECT_EQ(player().minerals, 1000);

  const auto again = test::open_as<Match>(run().replay());
  again->finish_playback();
  EXPECT_EQ(again->hash(), run().hash());
}

TEST_F(OutpostHiddenBase, ABuilderGoesRoundWhatItFindsOnItsWayAndBuilds) {
  ASSERT_EQ(build(worker, "depot", {72.5, 10}), Refusal::none);
  play_until(Happening::broke_ground, 30 * seconds);
}

TEST_F(OutpostHiddenBase, AHiddenWallStopsABuilderOnlyOnceItIsThere) {
  rock(58, 0, 4, 9);
  rock(58, 12, 4, 8);
  ASSERT_EQ(build(worker, "depot", {72.5, 10}), Refusal::none);
  play_until(Happening::refused, 30 * seconds);
  EXPECT_EQ(events.back().refusal, Refusal::unreachable);
  EXPECT_TRUE(remembers(hidden));
}

TEST_F(OutpostHiddenBase, LandThatCannotBeReachedIsRefusedAtOnce) {
  rock(30, 0, 2, 20);
  EXPECT_EQ(build(worker, "depot", {72.5, 10}), Refusal::unreachable);
}

TEST_F(OutpostHiddenBase, AnIdThatWasNeverSeenIsRefusedLikeOneThatDoesNotExist) {
  for (const int id : {hidden, 99}) {
    EXPECT_EQ(aim(Verb::attack, {worker}, id), Refusal::no_such_thing);
    EXPECT_EQ(send(Verb::move, {id}, {1, 1}), Refusal::no_such_thing);
    EXPECT_EQ(train(id, "worker"), Refusal::no_such_thing);
    EXPECT_EQ(give({.verb = Verb::rally, .building = 1, .target = id}), Refusal::no_such_thing);
  }
}

TEST_F(OutpostHiddenBase, CommandsThatNoSeatAdmitsPlayAsInVersion1) {
  send_line(run(), on_the_base + R"(}, {"do": "attack", "units": [2], "target": 3})", 1, std::nullopt);
  EXPECT_THAT(run().take_refusals(), ElementsAre("no room for a depot at (60.5, 10)"));
  EXPECT_TRUE((*this)[worker].is_ordered_to(Verb::attack));
  EXPECT_THAT(run().replay(), Not(HasSubstr("by_sight")));
}

TEST_F(OutpostHiddenBase, AnAttackOnARememberedBuildingGoesOnUntilItIsSeenToBeGone) {
  const Ids squad = put_block("rifleman", {12, 12}, {2, 2});
  const int depot = put("depot", 40.5, 10, 1);
  glimpse_and_remove(depot);
  ASSERT_EQ(aim(Verb::attack, squad, depot), Refusal::none);
  play_until(20 * seconds, [&] { return !remembers(depot); });
  run().advance(1);
  for (const int id : squad) EXPECT_THAT((*this)[id].orders, IsEmpty());
}

TEST_F(OutpostHiddenBase, ARememberedBuildingThatStandsIsAttacked) {
  const Ids squad = put_block("rifleman", {12, 12}, {2, 2});
  const int depot = put("depot", 40.5, 10, 1);
  glimpse_and_remove(put("worker", 75, 2, 1));
  ASSERT_EQ(aim(Verb::attack, squad, depot), Refusal::none);
  play_until(40 * seconds, [&] { return !sim().find(depot); });
}

TEST_F(OutpostHiddenBase, AWorkerRalliedToASpentPatchFindsOutThereAndMinesTheNext) {
  put("minerals", 40, 12.5);
  const int patch = put("minerals", 40, 9.5);
  glimpse_and_remove(patch);
  ASSERT_EQ(give({.verb = Verb::rally, .building = 1, .target = patch}), Refusal::none);
  train(1, "worker");
  play_until(Happening::trained, 20 * seconds);
  run().advance(seconds);
  EXPECT_EQ(sim().things().back().orders.at(0).target, patch);
  play_until(Happening::mined, 30 * seconds);
}

TEST_F(OutpostHiddenBase, AQueuedAttackDoesNotTrackAUnitThatHasLeftSight) {
  const int scout = put("medic", 17, 10, 1);
  send(Verb::move, {worker}, {10, 18});
  ASSERT_EQ(give({.verb = Verb::attack, .units = {worker}, .target = scout, .queue = true}), Refusal::none);
  give({.verb = Verb::move, .units = {scout}, .place = {50, 2}}, 1);
  run().advance(10 * seconds);
  EXPECT_LT(distance((*this)[worker].position, {10, 18}), 1);
}

TEST_F(OutpostHiddenBase, AGhostDoesNotSnapToAGeyserThatWasNeverSeen) {
  put("geyser", 40, 10);
  const Kind& refinery = kind_named("refinery");
  EXPECT_EQ(sim().site_of(0, refinery.id, {41.2, 10.7}), refinery.footprint({41.2, 10.7}));
  EXPECT_EQ(sim().why_not_build(0, refinery.id, {40, 10}), Refusal::needs_geyser);
}

TEST_F(OutpostHiddenBase, OnlyTheFirstTeamHearsTheMission) {
  for (const Happening what : {Happening::said, Happening::goal_done, Happening::pinged}) {
    EXPECT_TRUE(sim().known_to(0).notices({.what = what}));
    EXPECT_FALSE(sim().known_to(1).notices({.what = what}));
  }
}

}  // namespace
}  // namespace quarters::outpost::scenes
