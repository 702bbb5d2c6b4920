// Each folder beside this file holds what a released version stored. None of it may ever be changed.

#include <gmock/gmock.h>

#include <filesystem>

#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/play/preferences.hpp"
#include "games/blocks/play/theme.hpp"
#include "games/flap/view/aviary.hpp"
#include "platform/desktop/files.hpp"
#include "runner/library.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"
#include "support/scripted_http.hpp"
#include "support/simulated_network.hpp"

namespace quarters {
namespace {

using testing::HasSubstr;

template <int Version>
class FormatsOf : public testing::Test, public test::DeskUser {
 protected:
  FormatsOf() {
    desktop::FileStorage stored(folder / "stored");
    for (const std::string& name : stored.list(""))
      outside.storage.write(name, stored.read(name).value_or(""));
    relaunch({.language = ui::Language::en});
    pixels_per_unit = app->pixels_per_unit();
    frame();
  }
  ~FormatsOf() override { EXPECT_THAT(outside.storage.list("damaged/"), testing::IsEmpty()); }

  std::string stored(const std::string& name) { return outside.storage.read(name).value_or(""); }

  static std::unique_ptr<quarters::Run> played_through(std::string_view replay, const std::string& name) {
    auto run = open_replay(starters(), replay, name);
    run->finish_playback();
    EXPECT_EQ(run->mismatch(), std::nullopt) << name;
    return run;
  }

