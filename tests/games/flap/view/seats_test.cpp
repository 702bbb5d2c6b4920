#include "games/flap/view/screens.hpp"
#include "games/flap/view/view.hpp"
#include "support/seated.hpp"

namespace quarters::flap {
namespace {

using testing::HasSubstr;
using ui::Key;

class FlapSeats : public testing::Test, public test::DeskUser {
 protected:
  const FlapRun& flight() const { return run<FlapRun>(); }
  std::vector<int> climbing() const {
    std::vector<int> seats;
    for (int seat = 0; seat < flight().players(); ++seat) {
      if (flight().sim().sight(seat).velocity < 0) seats.push_back(seat);
    }
    return seats;
  }
  void sit_beside(std::vector<int> programs, int delay = 0) {
    test::sit_down<FlapRun>(*this, R"({"game": "flap", "players": 3})", [&](FlapRun& game) {
      for (const int seat : programs) game.seat(seat, Source::program);
      game.set_delay(delay);
    });
  }
};

TEST_F(FlapSeats, ALonePersonFlapsTheirOwnBirdWithTheUsualKeysAndAnywhereOnTheScreen) {
  sit_beside({0, 1});
  press(Key::a);
  EXPECT_EQ(flight().mark().commands, 0U);
  press(Key::space);
  EXPECT_EQ(climbing(), std::vector{2});
  sit_beside({0, 2});
  click(Vec2{100, 400});
  EXPECT_EQ(climbing(), std::vector{1});
}

TEST_F(FlapSeats, TwoPeopleHaveTheFirstTwoKeysWhicheverTheirSeatsAndADelayOnlyDelays) {
  sit_beside({0}, 3);
  press(Key::c);
  press(Key::l);
  EXPECT_EQ(flight().mark().commands, 0U);
  wait(0.1);
  EXPECT_EQ(climbing(), std::vector{2});
}

TEST_F(FlapSeats, TheResultsShowTheWinnersScore) {
  auto& game = test::sit_down<FlapRun>(*this, R"({"game": "flap", "players": 2})", [](FlapRun& ahead) {
    Bot pilot(ahead.setup(), 1);
    ahead.give({}, 0);
    while (ahead.result(1).score < 2 && !ahead.over()) {
      if (pilot.flaps(ahead.sim().sight(1))) ahead.give({}, 1);
      ahead.advance();
    }
  });
  while (!game.over()) frame(0.2);
  wait(1, 10);
  ASSERT_EQ(game.result(0).score, 0);
  EXPECT_THAT(spoken(), HasSubstr(app->texts()("flap.wins", 2) + "\n2\n"));
}

TEST_F(FlapSeats, ASlowedBestIsMarkedInTheModesAndTheResults) {
  app->scores().offer(Sim::info, "modern", 12, true);
  app->push(modes_screen(*app));
  frame();
  EXPECT_THAT(spoken(), HasSubstr("Best 12 (slowed)"));
  click("modern");
  press(Key::space);
  wait(3, 10);
  EXPECT_THAT(spoken(), HasSubstr("Best (slowed)"));
}

}  // namespace
}  // namespace quarters::flap
