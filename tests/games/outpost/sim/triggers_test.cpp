#include <set>

#include "core/hash.hpp"
#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

// Ids: 1 a depot and 2 a worker of player 0's, 3 a bunker and 4 a medic of player 1's.
std::string with_mission(const std::string& mission) {
  const std::string row = in_quotes(std::string(40, '.'));
  return R"({"game": "outpost", "players": [{}, {"control": "none"}], "terrain": [)" +
         format("{0}, {0}, {0}, {0}, {0}, {0}", row) + R"(],
    "things": [{"kind": "depot", "x": 1.5, "y": 1}, {"kind": "worker", "x": 4.5, "y": 4.5},
               {"kind": "bunker", "player": 1, "x": 37.5, "y": 1}, {"kind": "medic", "player": 1, "x": 35.5, "y": 4.5}],
    "mission": )" +
         mission + "}";
}

std::unique_ptr<Match> mission_run(const std::string& mission) {
  return test::open_as<Match>(with_mission(mission));
}

TEST(OutpostTriggers, AGoalCountsDownIsDoneAndLetsATriggerWin) {
  const auto run = mission_run(R"({
    "goals": [{"name": "wait", "text": {"en": "Wait"}, "done_when": [{"if": "seconds", "at_least": 5}]},
              {"name": "go", "text": {"en": "Go"}, "hidden": true,
               "done_when": [{"if": "things", "player": 0, "in": [10, 0, 5, 6]}]}],
    "triggers": [{"when": [{"if": "goal", "goal": "wait"}],
                  "then": [{"do": "show", "goal": "go"}, {"do": "say", "text": {"en": "Off you go"}}]},
                 {"when": [{"if": "goal", "goal": "go"}], "then": [{"do": "win"}]}]})");
  run->advance(2 * seconds);
  ASSERT_EQ(run->sim().goals().size(), 1U);
  EXPECT_EQ(run->sim().goals()[0].seconds_left, 3);
  run->advance(4 * seconds);
  EXPECT_THAT(run->view(), testing::HasSubstr(R"({"name":"go","text":"Go","status":"open"})"));
  EXPECT_EQ(run->sim().said(run->sim().state().messages.at(0)).text.in(true), "Off you go");
  run->give({.verb = Verb::move, .units = {2}, .place = {12, 3}});
  run->advance(3 * seconds);
  EXPECT_EQ(run->result().status, Status::won);
}

TEST(OutpostTriggers, ThoseThatWouldHoldUpATickWaitForTheNextRound) {
  const std::string squad = R"({"kind": "worker", "count": 200})";
  std::string actions = R"({"do": "grant", "minerals": 1})";
  for (int i = 0; i < 31; ++i)
    actions += format(
        R"(, {{"do": "spawn", "at": [99, 99], "units": [{0}, {0}, {0}, {0}, {0}, {0}, {0}, {0}]}})", squad);
  // In the rock, so that the test need not wait for them.
  std::string setup = with_mission(
      format(R"({{"triggers": [{0}, {0}, {0}, {0}, {0}, {0}, {0}]}})", "{\"then\": [" + actions + "]}"));
  const std::string open_row(40, '.');
  for (std::size_t at = 0; (at = setup.find(open_row, at)) != std::string::npos; at += 60)
    setup.insert(at + 40, 20, '@');

  const auto run = test::open_as<Match>(setup);
  const auto fired = [&] { return run->sim().state().players[0].minerals - 50; };
  while (fired() == 0) run->advance();
  EXPECT_EQ(fired(), 5);
  run->advance(6);
  EXPECT_EQ(fired(), 7);
}

TEST(OutpostTriggers, RepeatSpawnGrantAndLose) {
  const auto run = mission_run(R"({"tags": ["wave"], "triggers": [
    {"name": "waves", "every": 2,
     "then": [{"do": "spawn", "player": 1, "at": [30, 3], "units": [{"kind": "medic", "count": 3}], "tag": "wave",
               "order": "move", "to": [20, 3]}, {"do": "grant", "gas": 10}]},
    {"when": [{"if": "things", "tag": "wave", "at_least": 9}], "then": [{"do": "lose"}]}]})");
  run->advance(3 * seconds);
  EXPECT_EQ(run->sim().player(1).supply, 7);
  EXPECT_LT(run->sim().find(5)->position.x, 26);
  run->advance(3 * seconds);
  EXPECT_EQ(run->sim().player(0).gas, 30);
  EXPECT_EQ(run->result().status, Status::lost);
  EXPECT_EQ(run->sim().state().winner, 1);
}

