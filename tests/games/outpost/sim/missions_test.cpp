#include "games/outpost/sim/campaigner.hpp"
#include "games/outpost/sim/scene.hpp"
#include "support/outpost_tutorial.hpp"

// Each of the pioneers' missions is won by playing it through commands, and lost by neglect.
namespace quarters::outpost::scenes {
namespace {

constexpr int a_minute = 60;

class Pioneer : public campaigns::Campaigner {
 public:
  explicit Pioneer(std::string_view mission) : Campaigner(built_in_mission(mission)) {}

  void follow(const tutorial::Plan& plan, int most_seconds) {
    tutorial::Pupil pupil(setup(), 0, plan);
    while (!is_over() && clock() < most_seconds) {
      for (const Command& command : pupil.think(sim())) give(command);
      step();
    }
  }

  void march_to(Vec2 place, int rest = 8) {
    march(army(), place, 0, 90);
    wait(rest);
  }

  void repair_all() {
    for (const int id : ours([](const Thing& unit) { return unit.row().machine && unit.hp < unit.row().hp; }))
      give({.verb = Verb::repair, .units = all("worker"), .target = id, .queue = true});
  }
};

class OutpostMissions : public testing::Test {
 protected:
  void SetUp() override {
    if (test::is_slow_build) GTEST_SKIP() << "whole games take too long without optimisation";
  }
};

TEST(OutpostMissionList, EachIsInBothLanguagesAndOpensWithAMessage) {
  EXPECT_EQ(built_in_missions().size(), 16U);
  for (const std::string_view name : built_in_missions()) {
    const auto run = test::open_as<Match>(write_setup<Sim>(built_in_mission(name)));
    const Mission& mission = run->sim().mission();
    std::vector<script::Text> texts{mission.title, mission.briefing};
    for (const script::Goal& goal : mission.goals) texts.push_back(goal.text);
    for (const script::Trigger& trigger : mission.triggers) {
      for (const script::Action& action : trigger.then) {
        if (action.deed == script::Deed::say) texts.insert(texts.end(), {action.speaker, action.text});
      }
    }
    for (const script::Text& text : texts) EXPECT_FALSE(text.en.empty() || text.zh.empty()) << name;
    run->advance(seconds);
    EXPECT_EQ(run->sim().state().messages.size(), name.starts_with("with-a-friend") ? 2U : 1U) << name;
    EXPECT_THAT(run->take_refusals(), testing::IsEmpty()) << name;
  }
}

TEST_F(OutpostMissions, TheTutorialIsWonStepByStep) {
  Pioneer game("0-landfall");
  game.follow({.wave = 28, .muster = game.mark_of("rally"), .targets = {game.mark_of("camp")}},
              15 * a_minute);
  EXPECT_EQ(game.status(), Status::won);
  for (const char* step : {"mine", "raid", "gas", "medics", "army", "camp"})
    EXPECT_EQ(game.goal(step), GoalStatus::done) << step;
}

TEST_F(OutpostMissions, TheTutorialWaitsForThePlayerButIsLostWithTheLastWorker) {
  Pioneer game("0-landfall");
  game.wait(5 * a_minute);
  EXPECT_EQ(game.status(), Status::playing);
  game.give({.verb = Verb::train, .building = 1, .kind = game.kind("worker").id});
  game.wait(15);
  game.give({.verb = Verb::move,
             .units = game.ours([](const Thing& thing) { return thing.row().is_unit(); }),
             .place = {58, 18}});
  game.wait(2 * a_minute);
  EXPECT_EQ(game.status(), Status::lost);
}

TEST_F(OutpostMissions, ColdTrailIsWonByKeepingTogether) {
  Pioneer game("1-cold-trail");
  for (const Vec2 place : {Vec2{26, 46},
                           {24, 29},
                           game.mark_of("squad"),
                           {46, 15},
                           {56, 35},
                           game.mark_of("pool"),
                           {62, 34},
                           {80, 30},
                           {86, 13},
                           game.mark_of("leave")}) {
    game.march_to(place);
  }
  EXPECT_EQ(game.status(), Status::won);
  EXPECT_EQ(game.goal("pool"), GoalStatus::done);
}

TEST_F(OutpostMissions, ColdTrailIsLostWithTheDoctor) {
  Pioneer game("1-cold-trail");
  game.give({.verb = Verb::move, .units = {1}, .place = {46, 15}});
  game.wait(a_minute);
  EXPECT_EQ(game.status(), Status::lost);
}

TEST_F(OutpostMissions, TheLongNightIsWonByAGrowingGarrison) {
  Pioneer game("2-long-night");
  game.follow({.pace = seconds,
               .workers = 18,
               .buildings = {{"barracks"}, {"barracks"}, {"barracks"}},
               .upgrades = {"weapons", "armour"},
               .wave = 200,
               .muster = Vec2{48, 44}},
              11 * a_minute);
  EXPECT_EQ(game.status(), Status::won);
}

TEST_F(OutpostMissions, TheSaltRoadIsWonStopByStop) {
  Pioneer game("3-salt-road");
  for (const char* stop : {"stop1", "stop2", "stop3", "stop4"}) {
    game.march_to(game.mark_of(stop), 0);
    game.repair_all();
    game.wait(50);
  }
  game.wait(a_minute);
  EXPECT_EQ(game.status(), Status::won);
}

TEST_F(OutpostMissions, ClaimJumpersIsWonByExpandingAndLostWithout) {
  Pioneer game("4-claim-jumpers");
  tutorial::Plan plan{.pace = seconds,
                      .workers = 30,
                      .buildings = {{"headquarters"}, {"headquarters", game.mark_of("expand")}},
                      .wave = 200,
                      .muster = Vec2{48, 63}};
  game.follow(plan, 15 * a_minute);
  EXPECT_EQ(game.status(), Status::won);

  Pioneer stay_at_home("4-claim-jumpers");
  stay_at_home.follow({.wave = 200}, 15 * a_minute);
  EXPECT_EQ(stay_at_home.status(), Status::lost);
}

TEST_F(OutpostMissions, TheCitadelIsWonByCuttingItsPowerFirst) {
  Pioneer game("5-citadel");
  game.follow({.pace = seconds,
               .workers = 22,
               .buildings = {{"barracks"}, {"barracks"}, {"academy"}, {"barracks"}, {"barracks"}},
               .upgrades = {"weapons", "armour"},
               .wave = 60,
               .muster = Vec2{36, 70},
               .targets = {game.mark_of("plant1"), game.mark_of("plant2"), game.mark_of("plant3")}},
              25 * a_minute);
  EXPECT_EQ(game.status(), Status::won);
}

TEST_F(OutpostMissions, TheLaterOnesAreLostByDoingNothing) {
  for (const char* name : {"2-long-night", "3-salt-road", "4-claim-jumpers", "5-citadel"}) {
    Pioneer game(name);
    game.wait(20 * a_minute);
    EXPECT_EQ(game.status(), Status::lost) << name;
  }
}

}  // namespace
}  // namespace quarters::outpost::scenes
