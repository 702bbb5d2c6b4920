#include "games/tether/bot/solver.hpp"

#include <gtest/gtest.h>

#include "games/tether/bot/bot.hpp"
#include "games/tether/bot/plays.hpp"
#include "support/slow_build.hpp"
#include "support/tether_levels.hpp"

namespace quarters::tether::solver_test {

using Verdict = Attempt::Verdict;

Shape block(double left, double top, double right, double bottom) {
  const Rect area = Rect::between({left, top}, {right, bottom});
  return {.centre = area.centre(), .size = area.size()};
}

Shape hole(Shape shape) {
  shape.hole = true;
  return shape;
}

Shape door(Shape shape, int number) {
  shape.door = number;
  return shape;
}

// Small, so that a slow build gets through it quickly.
Setup room(std::vector<Shape> shapes, int length = 100) {
  return {.width = 300,
          .height = 120,
          .length = length,
          .start = {{20, 60}},
          .goal = {{280, 60}, 10},
          .shapes = std::move(shapes)};
}

// A gate across the room at `x`, open for about half of every three seconds.
Shape gate(double x, double phase) {
  Shape piston = block(x - 5, -240, x + 5, 0);
  piston.slide = Slide{.path = {{0, 240}}, .seconds = 3, .phase = phase};
  return piston;
}

// Checks the verdict by playing the route.
Attempt expect_win(const Sim& sim) {
  Attempt attempt = solve(sim);
  EXPECT_EQ(attempt.verdict, Verdict::solved);
  EXPECT_FALSE(attempt.stuck_at);
  const plays::Outcome outcome = plays::play(sim, attempt.route);
  EXPECT_TRUE(outcome.won);
  EXPECT_LE(outcome.longest_step, 3 + 1e-9);
  for (const Vec2 target : attempt.route) EXPECT_EQ(target, to_half_pixels(target));
  return attempt;
}

TEST(TetherSolver, CrossesAnEmptyRoomAtFullSpeed) {
  EXPECT_LE(expect_win(Sim(room({}))).route.size(), 250U / 3 + 2);
}

TEST(TetherSolver, SwingsWideRoundAThinWallWithAnyLengthOfString) {
  for (const int length : {1, 2, 300, longest_string}) {
    SCOPED_TRACE(length);
    expect_win(Sim(room({block(100, 0, 102, 70), block(180, 50, 182, 120)}, length)));
  }
}

TEST(TetherSolver, OvershootsIntoAPocketWhereTheCornerAloneIsTooTight) {
  tether::Setup level{.width = 260, .height = 420, .start = {{15, 50}}, .goal = {{200, 405}, 8}};
  level.shapes = {block(0, 0, 260, 420), hole(block(5, 44, 206, 56)), hole(block(194, 44, 206, 415))};
  level.shapes.push_back(hole(block(160, 10, 240, 56)));
  level.shapes.push_back(hole(block(194, 10, 240, 90)));
  const Attempt attempt = expect_win(Sim(level));
  EXPECT_TRUE(std::any_of(attempt.route.begin(), attempt.route.end(),
                          [](Vec2 target) { return target.x > 206 || target.y < 44; }));
}

TEST(TetherSolver, WaitsUntilTheWholeTailCanPassAPiston) {
  const Attempt attempt = expect_win(Sim(room({gate(120, 0.2)})));
  EXPECT_NE(std::adjacent_find(attempt.route.begin(), attempt.route.end()), attempt.route.end());
}

TEST(TetherSolver, CoilsTheStringBetweenGatesThatAreNeverOpenTogether) {
  if (test::is_slow_build) GTEST_SKIP() << "it takes too long unless it is optimised";
  tether::Setup level = room({gate(140, 0), gate(300, 0.5)}, 300);
  level.width = 700;
  level.goal.at.x = 680;
  expect_win(Sim(level));
}

TEST(TetherSolver, CrossesTheLargestField) {
  if (test::is_slow_build) GTEST_SKIP() << "it takes too long unless it is optimised";
  tether::Setup level{
      .width = longest_side, .height = longest_side, .start = {{50, 50}}, .goal = {{4000, 4000}, 15}};
  level.shapes = {block(0, 1000, 3900, 1010), block(0, 3000, 1000, 3010), block(1024, 3000, 4096, 3010)};
  expect_win(Sim(level));
}

TEST(TetherSolver, GoesRoundASpinnerTheWayThatItTurns) {
  for (const double spin : {60, -60}) {
    const Attempt attempt =
        expect_win(Sim(room({{.centre = {150, 60}, .size = {6, 118}, .spin = spin}}, 40)));
    const Vec2 passing =
        *std::find_if(attempt.route.begin(), attempt.route.end(), [](Vec2 target) { return target.x > 150; });
    EXPECT_EQ(passing.y<60, spin> 0);
  }
}

TEST(TetherSolver, FetchesKeysInTheOrderThatWorksAndLeavesTheRest) {
  tether::Setup level = room(
      {door(block(60, 0, 66, 120), 2), door(block(230, 0, 236, 120), 1), door(block(150, 0, 160, 10), 3)});
  level.start.at = {150, 60};
  level.keys = {{{25, 60}, 1}, {{200, 25}, 2}, {{280, 110}, 3}};
  const Attempt attempt = expect_win(Sim(level));
  for (const Vec2 target : attempt.route) EXPECT_GT(distance(target, level.keys[2].at), marker_radius);
}

TEST(TetherSolver, GoesOnFromTheMiddleOfARun) {
  Sim sim(room({block(100, 0, 104, 70), gate(200, 0)}));
  Report<Event> report;
  sim.apply(0, {.at = {70, 20}}, report);
  for (int tick = 0; tick < 77; ++tick) sim.step(report);
  expect_win(sim);
}

TEST(TetherSolver, GoesOnFromACheckpointThatTheStringWasSentBackTo) {
  tether::Setup level = room({block(100, 0, 104, 70), gate(200, 0)});
  level.checkpoints = {{{50, 60}}};
  Sim sim(level);
  Report<Event> report;
  sim.apply(0, {.at = {120, 60}}, report);
  ASSERT_TRUE(sim.state().resting);
  expect_win(sim);
}

TEST(TetherSolver, WinsAtOnceFromInsideTheGoalAndNeverFromALostRun) {
  tether::Setup level = room({});
  level.goal.at = level.start.at;
  EXPECT_EQ(expect_win(Sim(level)).route.size(), 1U);

  Sim lost(room({}));
  Report<Event> report;
  lost.apply(0, {.at = {20, 0}}, report);
  EXPECT_EQ(solve(lost).verdict, Verdict::gave_up);
}

TEST(TetherSolver, CallsAGoalSealedOffOnlyWhenFixedShapesLeaveNoGap) {
  const Sim sealed(room({block(150, 0, 151, 120)}));
  const Attempt attempt = solve(sealed);
  EXPECT_EQ(attempt.verdict, Verdict::sealed_off);
  EXPECT_NEAR(attempt.stuck_at.value_or(Vec2{}).x, 147, 5);
  EXPECT_FALSE(plays::play(sealed, attempt.route).touch_behind);

  EXPECT_EQ(solve(Sim(room({block(150, 0, 151, 60), block(150, 62, 151, 120)}))).verdict, Verdict::gave_up);
  EXPECT_EQ(solve(Sim(room({door(block(150, 0, 156, 120), 1)}))).verdict, Verdict::gave_up);
}

TEST(TetherSolver, DoesNotCountAWinThatPracticeOrACheckpointAllows) {
  tether::Setup level = room({block(150, 0, 156, 120)});
  level.practice = true;
  level.checkpoints = {{{60, 60}}};
  EXPECT_EQ(solve(Sim(level)).verdict, Verdict::sealed_off);
}

TEST(TetherSolver, GivesUpAtAWallThatMovesButNeverOpensAndKeepsASafeRoute) {
  if (test::is_slow_build) GTEST_SKIP() << "it takes too long unless it is optimised";
  Shape wall = block(140, -50, 146, 170);
  wall.slide = Slide{.path = {{30, 0}}};
  const Sim sim(room({wall}));
  const Attempt attempt = solve(sim);
  EXPECT_EQ(attempt.verdict, Verdict::gave_up);
  EXPECT_NEAR(attempt.stuck_at.value_or(Vec2{}).x, 160, 25);
  ASSERT_FALSE(attempt.route.empty());
  EXPECT_GT(attempt.route.back().x, 130);
  EXPECT_FALSE(plays::play(sim, attempt.route).touch_behind);
}

TEST(TetherSolver, WorksInSlicesAndOutlivesItsSim) {
  const tether::Setup level = room({block(100, 0, 104, 70), gate(200, 0)});
  Solver solver{Sim(level)};
  int slices = 0;
  for (; solver.attempt().verdict == Verdict::searching; ++slices) solver.work();
  EXPECT_GT(slices, 2);
  solver.work();
  EXPECT_EQ(solver.attempt().route, solve(Sim(level)).route);
}

TEST(TetherSolver, WinsNineInTenScatteredLevels) {
  const int count = test::is_slow_build ? 1 : 10;
  int wins = 0;
  for (int seed = 1; seed <= count; ++seed) {
    const scenes::ScatteredLevel scene = scenes::scattered_level(seed);
    const Sim sim(scene.level);
    ASSERT_TRUE(plays::play(sim, scene.known_run).won) << seed;
    wins += plays::play(sim, solve(sim).route).won ? 1 : 0;
  }
  EXPECT_GE(10 * wins, 9 * count);
}

// Returns how many commands the bot gave.
int let_bot_play(Sim& sim, int ticks) {
  Bot bot(sim.level(), 0);
  int given = 0;
  for (int tick = 0; tick < ticks && !sim.result().over; ++tick) {
    Report<Event> report;
    const std::vector<Command> commands = bot.think(sim);
    EXPECT_LE(commands.size(), 1U);
    for (const Command& command : commands) sim.apply(0, command, report);
    given += static_cast<int>(commands.size());
    sim.step(report);
  }
  return given;
}

TEST(TetherBot, WinsInTheSolversTimeAndGivesNoCommandWhileItWaits) {
  Sim sim(room({gate(120, 0.2)}));
  const auto ticks = static_cast<int>(solve(sim).route.size());
  EXPECT_LT(let_bot_play(sim, 2000), ticks - 50);
  EXPECT_EQ(sim.result().status, Status::won);
  EXPECT_EQ(sim.result().score, ticks);
}

TEST(TetherBot, StandsStillWhereItCanGoNoFurther) {
  Sim sim(room({block(150, 0, 156, 120)}));
  EXPECT_LT(let_bot_play(sim, 500), 60);
  EXPECT_EQ(sim.result().status, Status::playing);
  EXPECT_GT(sim.state().string.front().x, 140);
}

}  // namespace quarters::tether::solver_test