TEST(OutpostTriggers, RevealForAWhileAndHandOverAShelterWithItsPassengers) {
  const auto run = mission_run(R"({"triggers": [
    {"then": [{"do": "order", "which": {"kind": "medic"}, "order": "enter"}, {"do": "reveal", "at": [37, 2], "seconds": 2}]},
    {"name": "gift", "when": [{"if": "seconds", "at_least": 4}], "then": [{"do": "give", "which": {"kind": "bunker"}}]},
    {"when": [{"if": "seconds", "since": "gift", "at_least": 2}], "then": [{"do": "remove", "which": {"kind": "bunker"}}]},
    {"when": [{"if": "minerals", "at_least": 999}], "then": [{"do": "win"}]}]})");
  run->advance(seconds);
  EXPECT_TRUE(run->sim().known_to(0).is_visible({37, 2}));
  run->advance(2 * seconds);
  EXPECT_FALSE(run->sim().known_to(0).is_visible({37, 2}));
  run->advance(2 * seconds);
  EXPECT_EQ(run->sim().find(4)->player, 0);
  EXPECT_EQ(run->sim().find(4)->inside, 3);
  run->advance(2 * seconds);
  EXPECT_EQ(run->sim().find(3), nullptr);
  EXPECT_EQ(run->sim().find(4)->inside, 0);
  EXPECT_FALSE(run->over());
}

TEST(OutpostTriggers, AnOrderPassesOverAGeyserWithNoRefineryAndABunkerThatIsFull) {
  Scene scene(30, 10);
  const int worker = scene.put("worker", 5.5, 1.5);
  scene.put("geyser", 2, 1);
  const int patch = scene.put("minerals", 15, 0.5);
  const int near = scene.put("bunker", 1.5, 8);
  const int far = scene.put("bunker", 20.5, 8);
  const Ids garrison = scene.put_block("rifleman", {3, 6}, {1, 4});
  const int medic = scene.put("medic", 7.5, 8.5);
  read_json(R"({"triggers": [{"when": [{"if": "seconds", "at_least": 2}], "then": [
    {"do": "order", "which": {"kind": "worker"}, "order": "gather"},
    {"do": "order", "which": {"kind": "medic"}, "order": "enter"}]}]})",
            "mission", [&](Fields& fields) {
              fields.use(scene.rules());
              scene.setup.mission.emplace().describe(fields);
            });
  scene.aim(Verb::enter, garrison, near);
  scene.run().advance(2 * seconds + 1);
  ASSERT_THAT(scene.run().take_refusals(), testing::IsEmpty());
  EXPECT_EQ(scene[worker].orders.at(0).target, patch);
  EXPECT_EQ(scene[medic].orders.at(0).target, far);
}

TEST(OutpostTriggers, ALoadIsNotTakenToAHeadquartersThatWasGivenAway) {
  Scene scene(40, 6, 2);
  const int kept = scene.put("headquarters", 2, 1.5);
  scene.put("headquarters", 37, 1.5);
  scene.put("depot", 31.5, 5, 1);
  const int patch = scene.put("minerals", 22, 0.5);
  const int worker = scene.put("worker", 22.5, 1.5);
  scene.setup.mission = from_json<Mission>(R"({"triggers": [{"when": [{"if": "seconds", "at_least": 4}],
    "then": [{"do": "give", "player": 1, "which": {"in": [35, 0, 5, 6]}}]}]})",
                                           "mission");
  scene.aim(Verb::gather, {worker}, patch);
  scene.play_until(Happening::delivered, 15 * seconds);
  EXPECT_EQ(scene.events.back().other, kept);
}

TEST(OutpostTriggers, ATimeThatIsOnlyAnUpperBoundShowsNoCountdown) {
  const auto run = mission_run(R"({"goals": [{"name": "soon", "text": {"en": "Soon"},
    "done_when": [{"if": "seconds", "at_most": 60}, {"if": "kills"}]}]})");
  EXPECT_EQ(run->sim().goals().at(0).seconds_left, std::nullopt);
}

