#include "games/blocks/review/review.hpp"

#include "support/blocks_games.hpp"
#include "support/proof_reader.hpp"

namespace quarters::blocks {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Flaw = Verdict::Flaw;

// The third piece, an O, is dropped over the shaft that the I after it needs.
constexpr std::string_view shaft = R"("queue": "OOOIOO", "custom": {"hold": false},
    "board": ["#########.", "#########.", "#########.", "#########."])";

std::string replay_of(std::string_view fields, std::initializer_list<std::string_view> pieces, int seat = 0) {
  const auto run = trials::start(fields);
  for (const std::string_view moves : pieces) {
    run->advance(20);
    trials::play(*run, moves, seat);
  }
  run->advance(1);
  return run->replay();
}

std::unique_ptr<Review> reviewed(const std::string& replay, int seat = 0) {
  auto review = std::make_unique<Review>(replay, seat);
  review->work([] { return true; });
  return review;
}

std::string bots_replay(std::string_view fields, int ticks) {
  const auto run = trials::start(fields);
  run->seat_bots();
  run->advance(ticks);
  return run->replay();
}

TEST(BlocksReview, MarksThePlacementThatCostMost) {
  const auto review = reviewed(replay_of(shaft, {"[!", "[>>!", "]!"}));
  ASSERT_THAT(review->mistakes(), ElementsAre(2));
  const Review::Turn& turn = review->turns()[2];
  EXPECT_EQ(std::pair(turn.verdict.flaw, turn.verdict.cells), std::pair(Flaw::covers_cells, 4));
  EXPECT_FALSE(turn.verdict.better.value().covers(turn.played));
  EXPECT_EQ(std::pair(turn.at.tick, turn.before.counts.pieces), std::pair(40, 2));
}

TEST(BlocksReview, InAPuzzleOnlyTheGoalCounts) {
  constexpr std::string_view puzzle =
      R"("mode": "puzzle", "queue": "OO", "board": ["####....##", "####....##"])";
  EXPECT_THAT(reviewed(replay_of(puzzle, {"!", ">>!"}))->mistakes(), IsEmpty());
  const auto review = reviewed(replay_of(puzzle, {">!", "!"}));
  ASSERT_THAT(review->mistakes(), ElementsAre(0));
  EXPECT_EQ(review->turns()[0].verdict.flaw, Flaw::loses_goal);
}

TEST(BlocksReview, EachTurnsMarkLeadsBackToItsPiece) {
  for (const std::string_view fields :
       {R"("rules": "classic", "level": 15)", R"("mode": "master")", R"("mode": "cheese")",
        R"("mode": "survival")", R"("mode": "versus", "version": 1)", R"("mode": "versus", "boards": 3)",
        R"("custom": {"spins": "all"})"}) {
    const std::string replay = bots_replay(fields, 250);
    const int seat = fields.find("versus") == std::string_view::npos ? 0 : 1;
    const auto review = reviewed(replay, seat);
    const auto run = quarters::test::open_as<trials::BlocksRun>(replay);
    run->finish_playback();
    EXPECT_EQ(std::ssize(review->turns()), run->sim().player(seat).counts.pieces) << fields;
    for (auto turn = review->turns().rbegin(); turn != review->turns().rend(); ++turn) {
      run->take_over(turn->at);
      EXPECT_EQ(to_json(run->sim().player(seat)), to_json(turn->before)) << fields;
      EXPECT_TRUE(turn->verdict.better) << fields;
    }
  }
}

TEST(BlocksReview, ALaterRoundBeginsWithItsOwnWell) {
  const auto run = trials::start(R"("mode": "versus", "opponent": 0, "rounds": 2)");
  while (run->sim().player(1).piece) trials::play(*run, "!", 1);
  trials::play(*run, "!");
  run->advance(ticks_between_rounds + 5);
  trials::play(*run, "!");
  run->advance(1);
  const auto review = reviewed(run->replay());
  ASSERT_EQ(review->turns().size(), 2);
  EXPECT_EQ(review->turns()[1].before.well.skyline(), Well::height);
}

