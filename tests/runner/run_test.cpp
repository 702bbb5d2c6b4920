#include "core/limits.hpp"
#include "games/flap/bot/bot.hpp"
#include "host/headless.hpp"
#include "runner/clock.hpp"
#include "runner/link.hpp"
#include "runner/scores.hpp"
#include "support/obey.hpp"
#include "support/runs.hpp"

namespace quarters {
namespace {

using AnyRun = RunOf<flap::Sim, flap::Bot>;
using testing::HasSubstr;

std::unique_ptr<AnyRun> open_any(std::string_view text, const Seeding& seeding = {}) {
  return test::open_as<AnyRun>(text, seeding);
}

std::string opening_error(std::string_view text) {
  return test::error_of([&] { open_any(text); });
}

std::string replay_with(std::string_view rest) {
  return format(R"({{"replay": 1, "setup": {{"game": "flap"}}, {}}})", rest);
}

std::unique_ptr<AnyRun> played_by_bot(int ticks) {
  auto run = open_any("flap");
  run->seat_bots();
  run->advance(ticks);
  return run;
}

TEST(Run, AReplayEndsAsItWasRecorded) {
  const auto original = played_by_bot(2000);
  const auto copy = open_any(original->replay());
  copy->finish_playback();
  EXPECT_EQ(copy->view(), original->view());
  EXPECT_EQ(copy->mismatch(), std::nullopt);
  EXPECT_FALSE(copy->unaided());
}

TEST(Run, ACommandWhoseTickHasNotRunIsKeptInASave) {
  for (const int ticks : {0, 30}) {
    const auto original = open_any("flap");
    original->advance(ticks);
    original->give({});
    const auto copy = open_any(original->replay());
    copy->finish_playback();
    EXPECT_EQ(copy->mismatch(), std::nullopt);
    original->advance(20);
    copy->advance(20);
    EXPECT_EQ(copy->replay(), original->replay());
  }
}

TEST(Run, ADifferentEndIsAMismatchUnlessThereIsNoHash) {
  const auto checked = open_any(replay_with(R"("commands": [], "ticks": 5, "hash": "0123456789abcdef")"));
  checked->finish_playback();
  EXPECT_THAT(checked->mismatch().value_or(""), HasSubstr("not on 0123456789abcdef"));

  const auto unchecked = open_any(replay_with(R"("commands": [[0, {"do": "flap"}]], "ticks": 5000)"));
  unchecked->finish_playback();
  EXPECT_EQ(unchecked->mismatch(), std::nullopt);
  EXPECT_EQ(unchecked->result().status, Status::lost);
}

TEST(Run, CommandsAfterTheEndAreLeftOutOfItsRecord) {
  const auto run = open_any(replay_with(R"("commands": [[0, {"do": "flap"}], [900, {"do": "flap"}]])"));
  run->finish_playback();
  EXPECT_THAT(run->replay(), HasSubstr(R"("commands":[[0,{"do":"flap"}]],"ticks":95,)"));
}

TEST(Run, RewindingPlaysTheRecordAgainAndTakingOverCutsIt) {
  const auto run = played_by_bot(600);
  const std::string end = run->hash();
  run->seek(300);
  EXPECT_EQ(run->hash(), played_by_bot(300)->hash());
  run->finish_playback();
  EXPECT_EQ(run->hash(), end);

  run->seek(300);
  run->take_over();
  EXPECT_EQ(run->replay(), played_by_bot(300)->replay());
}

TEST(Run, AMalformedLineChangesNothing) {
  const auto run = open_any("flap");
  const std::string before = run->replay();
  const auto error = [&](std::string_view line) {
    return test::error_of([&] { test::obey(*run, line, "line 2"); });
  };
  EXPECT_EQ(error(R"({"commands": [{"do": "flap"}, {"do": "fly"}]})"),
            R"(line 2: unknown command "fly"; flap has: flap)");
  EXPECT_THAT(error(R"({"commands": [{"do": "flap"}], "ticks": -1})"),
              HasSubstr("ticks: -1 is out of range"));
  EXPECT_THAT(error(R"({"commands": [{"do": "flap"}], "tick": 3})"), HasSubstr(R"(unknown key "tick")"));
  EXPECT_THAT(error(R"({"commands": [{"do": "flap", "player": 1}]})"),
              HasSubstr("commands[0].player: 1 is out of range"));
  EXPECT_THAT(error(R"({"commands": [{}]})"), HasSubstr(R"(commands[0]: the key "do" is missing)"));
  EXPECT_EQ(run->replay(), before);
}

TEST(Run, TheViewStopsChangingAtTheEnd) {
  const auto run = open_any("flap");
  test::obey(*run, R"({"commands": [{"do": "FLAP"}], "ticks": 500})", "line 1");
  const std::string end = run->view();
  test::obey(*run, R"({"commands": [{"do": "flap"}], "ticks": 500})", "line 2");
  EXPECT_EQ(run->view(), end);
}

TEST(Run, ASeedOptionOverridesASetupButNeverAReplay) {
  EXPECT_EQ(open_any("flap", {.fallback = 9})->setup().seed, 9);
  EXPECT_EQ(open_any(R"({"game": "flap", "seed": 4})", {.fallback = 9})->setup().seed, 4);
  EXPECT_EQ(open_any(R"({"game": "flap", "seed": 4})", {.forced = 5})->setup().seed, 5);
  EXPECT_EQ(open_any(replay_with(R"("ticks": 1)"), {.fallback = 9, .forced = 5})->setup().seed, 1);
}

TEST(Run, ARecordedSetupSpellsOutEveryDefault) {
  EXPECT_THAT(open_any("flap")->replay(),
              HasSubstr(R"("setup":{"game":"flap","version":1,"seed":1,"rules":"modern","gap":null})"));
}

TEST(Run, BadFilesSayWhatIsWrong) {
  EXPECT_THAT(opening_error(R"({"seed": 1})"),
              HasSubstr(R"(the key "game" is missing; it must be one of: flap)"));
  EXPECT_THAT(opening_error("chess"), HasSubstr(R"(there is no game "chess")"));
  EXPECT_THAT(opening_error(R"({"game": "flap", "version": 2, "wings": 3})"),
              HasSubstr("version: version 2 is newer"));
  EXPECT_THAT(opening_error(R"({"replay": 2})"), HasSubstr("replay: version 2 is newer"));
  EXPECT_THAT(opening_error(replay_with(R"("commands": [[5, {"do": "flap"}], [4, {"do": "flap"}]])")),
              HasSubstr("commands[1]: tick 4 comes after tick 5"));
  EXPECT_THAT(opening_error(replay_with(R"("commands": [[9, {"do": "flap"}]], "ticks": 3)")),
              HasSubstr("before its command at tick 9"));
  EXPECT_THAT(opening_error(replay_with(R"("commands": [[0, {"do": "fly"}]])")),
              HasSubstr(R"(commands[0][1]: unknown command "fly")"));
  EXPECT_THAT(opening_error(replay_with(R"("hash": "not hexadecimal!")")),
              HasSubstr("hash: expected 16 hexadecimal digits"));
}

TEST(Run, ATickHoldsAtMostAThousandCommands) {
  const auto run = open_any("flap");
  for (int i = 0; i < 1500; ++i) run->give({});
  std::string replay = run->replay();
  EXPECT_EQ(opening_error(replay), "no error");
  replay.insert(replay.find("[[") + 1, R"([0,{"do":"flap"}],)");
  EXPECT_THAT(opening_error(replay), HasSubstr("tick 0 has more than 1000 commands"));
}

TEST(Link, HoldsTheWholeText) {
  const std::string replay = played_by_bot(1000)->replay();
  const std::string link = link_to(replay);
  EXPECT_THAT(link, testing::MatchesRegex("#1\\.[-_A-Za-z0-9]+"));
  EXPECT_EQ(unpack_link(link), replay);
  EXPECT_EQ(open_any("https://example.org/index.html" + link + "\n")->replay(), replay);
  EXPECT_EQ(open_any("#Flap")->tick(), 0);
}

TEST(Link, AFileThatIsTooLargeIsNotEvenReadButWhiteSpaceIsFree) {
  EXPECT_THAT(test::error_of([] { link_to_file(std::string(limits::link_bytes + 1, 'x')); }),
              HasSubstr("more than 16 MiB"));
  EXPECT_EQ(link_to_file(std::string(limits::link_bytes, ' ') + "{ }"), link_to("{}"));
}

TEST(Link, EveryCutAndEveryChangedLetterIsNoticed) {
  const std::string link = link_to(R"({"game":"flap","seed":12345})");
  for (std::size_t at = 2; at + 1 < link.size(); ++at) {
    EXPECT_THAT(opening_error(link.substr(0, at)), HasSubstr("cut off or damaged")) << at;
    std::string changed = link;
    changed[at + (at == 2 ? 1 : 0)] ^= 1;
    EXPECT_THAT(opening_error(changed), HasSubstr("cut off or damaged")) << at;
  }
  EXPECT_THAT(opening_error("#2.AAAA"), HasSubstr("newer"));
}

TEST(Link, OpensFromInsideAMessage) {
  const std::string setup = R"({"game":"flap","seed":12345})";
  const std::string link = link_to(setup);
  const std::string whole = "https://example.org/play/" + link;
  for (const std::string_view message :
       {"<@>", "(@)", "[my run](@)", "[@](@)", "[https://example.org/play/#1.IAAAAGNQVcq…](@)", "`@`",
        "\"@\"", "“@”", "_@_", "**@**", "Try @.", "@ is my best", "@, or else #flap",
        "#1. Open @\n#2. Press Space {twice}", "看看这个@，很难。", "\xEF\xBB\xBF@\r\n",
        "[InternetShortcut]\r\nURL=@\r\n", "<!doctype html><a href=\"#top\"></a><p data-opens=\"@\">"}) {
    std::string text;
    for (const char letter : message) text += letter == '@' ? whole : std::string(1, letter);
    EXPECT_EQ(open_any(text)->setup().seed, 12345) << message;
  }
  for (std::size_t at = 3; at < link.size(); ++at) {
    for (const std::string_view wrap : {"\r\n", "\n> > ", "\u200B"})
      EXPECT_EQ(open_any(format("Try {}{}{} now", link.substr(0, at), wrap, link.substr(at)))->setup().seed,
                12345)
          << at;
  }
  EXPECT_EQ(open_any("see example.org/%23" + link.substr(1))->setup().seed, 12345);
  EXPECT_EQ(open_any("Play (https://example.org/#flap).")->tick(), 0);
  EXPECT_THAT(opening_error(format("Try {}… now", whole.substr(0, whole.size() - 9))),
              HasSubstr("cut off or damaged"));
  EXPECT_FALSE(is_link("#1. Open the game\n#2. Play in C#"));
  EXPECT_FALSE(is_link(format(R"({{"game": "flap", "name": "{}"}})", whole)));
}

TEST(Link, AFileWithAHashSignIsNotALink) {
  EXPECT_FALSE(is_link("//#1\n{\"game\": \"flap\"}"));
  EXPECT_FALSE(is_link(R"({"board": ["#........."]})"));
}

TEST(TickClock, RunsAtOneSpeedWhateverTheFrameRateAndDropsAStall) {
  for (const int frames : {30, 60, 120, 144}) {
    TickClock clock(100);
    int ticks = 0;
    for (int i = 0; i < 10 * frames; ++i) ticks += clock.ticks_after(1.0 / frames);
    EXPECT_EQ(ticks, 1000) << frames;
    EXPECT_EQ(clock.ticks_after(60), 10);
  }
}

TEST(Scores, KeepTheHighestScoreOrTheShortestTime) {
  host::MemoryStorage storage;
  Scores scores(storage);
  const GameInfo points{"points"};
  const GameInfo race{.name = "race", .timed = true};
  for (const int score : {5, 9, 7}) {
    scores.offer(points, "a", score);
    scores.offer(race, "a", score);
  }
  EXPECT_EQ(Scores(storage).best(points, "a"), 9);
  EXPECT_EQ(Scores(storage).best(race, "a"), 5);
  EXPECT_EQ(scores.best(points, "b"), std::nullopt);
}

TEST(Scores, ADamagedRecordIsSetAside) {
  host::MemoryStorage storage;
  storage.write("scores/points/a.json", R"({"version": 1, "be)");
  EXPECT_EQ(Scores(storage).offer({"points"}, "a", 3), Scores::Verdict::stored);
  ASSERT_EQ(storage.list("damaged/").size(), 1U);
  EXPECT_EQ(storage.read(storage.list("damaged/")[0]), R"({"version": 1, "be)");
}

}  // namespace
}  // namespace quarters
