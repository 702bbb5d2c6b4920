#include <gmock/gmock.h>

#include <set>

#include "core/setup_file.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/play/rule_wording.hpp"
#include "games/blocks/play/versus_choices.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/terminal/menu.hpp"
#include "runner/backup.hpp"
#include "runner/link.hpp"
#include "support/desk_user.hpp"

namespace quarters::blocks {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using ui::Key;

class RuleMaker : public quarters::test::DeskUser {
 public:
  void show(std::unique_ptr<Screen> (*screen)(AppServices&)) {
    app->push(screen(*app));
    frame();
  }
  // Scrolls to it first.
  void work(const std::string& id) {
    bring_up(id);
    click(id);
  }
  void enter(const std::string& id, const std::string& text) {
    bring_up(id);
    type(id, text);
  }
  // What the button starts. The game is left again.
  blocks::Setup started_by(const std::string& id) {
    work(id);
    blocks::Setup setup = run<BlocksRun>().setup();
    app->pop();
    frame();
    return setup;
  }
  void save_as(const std::string& name, const std::string& button = "keep") {
    work("save");
    type("name", name);
    click(button);
  }
  std::vector<RulePreset> own() {
    std::vector<RulePreset> presets = list_presets(outside.storage, app->texts());
    std::erase_if(presets, [](const RulePreset& preset) { return !preset.is_own; });
    return presets;
  }
  // Each one's name and previews.
  std::vector<std::string> listed() {
    std::vector<std::string> lines;
    for (const RulePreset& preset : own())
      lines.push_back(format("{}: {}", preset.name, preset.rules.setting(Setting::previews)));
    return lines;
  }
  Bin bin() { return {outside.storage, 0}; }

