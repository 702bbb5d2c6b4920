#include <gmock/gmock.h>

#include "games/flap/view/view.hpp"
#include "runner/ghost.hpp"
#include "runner/library.hpp"
#include "runner/link.hpp"
#include "shell/games.hpp"
#include "support/desk_user.hpp"
#include "support/obey.hpp"

namespace quarters::shell {
namespace {

using testing::HasSubstr;
using ui::Key;

constexpr std::string_view wide_course = R"({"game": "flap", "gap": 500, "seed": 3})";

class Replays : public testing::Test, public test::DeskUser {
 protected:
  const quarters::Run& shown() const { return *app->top().run(); }
  std::vector<Card> cards(Shelf shelf, std::string_view game = "flap") {
    return Library(outside.storage, game).cards(shelf);
  }

  // Passes that many pipes, falls, and waits for the results.
  void fly(int pipes) {
    while (shown().result().score < pipes && !shown().over()) {
      press(Key::space);
      wait(0.5, 10);
    }
    while (!shown().over()) frame(0.1);
    wait(0.6, 10);
  }

  static std::string by_the_bot(std::string_view setup, int ticks) {
    const auto run = open_run(starters(), setup, "setup").run;
    run->seat_bots();
    run->advance(ticks);
    return run->replay();
  }

