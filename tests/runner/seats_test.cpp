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
    run->set_delay(2);
    run->send_to([this](const std::string& message) { sent.push_back(message); });
    session.show_in(*this);
  }

  void animate(double /*seconds*/) override {}

  std::unique_ptr<quarters::Run> run = two_birds();
  Session session{*run};
  std::vector<std::string> sent;
};

TEST_F(Connected, ATickWaitsForTheOtherEndAndThenCatchesUp) {
  run->receive(R"({"seats": [0], "until": 2})");
  session.pass(0.1);
  EXPECT_EQ(run->tick(), 2);
  EXPECT_EQ(sent.back(), R"({"seats":[1],"until":4,"commands":[]})");
  run->receive(R"({"seats": [0], "until": 100})");
  session.pass(0.01);
  EXPECT_EQ(run->tick(), 7);
  session.pass(0.01);
  EXPECT_EQ(run->tick(), 12);
  EXPECT_FALSE(run->unaided());
}

TEST_F(Connected, AMessageCannotSpeakForAnotherSeatOrASettledTick) {
  run->receive(R"({"seats": [0], "until": 5})");
  for (const char* message :
       {R"({"seats": [1], "until": 9})", R"({"seats": [0], "until": 4})",
        R"({"seats": [0], "until": 9, "commands": [[4, {"do": "flap"}]]})",
        R"({"seats": [0], "until": 9, "commands": [[9, {"do": "flap"}]]})",
        R"({"seats": [0], "until": 9, "commands": [[6, {"do": "flap", "player": 1}]]})"})
    EXPECT_THAT(test::error_of([&] { run->receive(message); }), HasSubstr("not open")) << message;
  run->advance(20);
  EXPECT_EQ(run->mark(), (Mark{5, 0}));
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