 private:
  void bring_up(const std::string& id) {
    if (!widget(id)) throw std::logic_error("there is no widget " + id);
    send({.kind = Kind::wheel, .wheel = (widget(id)->area.centre().y - 360) / 60});
  }
};

class BlocksRules : public testing::Test, public RuleMaker {};

blocks::Setup setup_of(std::string_view members) {
  return read_setup<Sim>(format(R"({{"game": "blocks", {}}})", members), "test");
}

TEST_F(BlocksRules, EachLengthOfARaceHasItsOwnButtonAndBest) {
  app->scores().offer(Sim::info, "modern-sprint-1", 3600);
  app->scores().offer(Sim::info, "modern-cheese-1-18-lines", 90);
  show(modes_screen);
  EXPECT_THAT(spoken(), HasSubstr("Sprint · 40 lines · Best 1:00.00"));
  EXPECT_THAT(spoken(), HasSubstr("Sprint · 20 lines · No best yet"));
  EXPECT_THAT(spoken(), HasSubstr("Cheese race · 18 lines · Best 1.50"));
  EXPECT_EQ(started_by("mode.sprint.100").contest(), "modern-sprint-1-100-lines");
  EXPECT_EQ(started_by("mode.cheese.10").contest(), "modern-cheese-1");
}

TEST_F(BlocksRules, MasterShowsAGradeAndIsModernAndSurvivalShowsATime) {
  app->scores().offer(Sim::info, "modern-master-1", points_for_grade(10));
  app->scores().offer(Sim::info, "classic-survival-1", 125);
  show(modes_screen);
  click("rules.classic");
  EXPECT_THAT(spoken(), testing::AllOf(HasSubstr("Best grade S2"), HasSubstr("Best 2:05")));
  EXPECT_EQ(started_by("mode.master").rules, Rules::modern);
}

TEST_F(BlocksRules, AMatchIsSetUpAndRemembered) {
  show(opponents_screen);
  type("boards", "5");
  click("rounds.more");
  click("preset.more");
  const blocks::Setup match = started_by("opponent.8");
  EXPECT_THAT(match.seats, ElementsAre(0, 8, 8, 8, 8));
  EXPECT_EQ(match.rounds, 2);
  EXPECT_EQ(match.setting(Setting::spins), static_cast<int>(Spins::all_mini));
  EXPECT_EQ(match.name, "League");

  relaunch();
  show(opponents_screen);
  press(Key::enter);
  EXPECT_EQ(rules_in(run<BlocksRun>().setup()), rules_in(match));
  app->pop();
  frame();
  EXPECT_THAT(started_by("opponent.0").seats, ElementsAre(0, 0, 8, 8, 8));
}

TEST_F(BlocksRules, ABotBeatenInVersion1KeepsItsStarInTheUsualDuelOnly) {
  app->scores().offer(Sim::info, setup_of(R"("version": 1, "mode": "versus", "opponent": 3)").contest(), 1);
  show(opponents_screen);
  EXPECT_THAT(spoken(), HasSubstr("Beaten"));
  click("boards.more");
  EXPECT_THAT(spoken(), testing::Not(HasSubstr("Beaten")));
}

TEST_F(BlocksRules, EveryModeListsJustTheSettingsThatItOffers) {
  show(custom_screen);
  for (const int modes : {10, 9}) {
    std::set<Mode> seen;
    for (int step = 0; step < modes; ++step) {
      const blocks::Setup setup = load_rules(outside.storage, "blocks/custom.json").value_or(blocks::Setup());
      seen.insert(setup.mode);
      for (const Setting each : all_settings)
        EXPECT_EQ(widget(format("{}.more", name_of(each))) != nullptr, setup.offers(each)) << name_of(each);
      click("mode.more");
    }
    EXPECT_EQ(std::ssize(seen), modes);
    click("rules.more");
  }
}

TEST_F(BlocksRules, EveryValueOfEverySettingHasWords) {
  for (const Setting each : all_settings) {
    std::set<std::string> words;
    const int values = std::min(range_of(each).most, 100) + 1;
    for (int value = 0; value < values; ++value) words.insert(setting_value_text(each, value, app->texts()));
    EXPECT_EQ(std::ssize(words), values) << name_of(each);
  }
}

TEST_F(BlocksRules, NumbersAreSteppedOrTypedInThePlayersUnits) {
  show(custom_screen);
  enter("lock_delay", "２５０ ms");
  work("gravity.more");
  work("hold.less");
  for (const char* bad : {"7", "-1", "1.5", "many", "99999999999"}) {
    app->notify("");
    enter("previews", bad);
    EXPECT_EQ(app->notice(), "Previews must be a whole number from 0 to 6.") << bad;
  }
  relaunch();
  show(custom_screen);
  EXPECT_EQ(rules_in(started_by("play")),
            setup_of(R"("custom": {"lock_delay": 15, "gravity": 0, "hold": false})"));
}

TEST_F(BlocksRules, ARaceCannotLoseItsGoalAndAModeBringsItsOwn) {
  show(custom_screen);
  for (const char* id : {"mode.more", "lines.less", "mode.more"}) click(id);
  EXPECT_EQ(widget("lines")->text, "40");
  for (int step = 0; step < 6; ++step) click("lines.less");
  EXPECT_EQ(started_by("play").contest(), "modern-sprint-1-5-lines");
}

TEST_F(BlocksRules, APadThatOpensAFieldCanLeaveIt) {
  show(custom_screen);
  for (const Key key : {Key::pad_east, Key::pad_south}) {
    click("lines");
    press(key);
    EXPECT_FALSE(app->top().widgets()->is_typing());
  }
  EXPECT_EQ(app->depth(), 1);
}

TEST_F(BlocksRules, ResetCanBeUndoneAndTheBestFollowsTheRules) {
  app->scores().offer(Sim::info, setup_of(R"("custom": {"previews": 4})").contest(), 4321);
  show(custom_screen);
  work("previews.less");
  EXPECT_THAT(spoken(), HasSubstr("Best 4,321"));
  work("reset");
  EXPECT_THAT(spoken(), HasSubstr("No best yet"));
  work("reset");
  EXPECT_THAT(spoken(), HasSubstr("Best 4,321"));
}

TEST_F(BlocksRules, ALinkHasAVersionAndNoSeedAndItsRulesCanBeKept) {
  show(custom_screen);
  for (const char* id : {"mode.less", "boards.more", "previews.less"}) work(id);
  save_as("Club night");
  work("share");
  click("share.link");
  EXPECT_THAT(unpack_link(outside.clipboard),
              testing::AllOf(HasSubstr(R"("version":2)"), testing::Not(HasSubstr("seed"))));

  RuleMaker other;
  other.open(outside.clipboard);
  other.send({.kind = Kind::focus_lost});
  for (const char* id : {"blocks.menu.rules", "save", "keep"}) other.click(id);
  ASSERT_THAT(other.listed(), ElementsAre("Club night: 4"));
  EXPECT_EQ(other.own()[0].rules, own().at(0).rules);
  other.work("hold.more");
  EXPECT_EQ(other.outside.storage.read("blocks/custom.json"), std::nullopt);
}

TEST_F(BlocksRules, AReplayShowsItsRulesOnlyIfTheyAreCustom) {
  for (const int lines : {20, 21}) {
    BlocksRun played(setup_of(format(R"("mode": "sprint", "custom": {{"lines": {}}})", lines)));
    while (!played.over()) played.advance(600);
    open(played.replay());
    press(Key::escape);
    ASSERT_NE(widget("resume"), nullptr);
    EXPECT_EQ(widget("blocks.menu.rules") != nullptr, lines == 21);
  }
  click("blocks.menu.rules");
  EXPECT_EQ(widget("lines")->text, "21");
}

TEST_F(BlocksRules, RulesFromAnotherSeatPutThePlayerFirst) {
  EXPECT_THAT(rules_in(setup_of(R"("mode": "versus", "seats": [3, 5, 0])")).seats, ElementsAre(0, 5, 3));
}

TEST_F(BlocksRules, APresetIsReplacedOnlyWhenAskedAndThenLiesInTheBin) {
  show(custom_screen);
  save_as("a/b: 速");
  work("previews.less");
  save_as("a/b: 速");
  EXPECT_THAT(listed(), ElementsAre("a/b: 速: 5", "a/b: 速 2: 4"));
  EXPECT_THAT(bin().entries(), IsEmpty());

  work("previews.less");
  save_as("a/b: 速", "replace");
  EXPECT_THAT(listed(), ElementsAre("a/b: 速: 3", "a/b: 速 2: 4"));
  ASSERT_TRUE(bin().restore(bin().entries().at(0)));
  EXPECT_EQ(own().size(), 3);
}

TEST_F(BlocksRules, APresetIsRenamedDeletedAndPutBack) {
  show(custom_screen);
  work("previews.less");
  save_as("Old");
  const std::string id = own().at(0).id;
  for (const std::string& button : std::vector<std::string>{"reset", "presets", "rename." + id}) work(button);
  type("name", "New");
  click("keep");
  click("delete." + id);
  EXPECT_THAT(listed(), IsEmpty());
  work("bin");
  EXPECT_THAT(spoken(), HasSubstr("Put back: New"));
  for (const std::string& button : std::vector<std::string>{"restore.0", "back", "preset." + id})
    work(button);
  const blocks::Setup played = started_by("play");
  EXPECT_EQ(std::pair(played.name, played.setting(Setting::previews)), std::pair(std::string("New"), 4));
}

TEST_F(BlocksRules, AnImportKeepsBothPresetsOfOneNameAndASecondAddsNothing) {
  RuleMaker other;
  add_preset(other.outside.storage, setup_of(R"("custom": {"previews": 1})"), "Mine");
  add_preset(outside.storage, {}, "Mine");
  const std::string backup = backup_of(other.outside.storage, other.outside.storage.list(""));
  for (int time = 0; time < 2; ++time) app->receive({"backup.json", backup});
  EXPECT_THAT(listed(), ElementsAre("Mine: 5", "Mine 2: 1"));
}

TEST_F(BlocksRules, WhatALaterReleaseStoredIsLeftAlone) {
  const std::string newer = R"({"game": "blocks", "version": 3, "name": "Later"})";
  const std::array files{"blocks/custom.json", "blocks/versus.json", "blocks/presets/later.json"};
  for (const char* file : files) outside.storage.write(file, newer);
  show(opponents_screen);
  click("boards.more");
  EXPECT_EQ(started_by("opponent.1").players(), 3);
  show(custom_screen);
  work("previews.less");
  EXPECT_EQ(started_by("play").setting(Setting::previews), 4);
  work("presets");
  click("preset.blocks/presets/later.json");
  EXPECT_THAT(app->notice(), HasSubstr("later.json"));
  for (const char* file : files) EXPECT_EQ(outside.storage.read(file), newer);
}

const TerminalChoice& choice_at(const TerminalChoice& menu, std::initializer_list<std::string_view> labels) {
  const TerminalChoice* choice = &menu;
  for (const std::string_view label : labels) {
    const auto found = std::find_if(choice->choices.begin(), choice->choices.end(),
                                    [&](const TerminalChoice& each) { return each.label == label; });
    if (found == choice->choices.end()) throw std::logic_error("there is no choice " + std::string(label));
    choice = &*found;
  }
  return *choice;
}

void expect_each_opens(const TerminalChoice& menu) {
  for (const TerminalChoice& choice : menu.choices) {
    expect_each_opens(choice);
    if (!choice.choices.empty()) continue;
    const std::string setup = choice.make_setup ? choice.make_setup() : choice.setup;
    EXPECT_NO_THROW(read_setup<Sim>(setup, "menu")) << setup;
  }
}

TEST_F(BlocksRules, TheTerminalsMenuChangesOneThingOfTheRunningGame) {
  const blocks::Setup running =
      setup_of(R"("mode": "versus", "seats": [0, 3, 5], "rounds": 2, "name": "Ours", "custom": {"cap": 4})");
  const TerminalChoice menu = terminal_menu(running, app->texts(), outside.storage);
  const auto chosen = [&](std::initializer_list<std::string_view> labels) {
    return read_setup<Sim>(choice_at(menu, labels).setup, "menu");
  };
  blocks::Setup faster = running;
  faster.level = 7;
  EXPECT_EQ(chosen({"Level", "Level 7"}), faster);
  blocks::Setup longer = running;
  longer.rounds = 5;
  EXPECT_EQ(chosen({"Versus", "First to: 2", "5"}), longer);
  EXPECT_THAT(chosen({"Versus", "Boards: 3", "4"}).seats, ElementsAre(0, 3, 5, 5));
  EXPECT_THAT(chosen({"Versus", "Machine"}).seats, ElementsAre(0, 8, 8));
  EXPECT_EQ(chosen({"Versus", "Rules", "Slugfest"}).seats, running.seats);
  EXPECT_EQ(chosen({"Cheese race", "18 lines"}).contest(), "modern-cheese-1-18-lines");
  EXPECT_EQ(chosen({"Presets", "Lead boots"}).setting(Setting::gravity), instant_gravity);
  EXPECT_TRUE(choice_at(menu, {"Training", "DT cannon"}).make_setup);
  expect_each_opens(menu);
  expect_each_opens(terminal_menu(setup_of(R"("version": 1, "rules": "classic", "mode": "versus")"),
                                  app->texts(), outside.storage));
}

}  // namespace
}  // namespace quarters::blocks