TEST(OutpostTriggers, VariablesCountAndStandInForNumbers) {
  const auto run = mission_run(R"({
    "variables": [{"name": "size", "value": 1}, {"name": "seen"}, {"name": "debt", "value": 3}],
    "areas": [{"name": "east", "box": [26, 0, 8, 6]}],
    "goals": [{"name": "all", "text": {"en": "All"}, "done_when": [{"if": "variable", "variable": "seen", "at_least": 9}]}],
    "triggers": [{"every": 1, "when": [{"if": "variable", "variable": "size", "at_most": 3}], "then": [
      {"do": "spawn", "player": 1, "at": "east", "units": [{"kind": "medic", "count": "size"}]},
      {"do": "add", "variable": "size", "value": 1}, {"do": "add", "variable": "debt", "value": -2},
      {"do": "set", "variable": "seen", "of": {"if": "things", "in": "east"}}]}]})");
  run->advance(5 * seconds);
  EXPECT_THAT(run->sim().state().variables, testing::ElementsAre(4, 1 + 2 + 3, 0));
  EXPECT_EQ(run->sim().goals().at(0).have, 6);
}

TEST(OutpostTriggers, AnyCountsThoseThatHoldAndAllNeedsEach) {
  const auto holds = [](const std::string& condition) {
    const auto run =
        mission_run(R"({"triggers": [{"when": [)" + condition + R"(], "then": [{"do": "win"}]}]})");
    run->advance();
    return run->over();
  };
  const std::string yes = R"({"if": "minerals"})";
  const std::string no = R"({"if": "kills"})";
  EXPECT_TRUE(holds(format(R"({{"if": "any", "of": [{}, {}]}})", no, yes)));
  EXPECT_FALSE(holds(format(R"({{"if": "any", "of": [{}, {}], "at_least": 2}})", no, yes)));
  EXPECT_TRUE(holds(format(R"({{"if": "any", "of": [{0}, {0}], "at_most": 0}})", no)));
  EXPECT_FALSE(holds(format(R"({{"if": "any", "of": [{0}, {{"if": "all", "of": [{1}, {0}]}}]}})", no, yes)));
  EXPECT_FALSE(holds(R"({"if": "health", "kind": "tank", "at_most": 50})"));
}

TEST(OutpostTriggers, HealthFallsWhenAMissionHurtsAndTheDeadAreLosses) {
  const auto run = mission_run(format(R"({{"triggers": [
    {{"every": 1, "then": [{{"do": "hurt", "which": {{"kind": "worker"}}, "value": {}}}]}},
    {{"when": [{{"if": "health", "kind": "worker", "at_most": 50}}], "then": [{{"do": "grant", "gas": 1}}]}}]}})",
                                      ceil_to_int(kind_named("worker").hp * 0.3)));
  run->advance(seconds);
  EXPECT_EQ(run->sim().player(0).gas, 0);
  run->advance(seconds);
  EXPECT_EQ(run->sim().player(0).gas, 1);
  run->advance(2 * seconds);
  EXPECT_EQ(run->sim().player(0).units_lost, 1);
}

TEST(OutpostTriggers, ChanceFollowsTheSeed) {
  const auto luck_of = [](int seed) {
    std::string setup = with_mission(R"({"variables": [{"name": "hits"}, {"name": "sum"}], "triggers": [
      {"every": 1, "chance": 25, "then": [{"do": "add", "variable": "hits", "value": 1}]},
      {"every": 1, "then": [{"do": "add", "variable": "sum", "value": 1, "up_to": 3}]}]})");
    const auto run = test::open_as<Match>(setup.insert(1, format(R"("seed": {}, )", seed)));
    run->advance(200 * seconds);
    return run->sim().state().variables;
  };
  EXPECT_EQ(luck_of(1), luck_of(1));
  EXPECT_NE(luck_of(1), luck_of(2));
  EXPECT_NEAR(luck_of(3)[0], 50, 20);
  EXPECT_NEAR(luck_of(3)[1], 400, 40);
}

TEST(OutpostTriggers, BuildingsGoOnFreeGroundAndTheGameStillResumes) {
  const auto run = mission_run(R"({"tags": ["new"], "variables": [{"name": "roll"}], "triggers": [{"then": [
    {"do": "build", "kind": "turret", "at": [5, 5], "count": 2, "tag": "new"},
    {"do": "build", "kind": "geyser", "at": [20, 3]}, {"do": "build", "kind": "refinery", "at": [18, 1], "count": 2},
    {"do": "build", "kind": "rubble", "at": [900, -900]}, {"do": "set", "variable": "roll", "value": 5, "up_to": 99}]}]})");
  run->advance(seconds);
  const Sim& sim = run->sim();
  ASSERT_EQ(sim.things().size(), 8U);
  EXPECT_EQ(sim.find(5)->position, (Vec2{5, 5}));
  EXPECT_EQ(sim.find(6)->tag, 1);
  EXPECT_FALSE(sim.find(5)->box().contains(sim.find(2)->position));
  EXPECT_EQ(sim.find(7)->player, nobody);
  EXPECT_EQ(sim.find(8)->under, 7);
  EXPECT_EQ(hash_of(Sim(run->setup(), sim.state()).state()), hash_of(sim.state()));
}