  void settle() { frame(0.001); }
};

TEST_F(Replays, TheLastTwentyAndTheBestAreKeptAndListedWithTheirScores) {
  open(wide_course);
  fly(2);
  const std::int64_t best = shown().result().score;
  const std::string best_hash = shown().hash();
  for (int i = 0; i < 22; ++i) {
    press(Key::r);
    press(Key::space);
    frame(0.1);
  }
  relaunch();
  EXPECT_EQ(cards(Shelf::recent).size(), 20);
  ASSERT_EQ(cards(Shelf::best).size(), 1);

  frame();
  click("flap.replays");
  click("library.best");
  EXPECT_THAT(
      spoken(),
      HasSubstr(format("0:0{}, {}", cards(Shelf::best)[0].ticks / flap::Sim::info.ticks_per_second, best)));
  click("replay.0");
  press(Key::end);
  settle();
  EXPECT_EQ(shown().hash(), best_hash);
}

TEST_F(Replays, TheViewerPausesStepsSeeksAndChangesSpeedInEveryGame) {
  for (const Cabinet& game : cabinets()) {
    SCOPED_TRACE(game.name());
    const int rate = game.starter.info.ticks_per_second;
    const std::string replay = by_the_bot(game.name(), 4 * rate);
    const auto plain = open_replay(starters(), replay, "replay");
    Library library(outside.storage, game.name());
    library.keep({.name = library.name_on(Shelf::recent, "1")}, replay);
    relaunch();
    frame();
    click(game.name() + ".replays");
    click("replay.0");

    wait(0.5, 10);
    press(Key::space);
    wait(0.2, 10);
    EXPECT_EQ(shown().tick(), rate / 2);
    press(Key::period);
    press(Key::period);
    press(Key::comma);
    settle();
    EXPECT_EQ(shown().tick(), rate / 2 + 1);

    click("deck.seek");
    settle();
    EXPECT_NEAR(shown().tick(), shown().recorded_ticks() / 2.0, 1);
    plain->advance(shown().tick());
    EXPECT_EQ(shown().hash(), plain->hash());

    press(Key::home);
    settle();
    for (int i = 0; i < 3; ++i) press(Key::minus);
    press(Key::space);
    wait(1, 10);
    EXPECT_NEAR(shown().tick(), rate / 4.0, 1);
    for (int i = 0; i < 9; ++i) press(Key::equal);
    EXPECT_EQ(widget("deck.speed")->text, "16×");

    // A watcher's keys and clicks add nothing, even past the end.
    wait(0.4, 10);
    press(Key::up);
    click(Vec2{640, 300});
    wait(0.2, 10);
    plain->finish_playback();
    EXPECT_EQ(shown().hash(), plain->hash());
  }
}

TEST_F(Replays, ARunThatIsTakenOverGoesOnFromThereAndMakesNoBest) {
  open(wide_course);
  fly(1);
  const std::int64_t best = shown().result().score;
  click("watch");
  wait(1, 10);
  const std::string there = shown().hash();
  click("deck.take_over");
  EXPECT_EQ(shown().hash(), there);
  fly(static_cast<int>(best) + 2);
  EXPECT_GT(shown().result().score, best);
  EXPECT_EQ(app->scores().best(shown().info(), shown().contest()), best);
  EXPECT_THAT(spoken(), HasSubstr("Does not count"));

  const auto again = open_replay(starters(), shown().replay(), "replay");
  again->finish_playback();
  EXPECT_EQ(again->hash(), shown().hash());
  click("leave");
  EXPECT_EQ(app->view(), std::nullopt);
}

TEST_F(Replays, AGhostStartsWithThePlayerHoweverLongItWaited) {
  open(wide_course);
  wait(1.5, 10);
  const int waited = shown().tick();
  fly(1);
  const Ghost ghost(open_replay(starters(), shown().replay(), "replay"));
  EXPECT_EQ(ghost.run().tick(), waited);
  EXPECT_EQ(ghost.run().result().status, Status::ready);
}

TEST_F(Replays, ARaceIsOnTheRivalsCourseWithItsGhostInSight) {
  open(R"({"game": "flap", "gap": 500})");
  fly(1);
  const std::string course = shown().setup_text();
  const auto corners_a_second_in = [&] {
    press(Key::space);
    wait(0.7, 10);
    return app->frame(now)->vertices.size();
  };
  click("race");
  EXPECT_EQ(shown().setup_text(), course);
  const std::size_t racing = corners_a_second_in();
  press(Key::r);
  EXPECT_EQ(shown().setup_text(), course);

  app->change_settings([](Settings& settings) { settings.ghosts = false; });
  open(course);
  EXPECT_LT(corners_a_second_in(), racing);
}

TEST_F(Replays, TheDailyChallengeIsTheSameForEveryoneUntilMidnightInUtc) {
  constexpr std::int64_t midnight = 1'801'353'600;
  const auto daily = [&](const std::string& game, std::int64_t moment, std::int64_t entropy) {
    relaunch({.entropy = entropy, .clock = [moment] { return moment; }});
    frame();
    click(game + ".daily");
    return shown().setup_text();
  };
  for (const char* game : {"flap", "blocks", "tether"}) {
    const std::string morning = daily(game, midnight, 1);
    EXPECT_EQ(shown().daily(), "2027-01-31");
    EXPECT_EQ(daily(game, midnight + 86'399, 2), morning);
    EXPECT_NE(daily(game, midnight + 86'400, 1), morning);
  }
}

TEST_F(Replays, ASharedLinkOpensByPastingAndShowsTheScoreThatItReallyMakes) {
  open(wide_course);
  fly(2);
  const std::int64_t score = shown().result().score;
  click("share");
  click("share.link");
  click("share.page");
  const std::string link = outside.clipboard;
  EXPECT_THAT(outside.files, testing::Contains(testing::Pair(testing::EndsWith(".html"), link)));

  test::DeskUser friend_of_theirs;
  friend_of_theirs.shortcut(Key::v);
  ASSERT_TRUE(friend_of_theirs.outside.wants_paste);
  friend_of_theirs.app->receive({"clipboard", " https://example.org/q/" + link + "\n"});
  friend_of_theirs.press(Key::escape);
  EXPECT_THAT(friend_of_theirs.spoken(), HasSubstr(format("· {}\n", score)));
  EXPECT_THAT(friend_of_theirs.outside.storage.list("scores/"), testing::IsEmpty());

  app->receive({"link", link.substr(0, link.size() - 5)});
  EXPECT_THAT(app->notice(), HasSubstr("link"));
}

TEST_F(Replays, AReplayThatWasTamperedWithSaysSo) {
  open(R"({"replay": 1, "setup": {"game": "flap"}, "commands": [[0, {"do": "flap"}]], "ticks": 95,
           "hash": "0123456789abcdef"})");
  EXPECT_THAT(app->notice(), HasSubstr("does not end as it was recorded"));
}

TEST_F(Replays, ALinkThatAsksForDaysOfPlayCanBeCancelled) {
  patience = 0;
  relaunch();
  app->receive(
      {"link", link_to(R"({"replay":1,"setup":{"game":"outpost"},"commands":[],"ticks":10000000})")});
  frame(0.01);
  const int reached = shown().tick();
  frame(0.01);
  EXPECT_GT(shown().tick(), reached);
  EXPECT_LT(shown().tick(), 10'000'000);
  EXPECT_THAT(spoken(), HasSubstr("Playing the replay through"));
  press(Key::escape);
  EXPECT_EQ(app->view(), std::nullopt);
}

TEST_F(Replays, ABestHasItsReplayEvenAfterAKill) {
  open(wide_course);
  while (shown().result().score < 2) {
    press(Key::space);
    wait(0.5, 10);
  }
  kill();
  const auto best =
      open_replay(starters(), outside.storage.read("replays/flap/best/modern-500.json").value_or(""), "");
  best->finish_playback();
  EXPECT_EQ(best->mismatch(), std::nullopt);
  EXPECT_EQ(best->result().score, 2);
}

TEST_F(Replays, AZenBestKeepsItsReplayThroughAnUndoOrAHintHoweverLongTheRun) {
  for (const Key help : {Key::u, Key::h}) {
    outside.storage = {};
    open(R"({"game": "blocks", "mode": "zen"})");
    wait(4, 10);
    // So many commands that the best is no longer stored at each tick.
    for (int i = 0; i < 1500; ++i) {
      test::obey(for_writing(shown()), R"({"commands": [{"do": "cw"}], "ticks": 0})");
      if (i % 500 == 0) frame(0.05);
    }
    for (int i = 0; i < 3; ++i) press(Key::space);
    const std::int64_t score = shown().result().score;
    press(help);
    press(Key::space);
    ASSERT_FALSE(shown().unaided());
    const std::string contest = shown().contest();
    relaunch();
    const auto best = open_replay(
        starters(), outside.storage.read(format("replays/blocks/best/{}.json", contest)).value_or(""), "");
    best->finish_playback();
    EXPECT_TRUE(best->unaided());
    EXPECT_EQ(best->result().score, score);
    EXPECT_EQ(app->scores().best(best->info(), contest), score);
  }
}

TEST_F(Replays, ARaceSaysWhoWon) {
  open(wide_course);
  fly(2);
  const std::int64_t ghosts = shown().result().score;
  click("race");
  press(Key::space);
  fly(0);
  EXPECT_THAT(spoken(), HasSubstr(format("The ghost won by {}\n", ghosts)));
  click("again");
  fly(static_cast<int>(ghosts) + 1);
  EXPECT_THAT(spoken(), HasSubstr(format("You won the race by {}\n", shown().result().score - ghosts)));
}

TEST_F(Replays, OneOpensASecondBeforeItsPlayerBegan) {
  open(R"({"replay": 1, "setup": {"game": "flap"}, "commands": [[6000, {"do": "flap"}]], "ticks": 6300})");
  const int start = 6000 - shown().info().ticks_per_second;
  settle();
  EXPECT_EQ(shown().tick(), start);
  wait(0.5, 10);
  press(Key::home);
  settle();
  EXPECT_EQ(shown().tick(), start);
}

TEST_F(Replays, TheDailysBestIsOnItsCardAndPlayingAgainAfterMidnightIsTheNewDays) {
  std::int64_t moment = 1'801'353'600;
  relaunch({.clock = [&moment] { return moment; }});
  frame();
  click("flap.daily");
  app->scores().offer(shown().info(), shown().contest(), 77);
  app->go_up();
  frame();
  EXPECT_THAT(spoken(), HasSubstr("Today's daily 77"));

  click("flap.daily");
  press(Key::space);
  fly(0);
  moment += 86'400;
  click("again");
  EXPECT_EQ(shown().daily(), "2027-02-01");
  app->go_up();
  frame();
  EXPECT_THAT(spoken(), testing::Not(HasSubstr("Today's daily")));
  app.reset();
}

TEST_F(Replays, ShareGivesAwayNoAddressThatOnlyTheSenderCanOpen) {
  for (const std::string address :
       {"file:///home/ann/quarters.html", "http://localhost:8000/", "https://example.org/q/"}) {
    outside.page_address = address;
    app->share(std::string(wide_course), "course");
    frame();
    const bool is_public = address.starts_with("https");
    EXPECT_EQ(spoken().find("would open for no one else") == std::string::npos, is_public);
    click("share.link");
    EXPECT_THAT(outside.clipboard, testing::StartsWith(is_public ? address + "#1." : "#1."));
  }
}

TEST_F(Replays, ShareOffersNoLinkThatIsTooLongAndSaysWhy) {
  Random random(1);
  const auto share = [&](int letters) {
    std::string noise;
    for (int i = 0; i < letters; ++i) noise += static_cast<char>('a' + random.below(26));
    app->share(format(R"({{"name": "{}"}})", noise), "level");
    frame();
  };
  share(10'000);
  EXPECT_NE(widget("share.link"), nullptr);
  EXPECT_THAT(spoken(), HasSubstr("chat programs"));
  share(100'000);
  EXPECT_EQ(widget("share.link"), nullptr);
  EXPECT_THAT(spoken(), HasSubstr("too many to send"));
  click("share.file");
  EXPECT_GT(outside.files.at("level.json").size(), 100'000);
}

}  // namespace
}  // namespace quarters::shell
