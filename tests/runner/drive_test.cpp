#include "runner/drive.hpp"

#include "catalogue/catalogue.hpp"
#include "support/runs.hpp"
#include "support/small_outpost.hpp"

namespace quarters {
namespace {

using testing::HasSubstr;

class Program {
 public:
  explicit Program(const std::string& setup, std::optional<int> seat = {})
      : drive_(live(setup, {}), seat, [setup](std::int64_t seed) { return live(setup, {.forced = seed}); }),
        first_view(drive_.answer()) {}

  std::string ask(std::string_view line) {
    const int ticks = drive_.take(line, "line");
    run().advance(ticks);
    return drive_.answer();
  }

  Run& run() const { return drive_.run(); }

 private:
  static std::unique_ptr<Run> live(const std::string& text, const Seeding& seeding) {
    std::unique_ptr<Run> run = open_run(starters(), text, "setup", seeding).run;
    run->finish_playback();
    return run;
  }

  Drive drive_;

 public:
  std::string first_view;
};

TEST(Drive, AProgramsStatusIsThatOfItsSeat) {
  for (const int seat : {0, 1}) {
    Program program(test::small_outpost(), seat);
    EXPECT_THAT(program.first_view, HasSubstr(format(R"("seat":{})", seat)));
    EXPECT_THAT(program.ask(R"({"commands": [{"do": "surrender"}]})"),
                HasSubstr(R"(,"status":"lost","score")"));
    EXPECT_EQ(program.run().result(1 - seat).status, Status::won);
  }
}

TEST(Drive, AProgramCannotCommandAnotherSeatUnlessItHasNone) {
  const std::string line = R"({"commands": [{"do": "surrender", "player": 1}]})";
  Program seated(test::small_outpost(), 0);
  EXPECT_THAT(test::error_of([&] { seated.ask(line); }), HasSubstr("commands[0].player"));
  EXPECT_EQ(seated.run().mark(), Mark{});
  EXPECT_THAT(Program(test::small_outpost()).ask(line), HasSubstr(R"(,"status":"won","score")"));
}

TEST(Drive, AProgramInAComputersSeatTakesItsPlace) {
  Program program("outpost", 1);
  program.ask(R"({"ticks": 48})");
  EXPECT_EQ(program.run().mark().commands, 0);
  Program against("outpost", 0);
  against.ask(R"({"ticks": 48})");
  EXPECT_GT(against.run().mark().commands, 0);
}

TEST(Drive, NoTicksGivesTheCommandsAndShowsWhatTheyDid) {
  Program program("flap");
  EXPECT_THAT(program.ask(R"({"commands": [{"do": "flap"}], "ticks": 0})"),
              HasSubstr(R"("tick":0,"status":"playing")"));
}

TEST(Drive, ASprintsScoreIsItsTicks) {
  Program program(R"({"game": "blocks", "mode": "sprint"})");
  EXPECT_THAT(program.ask(R"({"commands": [{"do": "drop"}], "ticks": 7})"),
              HasSubstr(R"("status":"playing","score":7,)"));
}

TEST(Drive, AResetStartsAgainWithThatSeedEvenAfterTheEnd) {
  for (const std::string setup : {"flap", "blocks", "tether", R"({"game": "outpost", "map": "random"})"}) {
    Program program(setup);
    program.ask(setup == "flap" ? R"({"commands": [{"do": "flap"}], "ticks": 900})" : R"({"ticks": 3})");
    EXPECT_EQ(program.ask(R"({"reset": 9})"),
              open_run(starters(), setup, "", {.forced = 9}).run->view({.first = true}));
  }
}

TEST(Drive, ARewindGoesBackToThatViewAndTheComputerDoesTheSameAgain) {
  for (const std::string setup : {"outpost", R"({"game": "blocks", "mode": "versus", "opponent": 5})"}) {
    Program program(setup, 0);
    const std::string line =
        setup == "outpost"
            ? R"({"commands": [{"do": "train", "building": 1, "kind": "worker"}], "ticks": 37})"
            : R"({"commands": [{"do": "left"}], "ticks": 37})";
    std::vector<std::string> views;
    views.reserve(8);
    for (int i = 0; i < 8; ++i) views.push_back(program.ask(line));
    const std::string whole = program.run().replay();
    const auto after_refusals = [](const std::string& view) { return view.substr(view.find(R"("seat":)")); };
    for (const std::size_t back : {5, 2}) {
      const std::string view = program.ask(format(R"({{"rewind": {}}})", 37 * (back + 1)));
      EXPECT_EQ(after_refusals(view), after_refusals(views[back]));
      for (std::size_t i = back + 1; i < views.size(); ++i) EXPECT_EQ(program.ask(line), views[i]);
      EXPECT_EQ(program.run().replay(), whole);
    }
  }
}

TEST(Drive, ComputersDoTheSameAgainAfterARewindThoughTheProgramHasNoSeat) {
  Program program(
      R"({"game": "outpost", "seed": 70, "players": [{"control": "expert"}, {"control": "hard"}]})");
  program.ask(R"({"ticks": 1701})");
  const std::string hash = program.run().hash();
  program.ask(R"({"rewind": 1500})");
  program.ask(R"({"ticks": 201})");
  EXPECT_EQ(program.run().hash(), hash);
}

TEST(Drive, ARewindUndoesTheEndButCannotGoForward) {
  Program program("flap");
  program.ask(R"({"commands": [{"do": "flap"}], "ticks": 900})");
  ASSERT_TRUE(program.run().over());
  EXPECT_EQ(program.ask(R"({"rewind": 0})"), open_run(starters(), "flap", "").run->view());
  for (const char* line :
       {R"({"rewind": 1})", R"({"rewind": 0, "ticks": 1})", R"({"reset": 1, "rewind": 0})"})
    EXPECT_NE(test::error_of([&] { program.ask(line); }), "no error") << line;
}

TEST(Drive, ARewindToWhereAReplayEndedKeepsItsLastCommands) {
  Program program(
      R"({"replay": 1, "setup": {"game": "flap"}, "commands": [[5, {"do": "flap"}]], "ticks": 5})");
  const std::string hash = program.run().hash();
  program.ask(R"({"commands": [{"do": "flap"}], "ticks": 9})");
  EXPECT_THAT(program.ask(R"({"rewind": 5})"), HasSubstr(hash));
}

TEST(Drive, ItsReplayIsMarkedAsAProgramsAndKeepsNoBest) {
  const auto replay = open_replay(starters(), Program("flap").run().replay(), "replay");
  EXPECT_EQ(replay->note(program_note), 1);
  EXPECT_FALSE(replay->unaided());
}

}  // namespace
}  // namespace quarters
