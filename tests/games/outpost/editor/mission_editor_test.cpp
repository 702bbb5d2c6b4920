#include <gmock/gmock.h>

#include "support/legibility.hpp"
#include "support/mission_maker.hpp"
#include "support/slow_build.hpp"

namespace quarters::outpost::editor {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* raid_mission = R"({"title": {"en": "Raid"}, "tags": ["raid"],
    "areas": [{"name": "pass", "box": [30, 20, 8, 8]}], "variables": [{"name": "raiders", "value": [1, 2, 4]}],
    "goals": [{"name": "kill", "text": {"en": "Kill them"}, "at": [36.5, 2.5],
               "done_when": [{"if": "any", "of": [{"if": "kills", "at_least": "raiders"},
                                                  {"if": "things", "player": 0, "in": "pass"}]}]}],
    "triggers": [
      {"name": "wave", "when": [{"if": "seconds", "at_least": 20}],
       "then": [{"do": "spawn", "player": 1, "at": "pass", "tag": "raid",
                 "units": [{"kind": "rifleman", "count": "raiders"}]}]},
      {"when": [{"if": "goal", "goal": "kill"}, {"if": "fired", "trigger": "wave"}], "then": [{"do": "win"}]}]})";

class MissionEditor : public testing::Test, protected test::MissionMaker {
 protected:
  void make_a_walk_to_an_area() {
    fill("title", "A walk");
    push("tab.goals");
    push("goals");
    fill("goals.0.text", "Reach the camp");
    pick("goals.0.done_when", "=things");
    pick("goals.0.done_when.0.player", "=0");
    pick("goals.0.done_when.0.in", "+area");
    if (by_touch) {
      finger(Kind::finger_down, 0, point_of({10.5, 4.5}));
      finger(Kind::finger_move, 0, point_of({13.5, 7.5}));
      finger(Kind::finger_up, 0, point_of({13.5, 7.5}));
    } else {
      stroke({10.5, 4.5}, {13.5, 7.5});
    }
    push("back");
    push("endings");
    EXPECT_EQ(json_at("areas"), R"([{"name":"area 1","box":[10,4,4,4]}])");
    EXPECT_THAT(spoken(), HasSubstr("When, goal “goal 1” is done, Then, win the mission"));
  }

  void walk_to(Vec2 place, double seconds) {
    const auto own = std::find_if(sim().things().begin(), sim().things().end(),
                                  [](const Thing& thing) { return thing.player == 0; });
    test_run().give({.verb = Verb::move, .units = {own->id}, .place = place});
    wait(seconds, 10);
  }

  int things_of_player(int player) const {
    return static_cast<int>(std::count_if(sim().things().begin(), sim().things().end(),
                                          [&](const Thing& thing) { return thing.player == player; }));
  }
};

TEST_F(MissionEditor, AMissionIsMadeWonWithNothingKeptAndUndone) {
  if (test::is_slow_build) GTEST_SKIP() << "it draws many frames";
  begin_with("");
  const std::string bare = map().text();
  make_a_walk_to_an_area();
  const std::string made = map().text();
  const std::vector<std::string> stored = outside.storage.list("");
  press(ui::Key::tab);
  walk_to({12, 6}, 3);
  EXPECT_EQ(test_run().result().status, Status::won);
  press(ui::Key::tab);
  EXPECT_EQ(outside.storage.list(""), stored);
  while (map().can_undo()) shortcut(ui::Key::z);
  EXPECT_EQ(map().text(), bare);
  while (map().can_redo()) shortcut(ui::Key::y);
  EXPECT_EQ(map().text(), made);
}

TEST_F(MissionEditor, AMissionIsMadeWithAFingerOnAPhone) {
  if (test::is_slow_build) GTEST_SKIP() << "it draws many frames";
  by_touch = true;
  for (const Cell size : {Cell{390, 844}, Cell{844, 390}}) {
    app->resize(size.x, size.y, 1);
    pixels_per_unit = app->pixels_per_unit();
    begin_with("");
    make_a_walk_to_an_area();
  }
}

