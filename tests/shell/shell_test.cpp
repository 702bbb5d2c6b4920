#include <gmock/gmock.h>

#include "core/text.hpp"
#include "games/flap/view/view.hpp"
#include "gfx/rasterise.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"

namespace quarters::shell {
namespace {

using ui::Key;

class Shell : public testing::Test, public test::DeskUser {
 protected:
  const quarters::Run& playing() const { return *app->top().run(); }

  void pass_a_pipe() {
    open(R"({"game": "flap", "gap": 500})");
    while (playing().result().score == 0 && !playing().over()) {
      press(Key::space);
      wait(0.5, 20);
    }
  }
};

TEST_F(Shell, EveryGameRunsAtOneSpeedWhateverTheFrameRate) {
  for (const Cabinet& game : cabinets()) {
    for (const int frames : {30, 60, 120, 144}) {
      open(game.name());
      wait(0.5, frames);
      EXPECT_EQ(playing().tick(), game.starter.info.ticks_per_second / 2) << game.name() << " at " << frames;
    }
    frame(30);
    EXPECT_LE(playing().tick(), game.starter.info.ticks_per_second * 0.6);
  }
}

TEST_F(Shell, LosingFocusPausesAndNothingMovesOrIsDrawn) {
  for (const Cabinet& game : cabinets()) {
    open(game.name());
    wait(0.1);
    send({.kind = Kind::focus_lost});
    const std::string paused = playing().hash();
    EXPECT_FALSE(frame(1)) << game.name();
    EXPECT_EQ(playing().hash(), paused);
    click("resume");
    press(Key::f7);
    wait(0.1);
    EXPECT_NE(playing().hash(), paused);
  }
}

TEST_F(Shell, AQuickGameIsCountedBackInAndADoubleClickOnResumeIsNoMove) {
  for (const char* game : {"flap", "tether", "blocks"}) {
    open(game);
    for_writing(playing()).seat_bots();
    while (playing().tick() == 0 || playing().result().status == Status::ready) frame(0.1);
    press(Key::escape);
    const std::string paused = playing().hash();
    const Vec2 resume = widget("resume")->area.centre();
    click(resume);
    drag(resume, resume, 2);
    wait(2.8, 10);
    EXPECT_EQ(playing().hash(), paused) << game;
    wait(0.4, 10);
    EXPECT_NE(playing().hash(), paused) << game;
  }
}

TEST_F(Shell, APauseNamesNoKeysToAPlayerWhoUsesTouch) {
  open("flap");
  press(Key::escape);
  EXPECT_THAT(spoken(), testing::HasSubstr("Pause\n"));
  tap(widget("resume")->area.centre());
  now += 1;
  tap(widget("pause")->area.centre());
  EXPECT_THAT(spoken(), testing::Not(testing::HasSubstr("Pause\n")));
}

TEST_F(Shell, AReloadComesBackToTheSameScreen) {
  const std::vector<std::vector<std::string>> ways{
      {"settings", "keys.flap"}, {"settings", "bin"},           {"flap.replays", "library.best"},
      {"flap.entry.flap.modes"}, {"tether.entry.editor.entry"}, {"tether.play"}};
  for (const std::vector<std::string>& way : ways) {
    relaunch();
    frame();
    for (const std::string& id : way) click(id);
    const std::pair before(app->depth(), spoken());
    const std::string place = app->place();
    kill();
    app->return_to(place);
    frame();
    EXPECT_EQ(std::pair(app->depth(), spoken()), before) << way.back();
  }
  relaunch();
  for (const char* place : {"", "{", R"({"places": [{"kind": "play", "game": "flap", "text": "?"}]})"})
    app->return_to(place);
  EXPECT_EQ(app->depth(), 0);
}

TEST_F(Shell, AReloadGoesOnWithARunInProgress) {
  pass_a_pipe();
  send({.kind = Kind::focus_lost});
  const std::string paused = playing().hash();
  const std::string place = app->place();
  kill();
  app->return_to(place);
  EXPECT_EQ(playing().hash(), paused);
  wait(6, 10);
  EXPECT_TRUE(playing().over() && playing().unaided());
  EXPECT_EQ(outside.storage.list("replays/flap/recent/").size(), 2);
}

TEST_F(Shell, AFumenThatIsPastedInTheMenuOpensInTheEditor) {
  app->receive({"clipboard", "v115@9gF8DeF8DeF8DeF8NeAgH"});
  frame();
  EXPECT_NE(widget("blocks.editor.shelf"), nullptr);
}

TEST_F(Shell, APressCountsInItsOwnFrameWithASoundAndARepeatNever) {
  open("flap");
  send({.kind = Kind::key_repeat, .key = Key::space});
  EXPECT_EQ(playing().result().status, Status::ready);
  press(Key::space);
  EXPECT_EQ(playing().result().status, Status::playing);
  EXPECT_EQ(outside.sounds_played, 1);
}

TEST_F(Shell, PressesMeantForTheGameDoNotDismissItsScore) {
  open("flap");
  press(Key::space);
  while (!playing().over()) frame(0.01);
  for (int i = 0; i < 4; ++i) {
    press(Key::space);
    click(Vec2{100, 400});
    wait(0.2);
  }
  EXPECT_TRUE(playing().over());
  wait(0.3);
  press(Key::space);
  EXPECT_EQ(playing().result().status, Status::ready);
}

TEST_F(Shell, AScreenReaderIsOfferedTheResultsOnlyOnceTheyTakePresses) {
  for (const bool is_prolonged : {false, true}) {
    open("flap");
    press(Key::space);
    while (!playing().over()) frame(0.01);
    wait(0.3);
    if (is_prolonged) press(Key::space);
    EXPECT_EQ(spoken(), "");
    for (int frames = 0; frames < 100 && !widget("share"); ++frames) frame(0.01);
    const int depth = app->depth();
    click("share");
    EXPECT_EQ(app->depth(), depth + 1);
  }
}

TEST_F(Shell, ALateTapWhereTheButtonsOfBlocksWereLeavesItsResultsUp) {
  open(R"({"game": "blocks", "seed": 1})");
  for (int drops = 0; drops < 500 && !playing().over(); ++drops) {
    press(Key::space);
    frame(0.05);
  }
  wait(1.5, 10);
  ASSERT_TRUE(playing().over());
  tap({1200, 660});
  EXPECT_TRUE(playing().over());
}

TEST_F(Shell, ABestIsStoredWhenItIsMade) {
  pass_a_pipe();
  ASSERT_FALSE(playing().over());
  EXPECT_EQ(Scores(outside.storage).best(playing().info(), "modern-500"), 1);
}

TEST_F(Shell, ARestartDrawsAFreshSeedUnlessTheSetupHasOne) {
  const auto seed = [&] { return run<flap::FlapRun>().setup().seed; };
  open("flap");
  const std::int64_t first = seed();
  press(Key::r);
  EXPECT_NE(seed(), first);
  open(R"({"game": "flap", "seed": 7})");
  press(Key::r);
  EXPECT_EQ(seed(), 7);
}

TEST_F(Shell, AReplayThatHasEndedIsShownAndOneThatHasNotIsContinued) {
  pass_a_pipe();
  const std::string saved = playing().replay();
  const int saved_at = playing().tick();
  open(saved);
  wait(1);
  EXPECT_EQ(playing().tick(), saved_at);
  wait(4);
  ASSERT_TRUE(playing().over());

  const std::string end = playing().hash();
  open(playing().replay());
  EXPECT_EQ(playing().tick(), 0);
  while (!playing().over()) {
    send({.kind = Kind::key_down, .key = Key::up});
    frame(0.1);
  }
  EXPECT_EQ(playing().hash(), end);
}

TEST_F(Shell, ABadFileLeavesTheGameOnScreen) {
  open("flap");
  app->receive({"broken.json", "{"});
  EXPECT_THAT(app->notice(), testing::HasSubstr("broken.json: line 1"));
  EXPECT_EQ(playing().info().name, "flap");
}

TEST_F(Shell, TheMenuWorksByKeysAloneAndSettingsLast) {
  frame();
  for (std::size_t i = 1; i < cabinets().size(); ++i) press(Key::right);
  press(Key::enter);
  EXPECT_EQ(playing().info().name, cabinets().back().name());
  press(Key::escape);
  click("language");
  click("sound");
  click("leave");
  EXPECT_EQ(app->view(), std::nullopt);
  click("quit");
  EXPECT_TRUE(outside.has_quit);

  relaunch();
  EXPECT_EQ(app->texts().language(), ui::Language::zh);
  const int heard = outside.sounds_played;
  open("flap");
  press(Key::space);
  EXPECT_EQ(outside.sounds_played, heard);
}

TEST_F(Shell, EveryCardPlaysItsDemonstration) {
  const auto pictures = [&] {
    const gfx::Image screen = gfx::rasterise(*app->frame(now));
    std::vector<std::vector<gfx::Color>> rows;
    for (const Cabinet& game : cabinets()) {
      const PixelBox poster = PixelBox::covering(widget(game.name() + ".poster")->area);
      rows.emplace_back();
      for (int y = poster.y; y < poster.y + poster.height; ++y) {
        for (int x = poster.x; x < poster.x + poster.width; ++x) rows.back().push_back(screen.at(x, y));
      }
    }
    return rows;
  };
  wait(1, 10);
  const auto before = pictures();
  wait(1, 10);
  const auto after = pictures();
  for (std::size_t i = 0; i < before.size(); ++i) EXPECT_FALSE(before[i] == after[i]) << cabinets()[i].name();
}

TEST_F(Shell, EveryMenuEntryOpensAndLeadsBackInBothLanguages) {
  for (const ui::Language language : {ui::Language::en, ui::Language::zh}) {
    relaunch({.language = language});
    frame();
    const Screen* menu = &app->top();
    for (const Cabinet& game : cabinets()) {
      for (const MenuEntry& entry : game.entries) {
        click(format("{}.entry.{}", game.name(), entry.label));
        EXPECT_NE(&app->top(), menu);
        press(Key::escape);
        ASSERT_EQ(&app->top(), menu) << entry.label;
      }
    }
  }
}

TEST(Texts, EveryRowHasBothLanguagesWithTheSameValuesInLettersThatShip) {
  host::Headless outside;
  const gfx::Typeface typeface(outside);
  const auto places_in = [](const std::string& text) {
    std::set<char> places;
    for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1))
      places.insert(text[at + 1]);
    return places;
  };
  const ui::Texts texts;
  for (const auto& [key, row] : texts.table()) {
    EXPECT_FALSE(row[0].empty() || row[1].empty()) << key;
    EXPECT_EQ(places_in(row[0]), places_in(row[1])) << key;
    for (const char32_t character : code_points(row[0] + row[1]))
      EXPECT_TRUE(character == U'\n' || typeface.embeds(character)) << key;
  }
}

}  // namespace
}  // namespace quarters::shell
