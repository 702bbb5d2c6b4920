#include <set>

#include "games/blocks/tbp/adviser.hpp"
#include "games/blocks/tbp/opponent.hpp"
#include "support/blocks_games.hpp"

namespace quarters::blocks::tbp {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// The built-in bot as an outside program, whose answers can be held back. The game never waits for it.
class BlocksProtocol : public testing::Test {
 protected:
  class Line final : public Channel {
   public:
    explicit Line(BlocksProtocol& test) : test_(test), unread_(adviser_.info("1") + "\n") {}

    bool send(const std::string& line) override {
      test_.heard.push_back(line);
      if (const auto answer = adviser_.hear(line)) unread_ += *answer + "\n";
      return true;
    }
    std::optional<std::string> receive() override { return test_.is_mute ? "" : std::exchange(unread_, ""); }
    std::string how_it_ended() override { return ""; }
    bool wait() override { return false; }
    double seconds() const override { return test_.now; }

   private:
    BlocksProtocol& test_;
    Adviser adviser_{2};
    std::string unread_;
  };

  void begin(std::string_view fields) {
    run = trials::start(format(R"("mode": "versus", {})", fields));
    run->seat_program(
        1, [this, match = opponent.new_match()](const Sim& sim) { return opponent.think(sim, match); });
  }

  void pass(int ticks, double seconds_a_tick = 1.0 / 60) {
    for (int tick = 0; tick < ticks; ++tick, now += seconds_a_tick) run->advance();
  }

  int count(std::string_view type) const {
    return std::count_if(heard.begin(), heard.end(),
                         [&](const auto& line) { return Message(line).type() == type; });
  }
  const Player& outsider() const { return run->sim().player(1); }