TEST_F(MissionEditor, KeysAloneDrawAnArea) {
  using ui::Key;
  begin_with("");
  const auto reach = [&](const std::string& id) {
    for (int step = 0; app->top().widgets()->focus() != id; ++step) {
      ASSERT_LT(step, 20) << id;
      const Rect from = widget(app->top().widgets()->focus())->area;
      const Vec2 to = widget(id)->area.centre();
      press(to.y > from.bottom() ? Key::down
            : to.y < from.y      ? Key::up
            : to.x > from.x      ? Key::right
                                 : Key::left);
    }
    press(Key::enter);
  };
  reach("tab.areas");
  reach("areas");
  for (const Key key : {Key::enter, Key::right, Key::right, Key::down, Key::enter}) press(key);
  EXPECT_EQ(json_at("areas.0.box"), "[20,15,3,2]");
  press(Key::escape);
  EXPECT_NE(widget("areas.0"), nullptr);
  press(Key::escape);
  EXPECT_NE(widget("outpost.editor.tip.mission"), nullptr);
}

TEST_F(MissionEditor, TriggersReadAsSentences) {
  begin_with(raid_mission);
  push("tab.triggers");
  EXPECT_THAT(spoken(),
              HasSubstr("When, at least 20 seconds have passed, Then, bring in “raiders” × Rifleman for "
                        "player 2 at “pass”, tagged “raid”"));
  app->toggle_language();
  frame();
  EXPECT_THAT(spoken(), HasSubstr("目标“kill”已完成, 且, “wave”已触发, 则, 任务胜利"));
}

TEST_F(MissionEditor, ARenamedItemIsFollowedAndADeletedOneIsFlagged) {
  begin_with(raid_mission, R"(, {"kind": "tank", "player": 1, "x": 20.5, "y": 20.5, "tag": "raid"})");
  for (const std::string list : {"areas", "variables", "tags", "goals", "triggers"}) {
    const std::string old_name = map().mission()[list][0]["name"].text;
    push("tab." + list);
    push(list + ".0");
    fill(list + ".0.name", "other");
    EXPECT_THAT(write_setup<Sim>(read_setup<Sim>(map().text(), "map")), Not(HasSubstr('"' + old_name + '"')));
    const std::string sound = map().text();

    push(list + ".0+delete");
    EXPECT_THAT(app->notice(), HasSubstr("still name it"));
    press(ui::Key::tab);
    EXPECT_THAT(app->notice(), HasSubstr("names “other”, which is not there")) << list;
    EXPECT_THAT(widget(app->top().widgets()->focus())->text, HasSubstr("other")) << list;
    shortcut(ui::Key::z);
    EXPECT_EQ(map().text(), sound);
    push("checks");
  }
}

TEST_F(MissionEditor, ABadNameOrNumberChangesNothing) {
  begin_with(raid_mission);
  push("tab.triggers");
  push("triggers.1");
  fill("triggers.1.name", " wave ");
  EXPECT_THAT(app->notice(), HasSubstr("used twice"));
  fill("triggers.1.chance", "101");
  EXPECT_THAT(app->notice(), HasSubstr("from 0 to 100"));
  EXPECT_FALSE(map().can_undo());
  fill("triggers.1.every", "１：３０");
  push("triggers.1.every+");
  push("triggers.1.every+graded");
  fill("triggers.1.every.2", "45");
  EXPECT_EQ(json_at("triggers.1.every"), "[90,90,45]");
}

TEST_F(MissionEditor, AHalfMadeMissionSurvivesACrashAndTheListAndSaysWhatItLacks) {
  begin_with(raid_mission, R"(, {"kind": "tank", "player": 1, "x": 20.5, "y": 20.5, "tag": "raid"})");
  push("tab.triggers");
  push("triggers.1");
  pick("triggers.1.then", "=look");
  wait(0.1);
  const std::string half_made = map().text();
  kill();
  enter();
  EXPECT_EQ(map().text(), half_made);
  shortcut(ui::Key::s);
  click("editor.new");
  click("outpost.editor.shelf");
  press(ui::Key::enter);
  EXPECT_EQ(map().text(), half_made);

  click("checks");
  EXPECT_THAT(spoken(), HasSubstr("Trigger 2: “Place” is missing"));
  push("fault 0");
  pick("triggers.1.then.1.at", "+point");
  stroke({8.2, 9.9}, {8.2, 9.9});
  EXPECT_EQ(json_at("triggers.1.then.1.at"), "[8.5,9.5]");
  EXPECT_EQ(read_setup<Sim>(map().text(), "map").things.back().tag, "raid");
}