  const std::filesystem::path folder = format("{}/tests/formats/{}", QUARTERS_SOURCE_DIR, Version);
};

using FormatsOfVersion1 = FormatsOf<1>;
using FormatsOfVersion2 = FormatsOf<2>;

TEST_F(FormatsOfVersion1, EveryReplayAndSaveEndsOnItsHashAsItsCardSays) {
  for (const Cabinet& game : shell::cabinets()) {
    const Library library(outside.storage, game.name());
    EXPECT_FALSE(library.cards(game.saves ? Shelf::saved : Shelf::best).empty()) << game.name();
    for (const Shelf shelf : {Shelf::recent, Shelf::best, Shelf::saved}) {
      for (const Card& card : library.cards(shelf)) {
        const std::string replay = library.replay(card.name).value_or("");
        const auto run = played_through(replay, card.name);
        EXPECT_THAT(replay, HasSubstr(run->hash()));
        EXPECT_EQ(std::pair(run->tick(), run->result().score), std::pair(card.ticks, card.score))
            << card.name;
        if (shelf != Shelf::best) continue;
        EXPECT_EQ(app->scores().best(run->info(), run->contest()), card.score) << card.name;
      }
    }
  }
}

TEST_F(FormatsOfVersion1, EveryLinkEndsOnItsHash) {
  for (const Cabinet& game : shell::cabinets())
    EXPECT_GT(played_through(desktop::read_file(folder / (game.name() + ".link")), game.name())->tick(), 0);
}

TEST_F(FormatsOfVersion1, EveryLevelAndDraftOpens) {
  for (const Cabinet& game : shell::cabinets()) {
    if (!game.edit) continue;
    const std::vector<std::string> levels = outside.storage.list("levels/" + game.name());
    EXPECT_FALSE(levels.empty()) << game.name();
    for (const std::string& name : levels)
      EXPECT_EQ(open_run(starters(), stored(name), name).run->info().name, game.name());
    app->notify("");
    app->push(game.edit(*app, nullptr));
    EXPECT_EQ(app->notice(), app->texts()("editor.restored")) << game.name();
    app->pop();
  }
}

TEST_F(FormatsOfVersion1, SettingsAndPreferencesHold) {
  const shell::Settings& settings = app->settings();
  EXPECT_EQ(settings.language, ui::Language::zh);
  EXPECT_EQ(std::tuple(settings.music, settings.effects, settings.scale, settings.speed),
            std::tuple(35, 80, 90, 85));
  EXPECT_TRUE(settings.muted && settings.comfort.less_motion && settings.comfort.fewer_flashes &&
              !settings.ghosts);
  EXPECT_EQ(app->keys_of("blocks").key_for(ui::Key::c), ui::Key::n);

  const auto preferences = blocks::Preferences::load(outside.storage);
  EXPECT_EQ(preferences.timing, (blocks::Timing{120, 0, 10}));
  EXPECT_EQ(std::pair(preferences.rules, preferences.level), std::pair(blocks::Rules::classic, 5));
  EXPECT_EQ(blocks::chosen_theme(outside.storage).name, "moss");
  EXPECT_EQ(&flap::chosen_species(outside.storage), &flap::aviary()[1]);
}

TEST_F(FormatsOfVersion1, ABackupIsImported) {
  test::DeskUser elsewhere;
  elsewhere.app->receive({"backup.json", desktop::read_file(folder / "backup.json")});
  EXPECT_EQ(elsewhere.outside.storage.read("settings.json"), stored("settings.json"));
}

TEST_F(FormatsOfVersion1, ItsOneAutosaveIsContinuedAndLoadedByF9) {
  const std::string name = "replays/outpost/saved/0000001-a9bd80";
  for (const char* ending : {".json", ".card"}) {
    outside.storage.write(format("replays/outpost/saved/auto{}", ending), stored(name + ending));
    outside.storage.remove(name + ending);
  }
  click("outpost.continue");
  const std::string hash = app->top().run()->hash();
  EXPECT_THAT(stored("replays/outpost/saved/auto.json"), HasSubstr(hash));
  wait(5, 10);
  press(ui::Key::f9);
  EXPECT_EQ(app->top().run()->hash(), hash);
}

TEST_F(FormatsOfVersion2, SavesKeepTheirNamesTheirGameAndTheirViewInTheBinToo) {
  click("settings");
  click("bin");
  click("restore.0");
  const Library library(outside.storage, "outpost");
  const std::vector<Card> saves = library.cards(Shelf::saved);
  ASSERT_EQ(saves.size(), 3);
  EXPECT_TRUE(saves[0].is_autosave());
  EXPECT_EQ(saves[1].label, "Before the rush");
  for (const Card& save : saves) {
    EXPECT_EQ(save.playthrough, "44395a3a02e53301");
    EXPECT_THAT(save.view, HasSubstr("groups"));
    EXPECT_EQ(played_through(library.replay(save.name).value_or(""), save.name)->tick(), save.ticks);
  }
}

TEST_F(FormatsOfVersion2, ADraftKeepsTheHoldThatClassicRulesHide) {
  click("blocks.entry.editor.entry");
  click("blocks.rules.classic");
  EXPECT_THAT(stored("drafts/blocks.json"), HasSubstr(R"(\"hold\": \"S\")"));
}

TEST_F(FormatsOfVersion2, TheLastMatchIsSetUpAgainUnderItsPreset) {
  for (const char* id : {"blocks.entry.blocks.modes", "mode.versus"}) click(id);
  press(ui::Key::enter);
  const blocks::Setup& match = run<blocks::BlocksRun>().setup();
  EXPECT_THAT(match.seats, testing::ElementsAre(0, 0, 6));
  EXPECT_EQ(std::tuple(match.name, match.rounds, match.setting(blocks::Setting::cap)),
            std::tuple("Club night", 2, 4));
}

TEST_F(FormatsOfVersion2, CustomRulesHold) {
  for (const char* id : {"blocks.entry.blocks.modes", "custom", "play"}) click(id);
  EXPECT_THAT(run<blocks::BlocksRun>().setup().contest(),
              testing::StartsWith("modern-sprint-3-60-lines-rules-"));
}

TEST_F(FormatsOfVersion2, TheNameServerAndLastRoomAreRemembered) {
  test::SimulatedServer server;
  relaunch({.network = &server.new_way()});
  frame();
  click("flap.together");
  EXPECT_THAT(spoken(),
              testing::AllOf(HasSubstr("Name: Ada"), HasSubstr("Server: https://games.example.org/"),
                             HasSubstr("Go back to your last room")));
  app.reset();
}

TEST_F(FormatsOfVersion2, TheKeyForAServerItsNameAndAWinOfALevelAreUsed) {
  test::ScriptedHttp http;
  relaunch({.http = &http});
  frame();
  for (const char* id : {"gallery", "publish", "levels/tether/meadow.json", "send"}) click(id);
  EXPECT_EQ(http.requests.back().key, "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff");
  const auto sent = from_json<boards::Publication>(http.requests.back().body, "body");
  EXPECT_EQ(sent.name, "Ada L.");
  EXPECT_EQ(played_through(sent.replay, "win")->result().status, Status::won);
  app.reset();
}

TEST_F(FormatsOfVersion2, AReminderThatWasAnsweredRests) {
  outside.storage.is_lasting = false;
  relaunch({.clock = [] { return std::int64_t{1'798'700'000}; }});
  frame();
  EXPECT_EQ(widget("reminder.later"), nullptr);
}

}  // namespace
}  // namespace quarters
