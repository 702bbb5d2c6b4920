#include "games/blocks/sim/moves.hpp"

#include "games/blocks/sim/tables.hpp"

namespace quarters::blocks {

Names names_of(Verb /*tag*/) {
  static constexpr std::array<std::string_view, 8> names{"left", "right", "down", "drop",
                                                         "cw",   "ccw",   "flip", "hold"};
  return names;
}

std::span<const Cell> kicks_of(const Piece& piece, int quarter_turns) {
  return tables::kicks(piece.rules, piece.kind, piece.turns, quarter_turns);
}

std::optional<Moved> try_move(const Well& well, const Piece& piece, Verb verb) {
  if (verb == Verb::drop || verb == Verb::hold) return std::nullopt;
  const int quarter_turns = quarter_turns_of(verb);
  if (quarter_turns == 0) {
    const Piece moved = piece.moved(verb == Verb::down ? Cell{0, 1} : Cell{verb == Verb::left ? -1 : 1, 0});
    return well.fits(moved) ? std::optional(Moved{moved}) : std::nullopt;
  }
  const std::span<const Cell> kicks = kicks_of(piece, quarter_turns);
  for (std::size_t kick = 0; kick < kicks.size(); ++kick) {
    const Piece turned = piece.turned(quarter_turns).moved(kicks[kick]);
    if (well.fits(turned)) return Moved{turned, static_cast<int>(kick)};
  }
  return std::nullopt;
}

std::optional<Piece> entering(const Well& well, Kind kind, Rules rules) {
  const Piece piece = Piece::appearing(kind, rules);
  if (!well.fits(piece)) return std::nullopt;
  return rules == Rules::classic || well.supports(piece) ? piece : piece.moved({0, 1});
}

Spin spin_of(const Well& well, const Piece& piece, std::optional<int> kick) {
  if (piece.kind != Kind::t || piece.rules == Rules::classic || !kick) return Spin::none;
  // Clockwise, so that corners n and n + 1 lie beside the point after n turns.
  constexpr std::array<Cell, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
  const auto filled = [&](int corner) {
    const Cell cell = piece.centre + corners[static_cast<std::size_t>((piece.turns + corner) % 4)];
    return well.is_filled(cell) ? 1 : 0;
  };
  const int in_front = filled(0) + filled(1);
  if (in_front + filled(2) + filled(3) < 3) return Spin::none;
  return in_front == 2 || kick == last_kick ? Spin::full : Spin::mini;
}

}  // namespace quarters::blocks