TEST(OutpostTriggers, ABuildingCanTakeThePlaceOfOneThatWasJustRemoved) {
  const auto run =
      mission_run(R"({"triggers": [{"when": [{"if": "kills"}], "then": [{"do": "win"}]}, {"then": [
    {"do": "remove", "which": {"kind": "bunker"}}, {"do": "build", "player": 1, "kind": "depot", "at": [37.5, 1]}]}]})");
  run->advance();
  EXPECT_EQ(run->sim().things().back().position, (Vec2{37.5, 1}));
}

TEST(OutpostTriggers, EachDifficultyHasItsOwnNumbersAndItsOwnBest) {
  std::set<std::string> contests;
  for (const Difficulty difficulty : difficulties) {
    const auto run = mission_run(format(R"({{"title": {{"en": "Mine"}}, "difficulty": "{}", "triggers": [
      {{"then": [{{"do": "grant", "gas": [30, 20, 10]}}]}},
      {{"when": [{{"if": "difficulty", "at_least": 3}}], "then": [{{"do": "lose"}}]}}]}})",
                                        quarters::name_of(difficulty)));
    run->advance();
    EXPECT_EQ(run->sim().player(0).gas, 30 - 10 * static_cast<int>(difficulty));
    EXPECT_EQ(run->over(), difficulty == Difficulty::hard);
    contests.insert(run->contest());
    EXPECT_EQ(read_setup<Sim>(write_setup<Sim>(run->setup()), "").contest(), run->contest());
  }
  EXPECT_EQ(contests.size(), 3U);
}

TEST(OutpostTriggers, AMistakeIsNamedByItsPlace) {
  const auto error_in = [](const std::string& trigger) {
    return test::error_of([&] { mission_run(R"({"triggers": [)" + trigger + "]}"); });
  };
  using testing::HasSubstr;
  EXPECT_THAT(error_in(R"({"then": [{"do": "show", "goal": "gaol"}]})"),
              HasSubstr(R"(mission.triggers[0]: "gaol" is not among the mission's goals)"));
  EXPECT_THAT(error_in(R"({"when": [{"if": "things", "tag": "x"}], "then": []})"),
              HasSubstr("mission's tags"));
  EXPECT_THAT(error_in(R"({"when": [{"if": "fired", "trigger": "x"}], "then": []})"),
              HasSubstr("mission's triggers"));
  EXPECT_THAT(error_in(R"({"then": [{"do": "grant", "player": 5}]})"), HasSubstr("it speaks of player 5"));
  EXPECT_THAT(error_in(R"({"then": [{"do": "order", "which": {}, "order": "move"}]})"),
              HasSubstr(R"("to" is missing)"));
  EXPECT_THAT(error_in(R"({"then": [{"do": "spawn", "at": [1, 1], "units": [{"kind": "depot"}]}]})"),
              HasSubstr("only units"));
  EXPECT_THAT(error_in(R"({"then": [{"do": "build", "at": [1, 1], "kind": "medic"}]})"), HasSubstr("spawn"));
  EXPECT_THAT(error_in(R"({"then": [{"do": "look", "at": "x"}]})"), HasSubstr("mission's areas"));
  EXPECT_THAT(error_in(R"({"then": [{"do": "look", "at": [1, 1], "for": 3}]})"), HasSubstr("player 3"));
  EXPECT_THAT(error_in(R"({"every": "x", "then": []})"), HasSubstr("mission's variables"));
  EXPECT_THAT(error_in(R"({"every": [1, 2], "then": []})"), HasSubstr("triggers[0].every: "));
  EXPECT_THAT(error_in(R"({"when": [{"if": "any", "of": [{"if": "things", "in": "x"}]}], "then": []})"),
              HasSubstr("mission's areas"));
  std::string many = R"({"if": "kills"})";
  for (int doubling = 0; doubling < 5; ++doubling)
    many = format(R"({{"if": "any", "of": [{0}, {0}]}})", many);
  EXPECT_THAT(error_in(R"({"when": [)" + many + R"(], "then": []})"), HasSubstr("32 conditions"));
}

}  // namespace
}  // namespace quarters::outpost::scenes
