#include "games/blocks/bot/placements.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "games/blocks/bot/tree.hpp"
#include "games/blocks/sim/reach.hpp"
#include "games/blocks/sim/sim.hpp"
#include "support/blocks_positions.hpp"
#include "support/slow_build.hpp"

namespace quarters::blocks::bot {
namespace {

// The best spin for each set of cells.
using Locks = std::map<std::set<std::pair<int, int>>, Spin>;

void note_lock(Locks& locks, const Piece& piece, Spin spin) {
  std::set<std::pair<int, int>> cells;
  for (const Cell cell : piece.cells()) cells.emplace(cell.x, cell.y);
  locks[cells] = std::max(locks[cells], spin);
}

Report<Event> obey(Sim& sim, Verb verb) {
  Report<Event> report;
  sim.apply(0, {verb}, report);
  return report;
}

// What a drop does, as the game tells it.
Target dropped_by(Sim sim) {
  Target lock;
  for (const Event& event : obey(sim, Verb::drop).events) {
    if (event.type == Event::Type::dropped) lock.piece = event.piece;
    if (event.type == Event::Type::scored) lock.spin = event.clear.spin;
  }
  return lock;
}

// Knows nothing of the rules: it gives every command in every state that it comes to.
Locks locks_by_commands(const Sim& start, bool half_turns) {
  Locks locks;
  std::set<std::array<int, 4>> seen;
  for (std::vector<Sim> waiting{start}; !waiting.empty();) {
    const Sim sim = std::move(waiting.back());
    waiting.pop_back();
    const Piece piece = sim.player().piece.value();
    const bool rests = sim.player().well.supports(piece);
    const int kick = rests ? sim.player().flight.kick.value_or(-1) : -1;
    if (!seen.insert({piece.centre.x, piece.centre.y, piece.turns, kick}).second) continue;
    if (rests) {
      const Target lock = dropped_by(sim);
      // The game ends at such a lock, before it counts a spin.
      note_lock(locks, lock.piece, piece.bottom() < 0 ? Spin::none : lock.spin);
    }
    for (const Verb verb : {Verb::left, Verb::right, Verb::down, Verb::cw, Verb::ccw, Verb::flip}) {
      if (verb != Verb::flip || half_turns) obey(waiting.emplace_back(sim), verb);
    }
  }
  return locks;
}

Sim random_game(Random& random) {
  return trials::after_random_moves(trials::random_position(random), random);
}

TEST(BlocksPlacements, AreThoseThatAPlainSearchThroughCommandsFinds) {
  Random random(7);
  int spins = 0;
  for (int game = 0; game < (quarters::test::is_slow_build ? 10 : 250); ++game) {
    const Sim sim = random_game(random);
    if (!sim.player().piece) continue;
    const Piece piece = *sim.player().piece;
    const bool half_turns = random.below(2) == 0;
    const Placements placements(Stack(sim.player().well), piece, Technique{.half_turns = half_turns});
    Locks found;
    placements.for_each([&](const Placement& placement) {
      note_lock(found, placement.piece(piece.kind, piece.rules),
                placement.row() >= Well::height ? Spin::none : placement.spin);
      spins += placement.spin == Spin::none ? 0 : 1;
      EXPECT_TRUE(placements.has(placement));
    });
    ASSERT_EQ(found, locks_by_commands(sim, half_turns)) << "game " << game;
    ASSERT_EQ(placements.count(), static_cast<int>(found.size())) << "game " << game;
  }
  EXPECT_GT(spins, 0);
}

TEST(BlocksPlacements, OfATreeAreTheGamesOwnHoweverPiecesMove) {
  Random random(9);
  for (int game = 0; game < (quarters::test::is_slow_build ? 40 : 1000); ++game) {
    blocks::Setup setup = trials::random_position(random);
    for (const Setting which : {Setting::i_kicks, Setting::half_turns, Setting::spins})
      setup.choose(which, random.between(0, range_of(which).most));
    if (random.below(5) == 0) setup.choose(Setting::gravity, instant_gravity);
    const Sim sim(setup);
    if (!sim.player().piece) continue;
    Locks expected;
    for (const Landing& landing : landings_of(setup, sim.player())) {
      if (!landing.hold && landing.piece.bottom() >= 0) note_lock(expected, landing.piece, landing.spin);
    }
    const Tree tree(sim.board(), *sim.player().piece, "", false, false);
    Locks found;
    tree.for_each_move(tree.root(), false, [&](const Move& move, const Position& /*after*/) {
      note_lock(found, tree.choice_of(move).target.piece, move.placement.spin);
    });
    ASSERT_EQ(found, expected) << "game " << game;
  }
}

TEST(BlocksPlacements, EachHasARouteOfCommandsAndLeavesTheGamesWell) {
  Random random(8);
  for (int game = 0; game < (quarters::test::is_slow_build ? 20 : 400); ++game) {
    const Sim start = random_game(random);
    if (!start.player().piece) continue;
    const Piece piece = *start.player().piece;
    const Stack stack(start.player().well);
    Placements(stack, piece).for_each([&](const Placement& placement) {
      if (placement.row() >= Well::height) return;
      const Target target{placement.piece(piece.kind, piece.rules), placement.spin};
      const auto route = route_to(start.player(), target);
      ASSERT_TRUE(route) << "game " << game;
      Sim sim = start;
      for (const Stroke stroke : *route) {
        for (int i = 0; i < stroke.times; ++i) obey(sim, stroke.verb);
      }
      const Target lock = dropped_by(sim);
      EXPECT_TRUE(lock.piece.covers(target.piece)) << "game " << game;
      EXPECT_EQ(lock.spin, target.spin) << "game " << game;

      obey(sim, Verb::drop);
      Well well = sim.player().well;
      well.remove_full_rows();
      Stack after = stack;
      EXPECT_EQ(after.lock(placement), sim.player().lines) << "game " << game;
      EXPECT_TRUE(after == Stack(well)) << "game " << game;
    });
  }
}

}  // namespace
}  // namespace quarters::blocks::bot
