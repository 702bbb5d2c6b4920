#include "support/big_battle.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/outpost/control/commander.hpp"
#include "games/outpost/control/regiments.hpp"
#include "games/outpost/lobby/battle_screen.hpp"
#include "platform/desktop/files.hpp"
#include "runner/library.hpp"
#include "runner/link.hpp"
#include "support/slow_build.hpp"

namespace quarters::outpost {
namespace {

using testing::HasSubstr;

class OutpostBigBattle : public testing::Test, public test::General {
 protected:
  std::vector<Card> saves() { return Library(outside.storage, "outpost").cards(Shelf::saved); }
};

TEST_F(OutpostBigBattle, EveryChoiceIsASoundSetupWithAShortLink) {
  for (const int size : BigBattle::sizes) {
    for (int faction = 0; faction < 3 && (size <= 1000 || !test::is_slow_build); ++faction) {
      const BigBattle battle{
          .size = size, .factions = {faction, (faction + size / 2500) % 3}, .seed = 1 + faction};
      const std::string text = write_setup<Sim>(battle.setup());
      EXPECT_EQ(std::max(battle.units_of(0), battle.units_of(1)), size);
      EXPECT_EQ(std::ssize(read_setup<Sim>(text, "battle").things), battle.units_of(0) + battle.units_of(1));
      EXPECT_LT(link_to_file(text).size(), 5000U);
    }
  }
}

TEST_F(OutpostBigBattle, TheEnemyAttacksAtOnceAndItEnds) {
  Sim battle(BigBattle{.size = test::is_slow_build ? 40 : 300}.setup());
  int first_loss = 0;
  for (Report<Event> report; !battle.state().over && battle.state().tick < 6000; report = {}) {
    battle.step(report);
    if (battle.player(0).units_lost == 0) first_loss = battle.state().tick;
  }
  EXPECT_LT(first_loss, 12 * game_info.ticks_per_second);
  EXPECT_TRUE(battle.state().over);
}

TEST_F(OutpostBigBattle, ItOpensAsVersion2StoredItAndAResultIsTold) {
  outside.storage.write(
      "outpost/battle.json",
      desktop::read_file(QUARTERS_SOURCE_DIR "/tests/formats/2/stored/outpost/battle.json"));
  app->resize(640, 360, 1);
  pixels_per_unit = app->pixels_per_unit();
  app->push(battle_screen(*app));
  frame();
  click("army.1.bloom");
  click("play");
  EXPECT_EQ(std::pair(sim().faction_of(0), sim().faction_of(1)),
            (std::pair<std::string, std::string>("vigil", "bloom")));
  EXPECT_TRUE(game().setup().fog);
  EXPECT_THAT(spoken(), HasSubstr("Survivors of Red: 500"));
  for_writing(game()).give({.verb = Verb::surrender});
  wait(1, 10);
  EXPECT_THAT(spoken(), HasSubstr("Your army has fallen"));
}

TEST_F(OutpostBigBattle, AnArmyIsSentInAsRegimentsThatKeepTheirLine) {
  fight({.size = 1100, .factions = {0, 0}});
  press(ui::Key::f2);
  right_click({300, 170});
  std::set<std::pair<double, double>> places;
  for (const Thing& unit : sim().things()) {
    if (unit.player != 0) continue;
    ASSERT_TRUE(unit.is_ordered_to(Verb::attack));
    EXPECT_EQ(unit.order()->target, 0);
    places.emplace(unit.order()->place.x, unit.order()->place.y);
  }
  ASSERT_EQ(places.size(), 4U);
  EXPECT_GT(places.rbegin()->first - places.begin()->first, 20);
}

TEST_F(OutpostBigBattle, ACrowdFightsItsWayOverOpenGroundUnlessItFallsBack) {
  fight({.size = 100, .factions = {0, 0}});
  const auto ordered_to = [&](Verb verb) {
    return std::count_if(sim().things().begin(), sim().things().end(),
                         [&](const Thing& unit) { return unit.player == 0 && unit.is_ordered_to(verb); });
  };
  const Vec2 valley{500, 334};
  press(ui::Key::f2);
  right_click(valley);
  EXPECT_EQ(ordered_to(Verb::attack), 100);
  right_click({500, 640});
  EXPECT_EQ(ordered_to(Verb::move), 100);
  right_click(valley);
  press(ui::Key::m);
  click(valley);
  EXPECT_EQ(ordered_to(Verb::move), 100);
}

TEST(OutpostRetreats, OnAFlankAreJudgedByTheEnemiesOpposite) {
  std::vector<Thing> line(200);
  Things enemies;
  for (Thing& enemy : line) {
    enemy.position = {static_cast<double>(enemies.size()), 10};
    enemies.push_back(&enemy);
  }
  const Thing own;
  EXPECT_FALSE(is_a_retreat({&own}, enemies, {-10, 20}));
  EXPECT_TRUE(is_a_retreat({&own}, enemies, {10, -20}));
  EXPECT_FALSE(is_a_retreat({&own}, {}, {10, -20}));
}

TEST_F(OutpostBigBattle, ItsResultsChartTheArmiesAndNothingOfAnEconomy) {
  std::vector<gfx::DrawnText> drawn;
  relaunch({.text_log = &drawn});
  fight({.size = 10});
  for (int tick = 0; tick <= sim().state().sample_ticks; ++tick) for_writing(game()).advance();
  for_writing(game()).give({.verb = Verb::surrender});
  wait(1, 2);
  std::string words;
  for (const gfx::DrawnText& text : drawn) words += text.line + "|";
  EXPECT_THAT(words, HasSubstr("Army value"));
  for (const char* absent : {"Income", "Build order"}) EXPECT_THAT(words, testing::Not(HasSubstr(absent)));
  app.reset();
}

TEST_F(OutpostBigBattle, ASaveThatIsCutShortLosesNothingAndOneThatIsNotGoesOn) {
  patience = 0;
  relaunch();
  app->resize(320, 180, 0.25);
  fight({.size = 120});
  const auto save_until = [&](std::size_t count) {
    press(ui::Key::f5);
    int frames = 0;
    for (; saves().size() < count && frames < 200; ++frames) frame();
    return frames;
  };
  wait(0.2, 10);
  const std::string hash = game().hash();
  EXPECT_GT(save_until(1), 3);
  const std::string name = saves().at(0).name;

  wait(0.2, 10);
  press(ui::Key::f5);
  kill();
  ASSERT_EQ(saves().size(), 1U);
  patience = 10'000;
  relaunch();
  open(outside.storage.read(name + ".json").value());
  EXPECT_EQ(game().hash(), hash);
  EXPECT_EQ(app->notice(), "");
}

TEST_F(OutpostBigBattle, LosingTheFocusFinishesASave) {
  patience = 0;
  relaunch();
  app->resize(320, 180, 0.25);
  fight({.size = 120});
  frame(0.1);
  press(ui::Key::f5);
  ASSERT_TRUE(saves().empty());
  app->input({.kind = Kind::focus_lost}, now);
  EXPECT_EQ(saves().size(), 1U);
}

}  // namespace
}  // namespace quarters::outpost
