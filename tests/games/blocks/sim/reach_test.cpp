#include "games/blocks/sim/reach.hpp"

#include <deque>
#include <map>
#include <set>

#include "support/blocks_games.hpp"
#include "support/blocks_positions.hpp"
#include "support/slow_build.hpp"

namespace quarters::blocks::trials {
namespace {

using testing::HasSubstr;

// The boards that each spot's routes with the fewest `down`s leave, by the spot's JSON.
using Outcomes = std::map<std::string, std::set<std::string>>;

// All but what is left of the last piece's flight.
std::string outcome_of(const Board& board) {
  Player player = board.player();
  player.flight = {};
  return to_json(player);
}

// Knows nothing of the rules: it gives every command in every state that it comes to, `down` last.
void search_by_commands(const Board& start, bool holds, Outcomes& outcomes) {
  std::map<std::string, int> fewest_downs;
  std::set<std::array<int, 4>> seen;
  for (std::deque<std::pair<Board, int>> waiting{{start, 0}}; !waiting.empty(); waiting.pop_front()) {
    const auto [board, downs] = waiting.front();
    const Piece piece = board.player().piece.value();
    const bool rests = board.player().well.supports(piece);
    const int kick = rests ? board.player().flight.kick.value_or(-1) : -1;
    if (!seen.insert({piece.centre.x, piece.centre.y, piece.turns, kick}).second) continue;
    Report<Event> report;
    Board dropped = board;
    dropped.apply({Verb::drop}, report);
    Landing landing{.hold = holds};
    for (const Event& event : report.events) {
      if (event.type == Event::Type::dropped) landing.piece = event.piece;
      if (event.type == Event::Type::scored) landing.spin = event.clear.spin;
    }
    // The game ends at a lock above the well, before it tells of a spin.
    if (rests && piece.bottom() < 0)
      landing.spin =
          spin_of(board.player().well, piece, board.player().flight.kick, movement_of(board.setup(), 1));
    const std::string spot = to_json(landing.spot());
    if (fewest_downs.emplace(spot, downs).first->second == downs) outcomes[spot].insert(outcome_of(dropped));
    for (const Verb verb : {Verb::left, Verb::right, Verb::cw, Verb::ccw, Verb::flip, Verb::down}) {
      const bool is_down = verb == Verb::down;
      waiting.emplace(is_down ? waiting.end() : waiting.begin() + 1, board, is_down ? downs + 1 : downs)
          ->first.apply({verb}, report);
    }
  }
}

Outcomes outcomes_by_commands(Board board) {
  Outcomes outcomes;
  search_by_commands(board, false, outcomes);
  Report<Event> report;
  board.apply({Verb::hold}, report);
  if (report.refusals.empty() && board.player().piece) search_by_commands(board, true, outcomes);
  return outcomes;
}

TEST(BlocksReach, PlacementsAreThoseOfAPlainSearchAndPlaceDoesAsTheKeysWould) {
  Random random(11);
  int spins = 0;
  for (int game = 0; game < (quarters::test::is_slow_build ? 6 : 120); ++game) {
    blocks::Setup setup = random_position(random);
    for (const Setting each :
         {Setting::previews, Setting::hold, Setting::i_kicks, Setting::half_turns, Setting::spins})
      setup.choose(each, random.between(0, range_of(each).most));
    if (random.below(5) == 0) setup.choose(Setting::gravity, instant_gravity);
    const Sim sim = after_random_moves(setup, random);
    if (!sim.player().piece) continue;

    Outcomes outcomes = outcomes_by_commands(sim.board());
    for (const Landing& landing : landings_of(setup, sim.player())) {
      Spot spot = landing.spot();
      const auto outcome = outcomes.extract(to_json(spot));
      ASSERT_FALSE(outcome.empty()) << "game " << game << ": " << to_json(spot);
      std::swap(spot.cells[0], spot.cells[static_cast<std::size_t>(random.below(4))]);
      Board placed = sim.board();
      Report<Event> report;
      placed.apply(Command::place(spot), report);
      ASSERT_TRUE(outcome.mapped().contains(outcome_of(placed))) << "game " << game << ": " << to_json(spot);
      spins += landing.spin == Spin::none ? 0 : 1;
    }
    ASSERT_TRUE(outcomes.empty()) << "game " << game << " lacks " << outcomes.begin()->first;
  }
  EXPECT_GT(spins, 0);
}

TEST(BlocksReach, TheViewListsPlacementsOnlyWhenAsked) {
  const auto run = start(R"("queue": "OT")");
  EXPECT_THAT(run->view(), testing::Not(HasSubstr("placements")));
  EXPECT_THAT(
      run->view({.placements = true}),
      HasSubstr(R"("placements":[{"cells":[[4,18],[5,18],[4,19],[5,19]],"hold":false,"spin":"none"},)"));
  EXPECT_EQ(landings_of(run->setup(), player_of(*run)).size(), 9U + 34U);
}

TEST(BlocksReach, PlaceTakesTheBestSpinUnlessOneIsNamedAndRefusesWhatItCannotReach) {
  const auto run = start(R"("queue": "TT", "board": ["...#......", "###...####", "####.#####"])");
  const Cells slot{{{3, 18}, {4, 18}, {5, 18}, {4, 19}}};
  const std::string before = run->hash();
  run->give(Command::place({slot, false, Spin::none}));
  run->give(Command::place({{{{3, 8}, {4, 8}, {5, 8}, {4, 9}}}}));
  EXPECT_THAT(run->take_refusals(),
              testing::ElementsAre(HasSubstr("cannot reach"), HasSubstr("cannot reach")));
  EXPECT_EQ(run->hash(), before);

  play(*run, "h");
  run->give(Command::place({slot, true}));
  EXPECT_THAT(run->take_refusals(), testing::ElementsAre("hold is not free"));
  run->give(Command::place({slot}));
  EXPECT_EQ(player_of(*run).counts.spins, 1);
  const auto copy = quarters::test::open_as<BlocksRun>(run->replay());
  EXPECT_EQ(copy->hash(), run->hash());
}

}  // namespace
}  // namespace quarters::blocks::trials
