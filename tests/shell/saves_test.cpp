#include <gmock/gmock.h>

#include "runner/library.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"
#include "support/obey.hpp"
#include "support/small_outpost.hpp"

namespace quarters::shell {
namespace {

using testing::HasSubstr;
using ui::Key;

class Saves : public testing::Test, public test::DeskUser {
 protected:
  Saves() { start_anew(); }

  void start_anew() {
    relaunch({.clock = [this] { return static_cast<std::int64_t>(now); }});
    frame();
  }
  std::string hash() const { return app->top().run()->hash(); }
  std::vector<Card> saves() { return Library(outside.storage, "outpost").cards(Shelf::saved); }

  // Long enough to be autosaved, after any countdown.
  void play_on() {
    press(Key::f7);
    for (int i = 0; i < 110; ++i) app->input({.kind = Kind::key_up}, now += 0.1);
    frame();
  }

  std::string played(const std::string& name) {
    open(test::small_outpost(name));
    play_on();
    return hash();
  }

  void give_up(int player) {
    test::obey(for_writing(*app->top().run()),
               format(R"({{"commands": [{{"do": "surrender", "player": {}}}]}})", player), "line");
    wait(2, 10);
  }

  void show_saves() {
    start_anew();
    click("outpost.replays");
    click("library.saved");
  }
};

TEST_F(Saves, EachGameHasItsOwnAutosaveWhichARestartLeavesAlone) {
  const std::string first = played("First");
  played("Second");
  press(Key::escape);
  click("restart");
  play_on();
  show_saves();
  ASSERT_EQ(saves().size(), 3);
  click("replay.2");
  EXPECT_EQ(hash(), first);

  play_on();
  const std::string later = hash();
  start_anew();
  EXPECT_EQ(saves().size(), 3);
  EXPECT_THAT(outside.storage.list("bin/"), testing::IsEmpty());
  click("outpost.continue");
  EXPECT_EQ(hash(), later);
}

TEST_F(Saves, OneThatTakesLongSaysSoUntilItIsDone) {
  patience = 0;
  start_anew();
  open(test::small_outpost());
  wait(0.5, 10);
  press(Key::f5);
  // Input alone gives a save no time.
  for (int i = 0; i < 60; ++i) app->input({.kind = Kind::key_up}, now += 0.1);
  ASSERT_TRUE(saves().empty());
  for (int frames = 0; saves().empty() && frames < 200; ++frames) {
    EXPECT_EQ(app->notice(), "Saving…");
    frame();
  }
  EXPECT_EQ(app->notice(), "Saved.");
}

TEST_F(Saves, AShortOneFromOutsideIsPlayedAgainALittleInEachFrame) {
  open(test::small_outpost());
  wait(1, 10);
  const std::string replay = app->top().run()->replay();
  const std::string saved = hash();
  const int ticks = app->top().run()->tick();
  patience = 0;
  start_anew();
  open(replay);
  int frames = 0;
  for (; spoken().find("Playing the replay through") != std::string::npos && frames < 200; ++frames) frame();
  EXPECT_NEAR(frames, 2 * ticks, 3);
  EXPECT_EQ(hash(), saved);
  EXPECT_TRUE(app->top().run()->unaided());
}

TEST_F(Saves, F9LoadsOnlyThisGame) {
  played("First");
  press(Key::f5);
  const std::string second = played("Second");
  press(Key::f9);
  EXPECT_EQ(hash(), second);
  EXPECT_THAT(app->notice(), HasSubstr("no save yet"));

  press(Key::f5);
  for (int i = 0; i < 2; ++i) {
    play_on();
    press(Key::f9);
    EXPECT_EQ(hash(), second);
  }
  EXPECT_TRUE(app->top().run()->unaided());
}

TEST_F(Saves, F9GoesBackToTheSameAutosaveEachTime) {
  const std::string paused = played("Only");
  press(Key::escape);
  click("resume");
  for (int i = 0; i < 2; ++i) {
    play_on();
    press(Key::f9);
    EXPECT_EQ(hash(), paused);
  }
}

TEST_F(Saves, AnAutosaveThatWentAnotherWayIsPutInTheBin) {
  played("Only");
  press(Key::f5);
  play_on();
  play_on();
  const std::string furthest = hash();
  press(Key::f9);
  play_on();
  start_anew();
  const std::vector<Bin::Entry> binned = Bin(outside.storage, 0).entries();
  ASSERT_EQ(binned.size(), 1);
  EXPECT_THAT(outside.storage.read(binned[0].name).value_or(""), HasSubstr(furthest));
}

TEST_F(Saves, ContinuePassesOverGamesThatWereWonOrLost) {
  const std::string unfinished = played("Unfinished");
  for (const int loser : {0, 1}) {
    played("Ended");
    press(Key::f5);
    press(Key::escape);
    click("resume");
    give_up(loser);
    ASSERT_NE(widget("again"), nullptr);
  }
  start_anew();
  // The won game's autosave has given way to its replay.
  EXPECT_EQ(saves().size(), 4);
  click("outpost.continue");
  EXPECT_EQ(hash(), unfinished);
}

TEST_F(Saves, ContinueIsOnTheCardOfAPhone) {
  played("Only");
  start_anew();
  app->resize(390, 844, 1);
  frame();
  EXPECT_NE(widget("outpost.continue"), nullptr);
}

TEST_F(Saves, ANamedAutosaveIsNoLongerReplaced) {
  const std::string named = played("Only");
  show_saves();
  click("edit.0");
  type("name.0", "进攻之前");
  EXPECT_THAT(spoken(), HasSubstr("进攻之前"));
  click("replay.0");
  play_on();
  show_saves();
  ASSERT_EQ(saves().size(), 2);
  click("replay.1");
  EXPECT_EQ(hash(), named);
}

TEST_F(Saves, DoneTakesTheNameThatIsBeingTypedAndCloses) {
  played("Only");
  show_saves();
  click("edit.0");
  click("name.0");
  send({.kind = Kind::typed, .text = "My base"});
  click("edit.0");
  EXPECT_EQ(saves().at(0).label, "My base");
  EXPECT_EQ(widget("name.0"), nullptr);
}

TEST_F(Saves, OneThatIsDeletedCanBeHadBackAndADoubleClickDeletesNothing) {
  const std::string deleted = played("Only");
  show_saves();
  click("edit.0");
  const Vec2 at = widget("delete.0")->area.centre();
  drag(at, at, 2);
  EXPECT_EQ(saves().size(), 1);
  click("delete.0");
  EXPECT_EQ(saves().size(), 0);

  click("bin.title");
  EXPECT_THAT(spoken(), HasSubstr("Only"));
  click("restore.0");
  click("back");
  click("replay.0");
  EXPECT_EQ(hash(), deleted);
}

TEST_F(Saves, KeepTheSelectionAndItsGroup) {
  played("Only");
  const auto memory_of_a_new_save = [&] {
    now += 1;
    press(Key::f5);
    return saves().front().view;
  };
  const std::string plain = memory_of_a_new_save();
  drag({70, 70}, {1200, 500});
  shortcut(Key::digit3);
  const std::string grouped = memory_of_a_new_save();
  EXPECT_NE(grouped, plain);
  start_anew();
  click("outpost.continue");
  EXPECT_EQ(memory_of_a_new_save(), grouped);
}

TEST_F(Saves, AReloadComesBackToTheGameAndKeepsItsOneAutosave) {
  app->open_link(test::small_outpost());
  for (int i = 0; i < 2; ++i) {
    play_on();
    const std::string left = hash();
    send({.kind = Kind::focus_lost});
    const std::string place = app->place();
    kill();
    app->return_to(place);
    EXPECT_EQ(hash(), left);
    EXPECT_TRUE(app->is_link_open());
    EXPECT_EQ(saves().size(), 1);
  }
  app->go_up();
  EXPECT_FALSE(app->is_link_open());
}

TEST_F(Saves, AReloadComesBackToAGameThatWasBegunFromAScreenWithNoPlace) {
  for (const char* id : {"outpost.entry.outpost.skirmish", "big_battle", "size.500", "play"}) click(id);
  wait(0.2, 10);
  send({.kind = Kind::focus_lost});
  const std::string left = hash();
  const std::string place = app->place();
  kill();
  app->return_to(place);
  ASSERT_TRUE(app->top().run());
  EXPECT_EQ(hash(), left);
}

}  // namespace
}  // namespace quarters::shell
