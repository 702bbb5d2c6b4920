#include "catalogue/catalogue.hpp"
#include "runner/session.hpp"
#include "support/obey.hpp"
#include "support/runs.hpp"
#include "support/small_outpost.hpp"

namespace quarters {
namespace {

using testing::HasSubstr;

std::unique_ptr<Run> two_birds() {
  return open_run(starters(), R"({"game": "flap", "players": 2})", "setup").run;
}

TEST(Seats, ADelayedCommandActsThatManyTicksLaterInSeatOrder) {
  const auto run = two_birds();
  run->set_delay(3);
  test::obey(*run, R"({"commands": [{"do": "flap", "player": 1}, {"do": "flap"}], "ticks": 3})");
  EXPECT_EQ(run->result().status, Status::ready);
  run->advance();
  EXPECT_THAT(run->replay(), HasSubstr(R"("commands":[[3,{"do":"flap"}],[3,{"do":"flap","player":1}]])"));
}

class Connected : public testing::Test, public SessionView {
 protected:
  Connected() {
    run->seat(0, Source::connection);
    run->join({.send = [this](Relayed command) { return sent.push_back(std::move(command)), true; }});
    session.show_in(*this);
  }

  void animate(double /*seconds*/) override {}

  std::unique_ptr<quarters::Run> run = two_birds();
  Session session{*run};
  std::vector<Relayed> sent;
};

TEST_F(Connected, ATickWaitsUntilItIsSettledAndThenCatchesUp) {
  run->settle(2);
  session.pass(0.1);
  EXPECT_EQ(run->tick(), 2);
  run->settle(100);
  session.pass(0.01);
  EXPECT_EQ(run->tick(), 7);
  session.pass(0.01);
  EXPECT_EQ(run->tick(), 12);
  EXPECT_FALSE(run->unaided());
}

TEST_F(Connected, ACommandActsOnlyWhenItComesBackAndABadOneNever) {
  test::obey(*run, R"({"commands": [{"do": "flap", "player": 1}], "ticks": 0})");
  ASSERT_EQ(sent, (std::vector<Relayed>{{0, 1, R"({"do":"flap"})"}}));
  run->expect({3, 1, sent.front().command});
  for (const char* bad : {R"({"do": "fly"})", R"({"do": "flap", "player": 1})", "{", "[]"})
    run->expect({2, 0, bad});
  run->expect({2, 2, sent.front().command});
  run->settle(5);
  run->advance(20);
  EXPECT_THAT(run->replay(), HasSubstr(R"("commands":[[3,{"do":"flap","player":1}]],"ticks":5)"));
}

TEST(Seats, OfTwoPeopleAtOneScreenTheWinnersResultIsShown) {
  const auto run =
      open_run(starters(), R"({"game": "blocks", "mode": "versus", "opponent": 0})", "setup").run;
  while (!run->over()) test::obey(*run, R"({"commands": [{"do": "drop"}], "ticks": 10})");
  EXPECT_GT(run->result(0).score, run->result(1).score);
  EXPECT_EQ(featured_seat(*run), 1);
}

TEST(Seats, InOutpostThePersonHasOneSeatHoweverManyTheSetupLeaves) {
  const auto run = open_run(starters(), test::small_outpost(), "setup").run;
  test::obey(*run, R"({"commands": [{"do": "surrender"}]})");
  EXPECT_EQ(run->result(featured_seat(*run)).status, Status::lost);
  run->seat(0, Source::connection);
  EXPECT_EQ(run->result().status, Status::won);
}

}  // namespace
}  // namespace quarters