TEST_F(MissionEditor, ThingsAreTaggedByClicksAndBoxes) {
  begin_with(raid_mission, R"(, {"kind": "tank", "player": 1, "x": 20.5, "y": 20.5},
      {"kind": "depot", "player": 1, "x": 24.5, "y": 20}, {"kind": "minerals", "x": 22, "y": 24.5})");
  const auto tags = [&] {
    std::string all;
    for (const ThingSetup& thing : map().things()) all += thing.tag.empty() ? '-' : 'x';
    return all;
  };
  push("tab.tags");
  push("tags.0");
  stroke({18, 17}, {28, 27});
  EXPECT_EQ(tags(), "-xx-");
  stroke({20.5, 20.5}, {20.5, 20.5});
  stroke({22, 24.5}, {22, 24.5});
  EXPECT_EQ(tags(), "--xx");
  shortcut(ui::Key::z);
  EXPECT_EQ(tags(), "--x-");
}

TEST_F(MissionEditor, AreasAndPointsAreDraggedAndFollowAShrinkingMap) {
  begin_with(raid_mission);
  push("tab.areas");
  stroke({33, 23}, {31, 22});
  EXPECT_EQ(json_at("areas.0.box"), "[28,19,8,8]");
  stroke({36, 27}, {38, 25});
  EXPECT_EQ(json_at("areas.0.box"), "[28,19,10,6]");
  stroke({36.5, 2.5}, {60, 3.5});
  EXPECT_EQ(json_at("goals.0.at"), "[39.5,3.5]");
  push("editor.done");
  const std::string wide = map().text();
  type("outpost.editor.width", "8");
  type("outpost.editor.height", "22");
  EXPECT_EQ(json_at("areas.0.box"), "[0,16,8,6]");
  EXPECT_EQ(json_at("goals.0.at"), "[7.5,3.5]");
  shortcut(ui::Key::z);
  shortcut(ui::Key::z);
  EXPECT_EQ(map().text(), wide);
}

TEST_F(MissionEditor, ATestBeginsAtATimeAndDifficultyAndRestartsThere) {
  begin_with(raid_mission);
  push("tab.test");
  push("test.hard");
  push("test.stand_in.2");
  fill("test.from", "0:21");
  push("test.go");
  EXPECT_EQ(test_run().tick(), 21 * 24);
  EXPECT_EQ(things_of_player(1), 4);
  EXPECT_FALSE(test_run().unaided());
  press(ui::Key::l);
  wait(0.5, 10);
  ASSERT_GT(test_run().tick(), 21 * 24);
  press(ui::Key::escape);
  click("restart");
  EXPECT_EQ(test_run().tick(), 21 * 24);
  press(ui::Key::tab);
  EXPECT_THAT(spoken(), HasSubstr("Trigger 1 “wave”: fired at 0:20"));
  EXPECT_FALSE(map().can_undo());
}

TEST_F(MissionEditor, TheComputerStandsInForThePlayerAndNotForTheEnemiesOfTheScript) {
  begin_with(R"({"title": {"en": "Quiet"}})",
             R"(, {"kind": "headquarters", "player": 1, "x": 30, "y": 20.5})");
  push("tab.test");
  fill("test.from", "0:03");
  push("test.go");
  EXPECT_EQ(test_run().tick(), 3 * 24);
  EXPECT_EQ(sim().player(1).minerals, 50);
  test_run().seat_bots();
  EXPECT_EQ(test_run().seats_of(Source::bot), std::vector{0});
  EXPECT_EQ(test_run().own_seats(), std::vector{0});
}

TEST_F(MissionEditor, ATestGoesOnAfterAnEditThatGivesThingsOtherIds) {
  begin_with(raid_mission, R"(, {"kind": "medic", "player": 0, "x": 3.5, "y": 9.5})");
  press(ui::Key::tab);
  test_run().give({.verb = Verb::move, .units = {2}, .place = {20, 9.5}});
  wait(1.5, 10);
  const int tick = test_run().tick();
  const Vec2 reached = sim().find(2)->position;
  ASSERT_GT(reached.x, 6);
  press(ui::Key::tab);

  push("tab.triggers");
  push("triggers.0");
  push("triggers.0.when.0");
  fill("triggers.0.when.0.at_least", "1");
  push("editor.done");
  choose("erase");
  stroke({5.5, 5.5}, {5.5, 5.5});
  send({.kind = Kind::key_down, .key = ui::Key::tab, .shift = true});
  EXPECT_EQ(test_run().tick(), tick);
  EXPECT_EQ(sim().find(1)->position, reached);
  EXPECT_EQ(things_of_player(1), 2);
}

