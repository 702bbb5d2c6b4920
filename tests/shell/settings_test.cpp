#include <gmock/gmock.h>

#include "cabinet/scorekeeper.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"

namespace quarters::shell {
namespace {

using testing::HasSubstr;
using ui::Key;

class SettingsTest : public testing::Test, public test::DeskUser {
 protected:
  void open_settings() {
    frame();
    click("settings");
  }
  void choose_key(Key meaning) { click(format("key.{}", static_cast<int>(meaning))); }
  Status status_after(Key key) {
    open("flap");
    press(key);
    return app->top().run()->result().status;
  }
};

TEST_F(SettingsTest, AreSetByKeysAloneAndLast) {
  frame();
  while (app->top().widgets()->focus() != "settings") press(Key::tab);
  press(Key::enter);
  press(Key::left);
  for (const char* id : {"scale.130", "speed.70", "less_motion", "fewer_flashes"}) {
    while (app->top().widgets()->focus() != id) press(Key::tab);
    press(Key::space);
  }
  relaunch();
  const Settings& settings = app->settings();
  EXPECT_EQ(std::tuple(settings.music, settings.scale, settings.speed), std::tuple(55, 130, 70));
  EXPECT_TRUE(settings.comfort.less_motion && settings.comfort.fewer_flashes);
}

TEST_F(SettingsTest, EveryGameHasItsOwnMusicWhichFillsItsLoopAndLeavesRoomForEffects) {
  std::set<const host::Clip*> heard;
  for (const Cabinet& game : cabinets()) {
    open(game.name());
    press(Key::escape);
    for (int i = 0; i < 200; ++i) frame();
    ASSERT_NE(outside.looped, nullptr) << game.name();
    const host::Clip& clip = **heard.insert(outside.looped).first;
    EXPECT_GT(clip.size(), 25 * host::sample_rate);
    for (auto second = clip.begin(); clip.end() - second > host::sample_rate; second += host::sample_rate) {
      EXPECT_THAT(*std::max_element(second, second + host::sample_rate),
                  testing::AllOf(testing::Gt(0.05), testing::Lt(0.7)))
          << game.name();
    }
  }
  EXPECT_EQ(heard.size(), cabinets().size());
  click("leave");
  EXPECT_EQ(outside.looped, nullptr);
}

TEST_F(SettingsTest, AnErrorOnScreenIsInThePlayersLanguage) {
  app->toggle_language();
  app->receive({"a.json", R"({"game": "flap", "gap": 1})"});
  EXPECT_THAT(app->notice(), testing::AllOf(HasSubstr("a.json"), HasSubstr("gap"), HasSubstr("超出范围")));
}

TEST_F(SettingsTest, ASlowerSpeedIsMarkedOnTheScore) {
  open_settings();
  click("speed.50");
  open(R"({"game": "flap", "gap": 500})");
  const quarters::Run& run = *app->top().run();
  wait(1, 10);
  EXPECT_EQ(run.tick(), run.info().ticks_per_second / 2);
  while (run.result().score == 0 && !run.over()) {
    press(Key::space);
    wait(1, 10);
  }
  EXPECT_THAT(best_text(app->texts(), app->scores(), run), HasSubstr("(slowed)"));
  EXPECT_EQ(run.note(slowed_note), 50);
}

TEST_F(SettingsTest, AReboundKeyWorksAndIsShownInPlaceOfTheOld) {
  open_settings();
  click("keys.flap");
  choose_key(Key::space);
  press(Key::f5);
  EXPECT_THAT(spoken(), HasSubstr("cannot be used"));
  press(Key::f2);
  relaunch();
  EXPECT_EQ(status_after(Key::space), Status::ready);
  EXPECT_EQ(status_after(Key::f2), Status::playing);
  EXPECT_THAT(app->texts()("flap.caps"), testing::StartsWith("F2"));
}

TEST_F(SettingsTest, CapsFollowTheGameOnScreenAndARebindingInItsPause) {
  const auto restart_cap = [&] { return app->texts()("caps.restart"); };
  open("flap");
  app->change_settings([](Settings& settings) { settings.keys["flap"].bind(Key::r, Key::k); });
  EXPECT_EQ(restart_cap(), "K");
  open("tether");
  EXPECT_EQ(restart_cap(), "R");
  open("flap");
  EXPECT_EQ(restart_cap(), "K");
  app->pop();
  EXPECT_EQ(restart_cap(), "R");
}

TEST_F(SettingsTest, ReboundKeysHoldInTheViewerOfReplays) {
  app->change_settings([](Settings& settings) { settings.keys["flap"].bind(Key::p, Key::k); });
  open(R"({"replay": 1, "setup": {"game": "flap"}, "commands": [[0, {"do": "flap"}]], "ticks": 95})");
  ASSERT_NE(widget("deck.play"), nullptr);
  press(Key::k);
  EXPECT_NE(widget("resume"), nullptr);
}

TEST(Language, IsTheOneAskedForOrElseTheOneChosenOrElseTheSystems) {
  using ui::Language;
  EXPECT_EQ(Settings().language_to_use({}, "zh_CN.UTF-8"), Language::zh);
  EXPECT_EQ(Settings().language_to_use({}, "fr"), Language::en);
  const Settings chosen{.language = Language::en};
  EXPECT_EQ(chosen.language_to_use({}, "zh"), Language::en);
  EXPECT_EQ(chosen.language_to_use(Language::zh, "en"), Language::zh);
}

TEST_F(SettingsTest, AClashIsWarnedOfAndASecondPressSwaps) {
  open_settings();
  click("keys.flap");
  choose_key(Key::space);
  press(Key::r);
  EXPECT_THAT(spoken(), HasSubstr("R is already used for \"Restart\""));
  EXPECT_TRUE(app->keys_of("flap").empty());
  press(Key::r);
  EXPECT_EQ(status_after(Key::r), Status::playing);
  press(Key::space);
  EXPECT_EQ(app->top().run()->result().status, Status::ready);
}

TEST(KeyMap, EveryMeaningKeepsExactlyOneKey) {
  Random random(1);
  const auto any_key = [&] { return static_cast<Key>(4 + random.below(6)); };
  KeyMap keys;
  for (int i = 0; i < 200; ++i) {
    const Key meaning = any_key();
    const Key pressed = any_key();
    keys.bind(meaning, pressed);
    keys = from_json<KeyMap>(to_json(keys), "keys");
    ASSERT_EQ(keys.meaning_of(pressed), meaning);
    const Key other = any_key();
    ASSERT_EQ(keys.meaning_of(keys.key_for(other)), other);
  }
}

TEST(KeyMap, EveryBindingOfEveryGameHasAName) {
  const ui::Texts texts;
  for (const Cabinet& game : cabinets()) {
    for (const Binding& binding : game.bindings) {
      EXPECT_TRUE(texts.has(binding.action)) << binding.action;
      EXPECT_NE(key_name(binding.key, texts, ui::Language::zh), "") << binding.action;
    }
  }
}

TEST_F(SettingsTest, TwoCopiesAtOnceKeepEachOthersChanges) {
  App other(outside.host(), {});
  other.change_settings([](Settings& settings) { settings.music = 10; });
  app->toggle_language();
  relaunch();
  EXPECT_EQ(app->settings().music, 10);
  EXPECT_EQ(app->texts().language(), ui::Language::zh);
}

TEST_F(SettingsTest, ThoseOfALaterReleaseAreLeftAsTheyAre) {
  const std::string later = R"({"version": 2, "music": {"left": 3}})";
  outside.storage.write("settings.json", later);
  relaunch();
  app->toggle_sound();
  EXPECT_TRUE(app->settings().muted);
  EXPECT_EQ(outside.storage.read("settings.json"), later);
  EXPECT_THAT(app->notice(), HasSubstr("newer Quarters"));
}

TEST_F(SettingsTest, APlayerWithSomethingToLoseIsToldOnceAWeekThatTheBrowserMayClearIt) {
  const auto is_told_on = [&](std::int64_t day) {
    relaunch({.clock = [day] { return 1'801'353'600 + day * 86'400; }});
    frame();
    return widget("reminder.export") != nullptr;
  };
  outside.storage.is_lasting = false;
  EXPECT_FALSE(is_told_on(0));
  outside.storage.write("levels/tether/mine.json", R"({"game": "tether"})");
  ASSERT_TRUE(is_told_on(0));
  click("reminder.export");
  EXPECT_THAT(outside.files.begin()->second, HasSubstr("mine.json"));
  EXPECT_FALSE(is_told_on(6));
  EXPECT_TRUE(is_told_on(8));
  outside.storage.is_lasting = true;
  EXPECT_FALSE(is_told_on(8));
}

TEST_F(SettingsTest, EverythingIsExportedAndImportedAsOneFile) {
  outside.storage.write("levels/tether/mine.json", R"({"game": "tether", "name": "墙"})");
  open_settings();
  click("speed.85");
  click("export");
  ASSERT_EQ(outside.files.size(), 1);

  test::DeskUser elsewhere;
  elsewhere.app->receive({"backup.json", outside.files.begin()->second});
  EXPECT_EQ(elsewhere.app->settings().speed, 85);
  for (const std::string& name : outside.storage.list(""))
    EXPECT_EQ(elsewhere.outside.storage.read(name), outside.storage.read(name)) << name;
}

}  // namespace
}  // namespace quarters::shell