TEST(BlocksReview, KeepsTheEndOfALongGameAndStopsWhenTimeIsUp) {
  const auto run = trials::start(R"("mode": "zen")");
  for (std::size_t piece = 0; piece < Review::most_pieces + 5; ++piece) {
    trials::play(*run, "!");
    run->advance(1);
  }
  Review review(run->replay(), 0);
  review.work([] { return false; });
  EXPECT_EQ(review.turns().size(), 1);
  review.work([&] { return review.progress() < 0.1; });
  EXPECT_FALSE(review.is_done());
  EXPECT_EQ(review.turns().size(), Review::most_pieces);
  EXPECT_EQ(review.turns().front().before.counts.pieces, 5);
}

class BlocksReviewScreen : public testing::Test, public quarters::test::ProofReader {
 protected:
  void lose(std::string_view fields) {
    open(format(R"({{"game": "blocks", "seed": 3, {}}})", fields));
    wait(3.2, 10);
    for (int piece = 0; !has_ended(game()); ++piece) {
      for (int step = 0; step < piece % 4; ++step) press(piece % 3 == 0 ? ui::Key::left : ui::Key::right);
      press(ui::Key::space);
      frame(0.02);
      ASSERT_LT(piece, 100);
    }
    wait(3, 5);
  }
  void review() {
    push("blocks.review");
    wait(0.2, 10);
  }
  const trials::BlocksRun& game() const { return run<trials::BlocksRun>(); }
};

TEST_F(BlocksReviewScreen, ATryBeginsAtThePieceAndChangesNoBestOrReplay) {
  lose(R"("mode": "endless")");
  const std::string replay = game().replay();
  const auto expected = reviewed(replay);
  std::map<std::string, std::string> stored;
  for (const std::string& name : outside.storage.list("")) stored[name] = outside.storage.read(name).value();
  review();

  for (const std::size_t rank : {0, 1}) {
    if (rank == 1) press(ui::Key::pad_down);
    press(rank == 0 ? ui::Key::enter : ui::Key::pad_south);
    EXPECT_EQ(to_json(game().sim().player()),
              to_json(expected->turns()[expected->mistakes().at(rank)].before));
    EXPECT_FALSE(game().unaided());
    for (int piece = 0; piece < 3; ++piece) press(ui::Key::space);
    app->go_up();
    frame();
  }
  for (const auto& [name, text] : stored) EXPECT_EQ(outside.storage.read(name), text) << name;
  click("back");
  EXPECT_EQ(game().replay(), replay);
}

TEST_F(BlocksReviewScreen, IsNotOfferedInTheMiddleOfAGame) {
  open("blocks");
  press(ui::Key::escape);
  EXPECT_TRUE(widget("resume"));
  EXPECT_FALSE(widget("blocks.review"));
}

TEST_F(BlocksReviewScreen, AReplayIsReviewedFromItsPlayersSeat) {
  open(replay_of(R"("mode": "versus", "seats": [1, 0])",
                 {"!", "!", "!", "!", "!", "!", "!", "!", "!", "!", "!", "!", "!", "!"}, 1));
  press(ui::Key::escape);
  review();
  EXPECT_THAT(spoken(), HasSubstr("Reviewing You."));
  EXPECT_EQ(app->top().widgets()->focus(), "mistake.1");
  const Rect line = widget("time_line")->area;
  tap({line.x + 2, line.centre().y});
  press(ui::Key::right);
  EXPECT_THAT(spoken(), HasSubstr("Time line: Piece 2 "));
  click("seat");
  wait(0.2, 10);
  EXPECT_FALSE(widget("try"));
  click("seat");
  wait(0.2, 10);
  click("try");
  EXPECT_THAT(game().seats_of(Source::person), ElementsAre(1));
}

TEST_F(BlocksReviewScreen, IsLegible) {
  at_each_size_in_each_language([&] {
    lose(R"("mode": "versus", "hold": "T")");
    review();
    expect_legible("review");
  });
}

}  // namespace
}  // namespace quarters::blocks
