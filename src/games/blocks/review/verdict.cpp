#include "games/blocks/review/verdict.hpp"

#include <bit>

#include "games/blocks/bot/choose.hpp"
#include "games/blocks/bot/solver.hpp"

namespace quarters::blocks {
namespace {

using Flaw = Verdict::Flaw;

// What follows from locking a piece.
struct Sequel {
  Board board;
  Clear clear;
  // These two are of the well before any garbage rises.
  int covered = 0;
  int skyline = 0;

  Status status() const { return board.player().status; }
};

Sequel sequel_of(const Board& before, const Piece& piece, Spin spin) {
  Sequel sequel{before};
  Report<Event> report;
  const bool holds = piece.kind != before.player().piece.value().kind;
  sequel.board.apply(Command::place({piece.cells(), holds, spin}), report);
  for (const Event& event : report.events) {
    if (event.type == Event::Type::scored) sequel.clear = event.clear;
  }
  Well well = before.player().well;
  well.lock(piece);
  well.remove_full_rows();
  sequel.skyline = well.skyline();
  unsigned roof = 0;
  for (int y = sequel.skyline; y < Well::height; ++y) {
    roof |= well.bits(y);
    sequel.covered += std::popcount(roof & ~unsigned{well.bits(y)});
  }
  return sequel;
}

// The first move of a way to a puzzle's goal, if a short search finds one.
std::optional<bot::Choice> way_to_goal(const Board& board) {
  constexpr int most_positions = 4000;
  constexpr std::size_t most_unseen = 6;
  const Player& player = board.player();
  if (!player.piece) return std::nullopt;
  const std::string_view unseen = std::string_view(board.setup().queue).substr(player.dealt);
  const bot::Tree tree(board, *player.piece, player.next + std::string(unseen.substr(0, most_unseen)),
                       unseen.size() <= most_unseen, true);
  return bot::solving_choice(tree, board.setup().goal, player, most_positions);
}

// A puzzle's stack may be as ugly as it likes, so long as the goal stays in reach.
Verdict verdict_in_puzzle(const Board& before, const Piece& played, const Sequel& sequel) {
  if (way_to_goal(sequel.board)) return {played};
  const std::optional<bot::Choice> way = way_to_goal(before);
  if (!way) return {};
  if (way->target.piece.covers(played) && way->target.spin == sequel.clear.spin) return {played};
  return {way->target.piece, ruinous_cost, Flaw::loses_goal};
}

// Every seat is judged as a person's, by a search small enough to rate each move within a frame.
bot::Skill judging_skill(Setup setup) {
  setup.seats = {0, 0};
  bot::Skill skill = bot::skill_for(setup, 0);
  skill.depth = 3;
  skill.width = 3;
  skill.whim = 0;
  return skill;
}

Flaw flaw_of(const Sequel& own, const Sequel& bots, bool wants_attack) {
  if (own.status() == Status::lost) return Flaw::tops_out;
  if (wants_attack && bots.clear.is_difficult() && attack_of(bots.clear) > attack_of(own.clear))
    return Flaw::misses_attack;
  if (own.covered > bots.covered) return Flaw::covers_cells;
  if (wants_attack && own.board.player().streak.difficult == 0 && bots.board.player().streak.difficult > 0)
    return Flaw::ends_chain;
  if (own.clear.rows < bots.clear.rows) return Flaw::misses_lines;
  return own.skyline < bots.skyline ? Flaw::higher : Flaw::shape;
}

}  // namespace

Names names_of(Flaw /*tag*/) {
  static constexpr std::array<std::string_view, 9> names{"none",          "tops_out",     "loses_goal",
                                                         "misses_attack", "covers_cells", "ends_chain",
                                                         "misses_lines",  "higher",       "shape"};
  return names;
}

Verdict verdict_on(const Board& before, const Piece& played, Spin spin) {
  const Sequel own = sequel_of(before, played, spin);
  if (own.status() == Status::won) return {played};
  if (before.setup().has_last_piece()) return verdict_in_puzzle(before, played, own);

  const bot::Skill skill = judging_skill(before.setup());
  const std::vector<bot::Rated> moves = bot::rate_moves(before, skill, true);
  if (moves.empty()) return {};
  const bot::Target& best = moves.front().choice.target;
  const Sequel bots = sequel_of(before, best.piece, best.spin);
  if (bots.status() == Status::lost) return {};

  double cost = ruinous_cost;
  if (own.status() != Status::lost) {
    const auto same = std::find_if(moves.begin(), moves.end(), [&](const bot::Rated& move) {
      return move.choice.target.piece.covers(played);
    });
    if (same == moves.end()) return {};
    if (same->merit == moves.front().merit) return {played};
    cost = std::min(static_cast<double>(moves.front().merit - same->merit) / bot::merit_per_row, cost);
  }
  const bool wants_attack = skill.style == bot::Style::spins || skill.style == bot::Style::fours;
  return {best.piece, cost, flaw_of(own, bots, wants_attack), own.covered - bots.covered};
}

}  // namespace quarters::blocks
