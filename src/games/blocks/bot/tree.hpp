#pragma once

#include "games/blocks/bot/placements.hpp"
#include "games/blocks/bot/route.hpp"
#include "games/blocks/sim/board.hpp"

namespace quarters::blocks::bot {

// What to do with the piece in play.
struct Choice {
  // First swap it by `hold`.
  bool holds = false;
  Target target;
};

// What a search keeps of a player's game.
struct Position {
  Stack stack;
  std::optional<Kind> hold;
  // How many of the known pieces have been used or held.
  int taken = 0;
  Streak streak;
};

struct Move {
  bool holds = false;
  Kind kind = Kind::i;
  Placement placement;
  Clear clear;
};

// The moves that follow from a player's position, for as long as the pieces are known.
class Tree {
 public:
  // `coming` is the letters of the pieces after the one in play. If they are `the_last`, the held piece
  // follows them.
  Tree(const Player& player, const Piece& piece, std::string_view coming, bool the_last, bool may_hold_now)
      : root_{Stack(player.well), player.hold, 0, player.streak},
        piece_(piece),
        pieces_(letter_of(piece.kind) + std::string(coming)),
        may_hold_now_(may_hold_now && !player.has_held),
        are_the_last_(the_last) {}
  // The same, under the board's own settings. Instant gravity limits only the first moves.
  Tree(const Board& board, const Piece& piece, std::string_view coming, bool the_last, bool may_hold_now);

  const Position& root() const { return root_; }
  // The letters that are still to come, without the held one.
  std::string_view left_at(const Position& position) const {
    return std::string_view(pieces_).substr(static_cast<std::size_t>(position.taken));
  }
  Choice choice_of(const Move& move) const {
    return {move.holds, {move.placement.piece(move.kind, piece_.rules), move.placement.spin}};
  }

  // Calls `visit(move, position after it)` for each move that does not lock above the well.
  template <class Visit>
  void for_each_move(const Position& from, bool may_hold, const Visit& visit) const {
    for_each_placement(from, may_hold, [&](Position after, Move move) {
      const int rows = after.stack.lock(move.placement);
      move.clear = after.streak.add(rows, move.placement.spin, rows > 0 && after.stack.height() == 0);
      move.clear.kind = move.kind;
      visit(move, after);
    });
  }

  // Calls `visit(position, move)` for the same moves, and leaves the lock to it. The position has given up
  // the piece, and the move's `clear` is blank.
  template <class Visit>
  void for_each_placement(const Position& from, bool may_hold, const Visit& visit) const {
    for (const bool holds : {false, true}) {
      Position before = from;
      const std::optional<Kind> kind = holds && !may_hold ? std::nullopt : take_piece(before, holds);
      if (!kind) continue;
      for (const Placement& placement : placements_of(before.stack, *kind, holds, from.taken == 0)) {
        if (placement.row() < Well::height) visit(before, Move{holds, *kind, placement});
      }
    }
  }

 private:
  using Found = std::vector<Placement>;

  std::optional<Kind> take_piece(Position& position, bool holds) const;
  Found placements_of(const Stack& stack, Kind kind, bool holds, bool is_root) const;

  Position root_;
  Piece piece_;
  std::string pieces_;
  bool may_hold_now_;
  bool are_the_last_;
  bool has_hold_ = piece_.rules == Rules::modern;
  Movement movement_;
  // Without a hold and with one. They come from the sim, and only under instant gravity.
  std::optional<std::array<Found, 2>> first_placements_;
};

}  // namespace quarters::blocks::bot
