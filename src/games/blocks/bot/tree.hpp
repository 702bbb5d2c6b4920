#pragma once

#include "games/blocks/bot/placements.hpp"
#include "games/blocks/bot/route.hpp"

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
    const std::string_view left = left_at(from);
    if (left.empty()) {
      if (are_the_last_ && from.hold)
        place({from.stack, {}, from.taken, from.streak}, *from.hold, false, visit);
      return;
    }
    const Kind kind = kind_of(left[0]);
    const bool is_root = from.taken == 0;
    place({from.stack, from.hold, from.taken + 1, from.streak}, kind, false, visit, is_root);
    if (!may_hold || piece_.rules == Rules::classic || (is_root && !may_hold_now_) || from.hold == kind)
      return;
    if (from.hold) {
      place({from.stack, kind, from.taken + 1, from.streak}, *from.hold, true, visit);
    } else if (left.size() > 1) {
      place({from.stack, kind, from.taken + 2, from.streak}, kind_of(left[1]), true, visit);
    }
  }

 private:
  template <class Visit>
  void place(const Position& before, Kind kind, bool holds, const Visit& visit,
             bool is_in_play = false) const {
    const std::optional<Piece> start = is_in_play ? piece_ : before.stack.entering(kind, piece_.rules);
    if (!start) return;
    Placements(before.stack, *start).for_each([&](const Placement& placement) {
      if (placement.row() >= Well::height) return;
      Position after = before;
      const int rows = after.stack.lock(placement);
      const Clear clear = after.streak.add(rows, placement.spin, rows > 0 && after.stack.height() == 0);
      visit(Move{holds, kind, placement, clear}, after);
    });
  }

  Position root_;
  Piece piece_;
  std::string pieces_;
  bool may_hold_now_;
  bool are_the_last_;
};

}  // namespace quarters::blocks::bot
