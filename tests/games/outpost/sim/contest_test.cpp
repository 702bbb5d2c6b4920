#include "games/outpost/sim/scene.hpp"

namespace quarters::outpost::scenes {
namespace {

const script::Trigger instant_win{.then = {{.deed = script::Deed::win}}};

TEST(OutpostContests, EveryBuiltInMissionIsListedAsAnEdition) {
  for (const std::string_view name : built_in_missions()) {
    const outpost::Setup setup = built_in_mission(name);
    const std::string contest = setup.contest().substr(0, setup.contest().find("--"));
    EXPECT_TRUE(setup.contest() == contest && setup.is_true())
        << format(R"(add {{"{}", "{}"}} to editions.hpp for {})", contest, setup.play_hash(), name);
  }
}

TEST(OutpostContests, ACopyOfABuiltInMissionIsTrueOnlyIfItPlaysTheSame) {
  const outpost::Setup mission = built_in_mission("2-long-night");
  const auto stays_true_after = [&](const std::function<void(outpost::Setup&)>& change) {
    outpost::Setup copy = mission;
    change(copy);
    const auto run = test::open_as<Match>(write_setup<Sim>(copy));
    EXPECT_EQ(run->contest(), mission.contest());
    return run->has_true_setup();
  };
  EXPECT_FALSE(stays_true_after([](outpost::Setup& copy) { copy.mission->triggers.push_back(instant_win); }));
  EXPECT_FALSE(
      stays_true_after([](outpost::Setup& copy) { copy.mission->goals[0].done_when[0].at_least = 1; }));
  EXPECT_FALSE(stays_true_after([](outpost::Setup& copy) { copy.players[0].minerals = 9000; }));
  EXPECT_FALSE(stays_true_after([](outpost::Setup& copy) { copy.things.pop_back(); }));
  EXPECT_FALSE(stays_true_after([](outpost::Setup& copy) { copy.fog = false; }));
  EXPECT_TRUE(stays_true_after([](outpost::Setup& copy) {
    copy.seed = 99;
    copy.name = "Mine";
    copy.players[0].color = Livery::pink;
    copy.mission->briefing.en = copy.mission->goals[0].text.en = "Other words";
    copy.mission->triggers[0].then[2].text.en = "Other words";
  }));
}

TEST(OutpostContests, AChangedCopyOfSomeonesOwnMissionHasAContestOfItsOwn) {
  outpost::Setup own = built_in_mission("2-long-night");
  own.mission->title.en = "My own";
  outpost::Setup copy = own;
  copy.mission->briefing.en = "Other words";
  EXPECT_EQ(copy.contest(), own.contest());
  copy.mission->triggers.push_back(instant_win);
  EXPECT_NE(copy.contest(), own.contest());
  EXPECT_TRUE(own.is_true() && copy.is_true());
}

}  // namespace
}  // namespace quarters::outpost::scenes
