#include "games/blocks/view/view.hpp"
#include "support/seated.hpp"

namespace quarters::blocks {
namespace {

using testing::HasSubstr;
using ui::Key;

class BlocksSeats : public testing::Test, public quarters::test::DeskUser {
 protected:
  static constexpr const char* friends = R"({"game": "blocks", "mode": "versus", "opponent": 0, "seed": 1})";

  const Player& state(int seat) const { return run<BlocksRun>().sim().player(seat); }
  int column(int seat) const { return state(seat).piece.value().centre.x; }
  std::string stat(std::string_view name) {
    const auto& played = run<BlocksRun>();
    for (const Stat& each : epilogue_of(played, played.own_seats(), app->texts()).stats) {
      if (each.name == name) return each.value;
    }
    return "none";
  }
};

TEST_F(BlocksSeats, ALonePersonInSeatOneHasTheUsualKeysAndAProgramsWellIsNotSteered) {
  quarters::test::sit_down<BlocksRun>(*this, friends,
                                      [](BlocksRun& match) { match.seat(0, Source::program); });
  wait(1.3, 10);
  const int start = column(1);
  press(Key::a);
  press(Key::left);
  EXPECT_EQ(std::pair(column(0), column(1)), std::pair(start, start - 2));
  while (state(1).status == Status::playing) press(Key::space);
  wait(1, 10);
  EXPECT_EQ(state(0).counts.pieces, 0);
  EXPECT_THAT(spoken(), HasSubstr("Player 1 wins"));
  EXPECT_NE(stat("Keys per piece"), "none");
}

TEST_F(BlocksSeats, BetweenFriendsTheResultsAreTheWinners) {
  open(friends);
  wait(1.3, 10);
  press(Key::enter);
  while (state(0).status == Status::playing) press(Key::space);
  wait(1, 10);
  ASSERT_GT(state(0).score, state(1).score);
  EXPECT_THAT(spoken(), HasSubstr(format("Player 2 wins\n{}\n", state(1).score)));
  EXPECT_EQ(stat("Keys per piece"), "none");
}

TEST_F(BlocksSeats, UnderADelayAnInstantRepeatGivesJustTheMovesToTheWall) {
  ASSERT_TRUE((Preferences{.timing = {.repeat_delay = 50, .repeat_interval = 0}}.save(outside.storage)));
  const BlocksRun& played = quarters::test::sit_down<BlocksRun>(*this, R"({"game": "blocks", "queue": "OO"})",
                                                                [](BlocksRun& game) { game.set_delay(9); });
  const int start = column(0);
  key_down(Key::left);
  EXPECT_EQ(column(0), start);
  wait(0.5, 20);
  EXPECT_EQ(column(0), start - 4);
  EXPECT_EQ(played.mark().commands, 4U);
}

TEST_F(BlocksSeats, AnUndoTakesItsKeysOutOfTheCounts) {
  open(R"({"game": "blocks", "mode": "zen", "queue": "OOOO"})");
  for (const Key key : {Key::left, Key::space, Key::left, Key::right, Key::left, Key::space}) press(key);
  EXPECT_EQ(std::pair(stat("Keys per piece"), stat("Finesse faults")),
            std::pair(std::string("3.00"), std::string("2")));
  press(Key::u);
  EXPECT_EQ(std::pair(stat("Keys per piece"), stat("Finesse faults")),
            std::pair(std::string("2.00"), std::string("0")));
}

TEST_F(BlocksSeats, AfterATakeOverKeysAreCountedOverThePiecesSince) {
  open(R"({"game": "blocks", "queue": "OOOOOO"})");
  for (int piece = 0; piece < 3; ++piece) {
    press(Key::space);
    wait(0.5, 10);
  }
  quarters::test::sit_down<BlocksRun>(*this, run<BlocksRun>().replay(), [](BlocksRun& record) {
    record.seek(45);
    record.take_over();
  });
  ASSERT_EQ(state(0).counts.pieces, 2);
  for (const Key key : {Key::left, Key::left, Key::space}) press(key);
  EXPECT_EQ(stat("Keys per piece"), "3.00");
}

}  // namespace
}  // namespace quarters::blocks