TEST_F(MissionEditor, ATriggerIsFiredAtOnceAndAgainAndTheMissionIsLeftAsItWas) {
  if (test::is_slow_build) GTEST_SKIP() << "it draws many frames";
  begin_with(raid_mission);
  const std::string text = map().text();
  push("tab.triggers");
  push("triggers.0");
  for (const int raiders : {2, 4}) {
    push("fire");
    // A test that is under way is counted in.
    wait(4, 10);
    EXPECT_EQ(things_of_player(1), raiders);
    EXPECT_EQ(sim().state().triggers[0].count, 1);
    press(ui::Key::tab);
  }
  EXPECT_EQ(map().text(), text);
}

TEST_F(MissionEditor, ATestPastTheEndBeginsBeforeItAndALongWaitCanBeCancelled) {
  if (test::is_slow_build) GTEST_SKIP() << "it draws many frames";
  begin_with(R"({"triggers": [{"when": [{"if": "seconds", "at_least": 15}], "then": [{"do": "lose"}]}]})");
  push("tab.test");
  fill("test.from", "600");
  push("test.go");
  EXPECT_THAT(app->notice(), HasSubstr("ended at 0:15"));
  EXPECT_EQ(test_run().tick() / 24, 5);
  EXPECT_EQ(test_run().source_of(0), Source::person);

  patience = 0;
  relaunch();
  enter();
  begin_with(raid_mission);
  push("tab.test");
  fill("test.from", "600");
  push("test.go");
  EXPECT_THAT(spoken(), HasSubstr("Playing up to"));
  press(ui::Key::escape);
  EXPECT_NE(widget("test.go"), nullptr);
}

TEST_F(MissionEditor, ALongBriefingIsEditedWhereItIsClicked) {
  begin_with("");
  fill("briefing", std::string(300, 'a') + " end");
  push("briefing");
  click(widget("briefing")->area.top_left() + Vec2{2, 14});
  send({.kind = Kind::typed, .text = "Begin "});
  press(ui::Key::enter);
  EXPECT_EQ(map().mission()["briefing.en"].text, "Begin " + std::string(300, 'a') + " end");
}

TEST_F(MissionEditor, TypingAddsToABriefingAndIsKeptIfTheWindowCloses) {
  begin_with("");
  fill("briefing", "Hold the pass.");
  push("briefing");
  send({.kind = Kind::typed, .text = " Good luck."});
  relaunch();
  enter();
  EXPECT_EQ(map().mission()["briefing.en"].text, "Hold the pass. Good luck.");
}

TEST_F(MissionEditor, EveryPageCanBeReadAtEachSizeInEachLanguage) {
  std::vector<gfx::DrawnText> texts;
  for (const ui::Language language : {ui::Language::en, ui::Language::zh}) {
    for (const Cell size : {Cell{390, 844}, Cell{844, 390}, Cell{1100, 640}}) {
      if (test::is_slow_build && size.x != (language == ui::Language::en ? 390 : 1100)) continue;
      by_touch = outside.has_touch_screen = size.x < 1000;
      relaunch({.language = language, .text_log = &texts});
      app->resize(size.x, size.y, 1);
      pixels_per_unit = app->pixels_per_unit();
      enter();
      begin_with(raid_mission);
      for (const char* id : {"tab.story",
                             "tab.goals",
                             "goals.0",
                             "goals.0.done_when.0",
                             "goals.0.done_when.0.of",
                             "back",
                             "tab.triggers",
                             "triggers.0",
                             "triggers.0.then.0",
                             "triggers.0.then.0.units.0.kind",
                             "triggers.0.then",
                             "back",
                             "tab.players",
                             "players.1",
                             "players.1.upgrades",
                             "back",
                             "tab.variables",
                             "variables.0",
                             "checks",
                             "tab.test",
                             "tab.areas",
                             "areas"}) {
        push(id);
        app->notify("");
        const gfx::DrawList& drawing = *app->frame(now);
        EXPECT_THAT(test::Legibility(*app, drawing, texts).faults, testing::IsEmpty())
            << id << " at " << size.x << " in " << name_of(language);
      }
    }
  }
  app.reset();
}

}  // namespace
}  // namespace quarters::outpost::editor