  std::vector<std::string> heard;
  std::vector<std::string> complaints;
  double now = 0;
  bool is_mute = false;
  int launches = 0;
  Opponent opponent{[this] { return ++launches, std::make_unique<Line>(*this); },
                    [this](const std::string& words) { complaints.push_back(words); }};
  std::unique_ptr<trials::BlocksRun> run;
};

// The cells of a piece whose centre is at (4, 10), as "xy" less (2, 8), with y up.
std::string cells_round_centre(std::string_view type, std::string_view orientation) {
  const Message message(
      format(R"({{"move": {{"location": {{"type": "{}", "orientation": "{}", "x": 4, "y": 10}}}}}})", type,
             orientation));
  EXPECT_EQ(words_for(message.move()), format("{} {} at 4, 10", type, orientation));
  std::set<std::string> cells;
  for (const Cell cell : message.move().piece.cells())
    cells.insert(format("{}{}", cell.x - 2, 19 - cell.y - 8));
  std::string text;
  for (const std::string& cell : cells) text += cell + " ";
  return text;
}

TEST_F(BlocksProtocol, CentresAreThoseOfTrueRotation) {
  EXPECT_EQ(cells_round_centre("I", "north"), "12 22 32 42 ");
  EXPECT_EQ(cells_round_centre("I", "east"), "20 21 22 23 ");
  EXPECT_EQ(cells_round_centre("I", "south"), "02 12 22 32 ");
  EXPECT_EQ(cells_round_centre("I", "west"), "21 22 23 24 ");
  EXPECT_EQ(cells_round_centre("O", "north"), "22 23 32 33 ");
  EXPECT_EQ(cells_round_centre("O", "east"), "21 22 31 32 ");
  EXPECT_EQ(cells_round_centre("O", "south"), "11 12 21 22 ");
  EXPECT_EQ(cells_round_centre("O", "west"), "12 13 22 23 ");
  EXPECT_EQ(cells_round_centre("T", "east"), "21 22 23 32 ");
  EXPECT_EQ(cells_round_centre("L", "north"), "12 22 32 33 ");
  EXPECT_EQ(cells_round_centre("S", "south"), "11 21 22 32 ");
}

TEST_F(BlocksProtocol, AStartHasTheBottomRowFirstAndKeepsTheBagsOrderSecret) {
  begin(R"("board": ["T.........", "#.#######I"])");
  Player player = outsider();
  player.bag = "ZIO";
  const std::string line = start_message(run->setup(), player);
  EXPECT_THAT(line, HasSubstr(R"("board":[["G",null,"G","G","G","G","G","G","G","I"],["T",null,)"));
  EXPECT_THAT(line, HasSubstr(R"({"type":"seven_bag","bag_state":["I","O","Z"]})"));
  EXPECT_TRUE(Message(line).situation().grows_into(Situation::of(player)));
}

TEST_F(BlocksProtocol, AHoldFollowsFromThePiece) {
  Situation situation{Well(), "TOSZ"};
  const auto play = [&](Kind kind) {
    return situation.play({situation.well.dropped(Piece::appearing(kind))});
  };
  EXPECT_FALSE(play(Kind::s));
  EXPECT_TRUE(play(Kind::o));
  EXPECT_EQ(std::pair(situation.queue, situation.hold), std::pair(std::string("SZ"), std::optional(Kind::t)));
  EXPECT_FALSE(play(Kind::z));
  EXPECT_TRUE(play(Kind::t));
  EXPECT_EQ(std::pair(situation.queue, situation.hold), std::pair(std::string("Z"), std::optional(Kind::s)));
}

TEST_F(BlocksProtocol, OnlyGarbageOrANewMatchStartsTheProgramAgain) {
  begin(R"("opponent": 0)");
  pass(601);
  EXPECT_EQ(std::tuple(outsider().counts.pieces, count("start"), count("stop")), std::tuple(20, 1, 0));
  EXPECT_FALSE(run->unaided());

  begin(R"("strength": 5, "opponent": 2)");
  while (outsider().counts.risen == 0 && !run->over()) pass(1);
  EXPECT_EQ(count("start"), 2);
  pass(1);
  EXPECT_EQ(std::pair(launches, count("start")), std::pair(1, 3));
  EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(BlocksProtocol, GravityIsNeverTheProgramsFault) {
  for (const int gravity : {60, instant_gravity}) {
    begin(format(R"("opponent": 1, "strength": 2, "custom": {{"gravity": {}, "attack": 0}})", gravity));
    pass(400);
    EXPECT_THAT(complaints, IsEmpty());
    EXPECT_GT(outsider().counts.pieces, 5);
  }
}

TEST_F(BlocksProtocol, APieceSteeredEarlyLocksWhereItWasMeantTo) {
  begin(R"("opponent": 3, "strength": 2, "custom": {"gravity": 60, "attack": 0})");
  pass(900);
  EXPECT_EQ(std::pair(outsider().counts.pieces, count("start")), std::pair(22, 1));
}

TEST_F(BlocksProtocol, ALateAnswerIsDroppedOnceGravityHasTakenItsPiece) {
  begin(R"("opponent": 5, "strength": 2, "custom": {"gravity": 30})");
  pass(5);
  is_mute = true;
  pass(85);
  EXPECT_EQ(std::pair(outsider().counts.pieces, count("play")), std::pair(1, 0));
  is_mute = false;
  pass(100);
  EXPECT_EQ(count("start"), 2);
  EXPECT_GT(count("play"), 3);
  EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(BlocksProtocol, ASilentProgramForfeitsButAPauseDoesNotCount) {
  begin(R"("opponent": 8)");
  pass(2);
  is_mute = true;
  pass(10, 600);
  pass(60);
  EXPECT_FALSE(outsider().forfeit);
  pass(300);
  EXPECT_EQ(outsider().forfeit, Forfeit::hung);
  EXPECT_THAT(complaints, ElementsAre(HasSubstr(R"("Quarters" forfeits)")));

  is_mute = false;
  begin(R"("opponent": 8)");
  pass(31);
  EXPECT_EQ(std::pair(launches, outsider().counts.pieces), std::pair(2, 3));
}

}  // namespace
}  // namespace quarters::blocks::tbp
