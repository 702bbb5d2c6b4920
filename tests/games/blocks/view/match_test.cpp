#include <gmock/gmock.h>

#include "games/blocks/view/view.hpp"
#include "support/proof_reader.hpp"
#include "support/seated.hpp"

namespace quarters::blocks {
namespace {

using testing::HasSubstr;
using testing::Not;
using ui::Key;

class BlocksMatchView : public testing::Test, public quarters::test::ProofReader {
 protected:
  static std::string setup_with(std::string_view fields) {
    return format(R"({{"game": "blocks", "mode": "versus", "seed": 1, {}}})", fields);
  }
  void start(std::string_view fields) {
    open(setup_with(fields));
    wait(1.4, 10);
  }
  const BlocksRun& match() const { return run<BlocksRun>(); }
  const Player& state(int seat = 0) const { return match().sim().player(seat); }
  std::pair<Aim, int> aiming(int seat = 0) const {
    return {state(seat).fight.value().aim, state(seat).fight.value().target};
  }
  void top_out(Key drop = Key::space, int seat = 0) {
    while (state(seat).status == Status::playing) press(drop);
  }
  Callout notice(int seat) { return MatchWording(match(), match().own_seats(), app->texts()).notice(seat); }
};

TEST_F(BlocksMatchView, KeysAndAPadChooseTheTargetAndTheAim) {
  start(R"("boards": 4, "opponent": 1)");
  press(Key::e);
  EXPECT_EQ(aiming(), std::pair(Aim::chosen, 2));
  press(Key::pad_right_trigger);
  press(Key::pad_north);
  EXPECT_EQ(aiming(), std::pair(Aim::chosen, 1));
  press(Key::f);
  EXPECT_EQ(aiming().first, Aim::even);
  press(Key::pad_left_trigger);
  EXPECT_EQ(aiming().first, Aim::random);
  press(Key::digit5);
  EXPECT_THAT(spoken(), HasSubstr("Aim: Leader"));
  press(Key::f);
  EXPECT_EQ(aiming().first, Aim::even);
}

TEST_F(BlocksMatchView, AFingerOrTheMouseTargetsARivalWithoutTurningThePiece) {
  app->resize(390, 844, 1);
  start(R"("boards": 16, "opponent": 1)");
  pixels_per_unit = app->pixels_per_unit();
  EXPECT_THAT(spoken(), HasSubstr("Target Novice 12"));
  tap(middle_of("rival.11"));
  EXPECT_EQ(aiming(), std::pair(Aim::chosen, 11));
  click(middle_of("rival.4"));
  EXPECT_EQ(aiming(), std::pair(Aim::chosen, 4));
  tap(middle_of("aim.0"));
  EXPECT_EQ(aiming().first, Aim::even);
  EXPECT_EQ(state().piece.value().turns, 0);
}

TEST_F(BlocksMatchView, FriendsInAnySeatsSteerAndAimAndGetResultsOnceBothAreOut) {
  start(R"("seats": [1, 0, 1, 0])");
  press(Key::e);
  press(Key::k);
  EXPECT_EQ(aiming(1), std::pair(Aim::chosen, 3));
  EXPECT_EQ(aiming(3).first, Aim::random);
  top_out(Key::space, 1);
  wait(1, 10);
  EXPECT_EQ(notice(1).headline, "#4");
  EXPECT_THAT(spoken(), Not(HasSubstr("Knocked out")));
  top_out(Key::enter, 3);
  wait(1, 10);
  EXPECT_THAT(spoken(), HasSubstr("Knocked out\n#3\n"));
}

TEST_F(BlocksMatchView, WhoIsOutBeforeTheEndSeesEveryonesFigures) {
  start(R"("seats": [0, 1, 2])");
  top_out();
  wait(1, 10);
  EXPECT_THAT(spoken(), HasSubstr("Knocked out\n#3\n"));
  EXPECT_THAT(spoken(), HasSubstr("– Novice, KOs 0, APM 0.0"));
  EXPECT_THAT(spoken(),
              HasSubstr(format("3 You, KOs 0, APM 0.0, PPS {}.00, Sent 0, Lines 0", state().counts.pieces)));
}

TEST_F(BlocksMatchView, WhoIsOutOfTheMatchCanWatchItToItsEnd) {
  start(R"("seats": [0, 1, 2], "custom": {"margin": 1})");
  top_out();
  wait(1, 10);
  click("watch_on");
  wait(0.2, 10);
  EXPECT_THAT(spoken(), HasSubstr("Watch You"));
  for (int seconds = 0; seconds < 100 && !match().over(); ++seconds) wait(1, 5);
  wait(1, 10);
  EXPECT_THAT(spoken(), HasSubstr(" wins\n#3\n"));
  EXPECT_THAT(spoken(), Not(HasSubstr("Watch the rest")));

  click("again");
  wait(1.4, 10);
  top_out();
  wait(1, 10);
  EXPECT_THAT(spoken(), HasSubstr("Watch the rest"));
}

TEST_F(BlocksMatchView, RoundsAreCountedInAndScored) {
  start(R"("opponent": 1, "rounds": 2)");
  top_out();
  wait(1.5, 10);
  EXPECT_EQ(notice(1).headline, "Round won");
  EXPECT_EQ(notice(0).headline, "Round lost");
  EXPECT_THAT(notice(0).details, testing::ElementsAre("0 – 1", "Round 2 in 2"));
  wait(2, 10);
  EXPECT_EQ(notice(0).headline, "");
  top_out();
  wait(1, 10);
  EXPECT_THAT(spoken(), HasSubstr("Novice wins\n0 – 2\n"));
  EXPECT_THAT(spoken(), HasSubstr("1 Novice, Wins 2,"));
}

TEST_F(BlocksMatchView, WhoIsOutOfARoundWatchesAnotherBoard) {
  start(R"("boards": 3, "opponent": 1, "rounds": 2)");
  top_out();
  wait(1, 10);
  EXPECT_THAT(spoken(), HasSubstr("Watch Novice 2\nWatch Novice 3"));
  wait(2, 10);
  EXPECT_THAT(spoken(), HasSubstr("Watch You\nWatch Novice 3"));
  click(middle_of("rival.2"));
  EXPECT_THAT(spoken(), HasSubstr("Watch You\nWatch Novice 2"));
}

TEST_F(BlocksMatchView, ADrawAndEachForfeitAreToldInWords) {
  const auto ending = [&](const std::vector<int>& leavers, Forfeit why, int own) {
    const auto played = quarters::test::open_as<BlocksRun>(setup_with(R"("opponent": 0)"));
    for (const int seat : leavers) played->give(Command::forfeit(why), seat);
    played->advance(1);
    return epilogue_of(*played, std::array{own}, app->texts());
  };
  EXPECT_EQ(ending({0, 1}, Forfeit::left, 0).title, "A draw");
  EXPECT_EQ(ending({0}, Forfeit::left, 1).title, app->texts()("play.won"));
  EXPECT_EQ(ending({0}, Forfeit::left, 0).title, "Player 2 wins");
  EXPECT_THAT(ending({1}, Forfeit::hung, 0).remarks,
              testing::ElementsAre("Player 2 forfeits: its program did not answer in time."));
  for (const std::string_view why : names_of(Forfeit{}))
    EXPECT_TRUE(app->texts().has(format("blocks.forfeit.{}", why)));
}

TEST_F(BlocksMatchView, TheFirstVersionHasResultsToo) {
  start(R"("version": 1, "opponent": 1)");
  top_out();
  wait(1, 10);
  EXPECT_THAT(spoken(), HasSubstr("Novice wins\n0 – 1\n"));
  EXPECT_THAT(spoken(), HasSubstr("2 You, APM"));
}

TEST_F(BlocksMatchView, TheClockTellsOfGrowingAttacksAndSuddenDeath) {
  const auto played = quarters::test::open_as<BlocksRun>(
      setup_with(R"("opponent": 0, "custom": {"margin": 2, "gravity": 0})"));
  const auto clock_after = [&](int ticks) {
    played->advance(ticks);
    return readouts_of(*played, 0, app->texts())[2].name;
  };
  EXPECT_EQ(clock_after(119), "Time");
  EXPECT_EQ(clock_after(61), "Attack 102%");
  EXPECT_EQ(clock_after(60), "Sudden death");
}

TEST_F(BlocksMatchView, OfManyRivalsOnlyWhatConcernsThePlayerIsHeard) {
  const auto played = quarters::test::open_as<BlocksRun>(setup_with(R"("boards": 16)"));
  const ViewContext context{Role::player, app->texts(), app->sounds(), {}, outside.storage};
  const Spotlight spotlight(*played, context);
  Soundscape soundscape(*played, spotlight, app->sounds());
  const auto heard = [&](Event::Type type, int first_seat, int last_seat) {
    const int before = outside.sounds_played;
    for (int seat = first_seat; seat <= last_seat; ++seat)
      soundscape.hear({.type = type, .player = seat, .rows = 1});
    soundscape.animate(1);
    return outside.sounds_played - before;
  };
  for (const Event::Type type : {Event::Type::dropped, Event::Type::scored, Event::Type::sent,
                                 Event::Type::threatened, Event::Type::restarted})
    EXPECT_EQ(heard(type, 1, 15), 0);
  EXPECT_EQ(heard(Event::Type::lost, 1, 15), 1);
  EXPECT_EQ(heard(Event::Type::threatened, 0, 0), 1);
}

}  // namespace
}  // namespace quarters::blocks
