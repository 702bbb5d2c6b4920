#include "games/blocks/sim/moves.hpp"

#include "games/blocks/sim/tables.hpp"

namespace quarters::blocks {
namespace {

std::optional<Moved> try_step(const Well& well, const Piece& piece, Cell by) {
  const Piece moved = piece.moved(by);
  return well.fits(moved) ? std::optional(Moved{moved}) : std::nullopt;
}

std::optional<Moved> try_turn(const Well& well, const Piece& piece, int quarter_turns, Movement movement) {
  const std::span<const Cell> kicks = kicks_of(piece, quarter_turns, movement);
  // No kick of a half turn makes a mini a full spin, as the last of a quarter turn does.
  const int highest = quarter_turns == 2 ? 1 : last_kick;
  for (std::size_t kick = 0; kick < kicks.size(); ++kick) {
    const Piece turned = piece.turned(quarter_turns).moved(kicks[kick]);
    if (well.fits(turned)) return Moved{turned, std::min(static_cast<int>(kick), highest)};
  }
  return std::nullopt;
}

Spin t_spin_of(const Well& well, const Piece& piece, int kick) {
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

}  // namespace

Names names_of(Verb /*tag*/) {
  static constexpr std::array<std::string_view, 14> names{"left",    "right",   "down",  "drop",  "cw",
                                                          "ccw",     "flip",    "hold",  "place", "target",
                                                          "forfeit", "garbage", "round", "retry"};
  return names;
}

Names names_of(IKicks /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"srs", "symmetric"};
  return names;
}

Names names_of(HalfTurns /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"simple", "full", "off"};
  return names;
}

Names names_of(Spins /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"t", "all_mini", "all", "none"};
  return names;
}

Names names_of(Spin /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"none", "mini", "full"};
  return names;
}

std::span<const Cell> kicks_of(const Piece& piece, int quarter_turns, Movement movement) {
  const auto from = static_cast<std::size_t>(piece.turns);
  if (quarter_turns == 2 && movement.half_turns == HalfTurns::off) return {};
  if (quarter_turns == 2 && movement.half_turns == HalfTurns::full && piece.kind != Kind::o)
    return tables::full_half_turn_kicks[from];
  if (quarter_turns != 2 && movement.i_kicks == IKicks::symmetric && piece.kind == Kind::i)
    return tables::symmetric_i_kicks[quarter_turns == 1 ? 0 : 1][from];
  return tables::kicks(piece.rules, piece.kind, piece.turns, quarter_turns);
}

[[gnu::flatten]] std::optional<Moved> try_move(const Well& well, const Piece& piece, Verb verb,
                                               Movement movement) {
  std::optional<Moved> moved;
  if (verb == Verb::down) moved = try_step(well, piece, {0, 1});
  if (verb == Verb::left || verb == Verb::right)
    moved = try_step(well, piece, {verb == Verb::left ? -1 : 1, 0});
  if (quarter_turns_of(verb) > 0) moved = try_turn(well, piece, quarter_turns_of(verb), movement);
  if (moved && movement.is_instant && !well.supports(moved->piece)) return Moved{well.dropped(moved->piece)};
  return moved;
}

std::optional<Piece> entering(const Well& well, Kind kind, Rules rules) {
  const Piece piece = Piece::appearing(kind, rules);
  if (!well.fits(piece)) return std::nullopt;
  return rules == Rules::classic || well.supports(piece) ? piece : piece.moved({0, 1});
}

Spin spin_of(const Well& well, const Piece& piece, std::optional<int> kick, Movement movement) {
  if (!kick || piece.rules == Rules::classic || movement.spins == Spins::none) return Spin::none;
  if (piece.kind == Kind::t) return t_spin_of(well, piece, *kick);
  if (movement.spins == Spins::t || piece.kind == Kind::o) return Spin::none;
  for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
    if (well.fits(piece.moved(step))) return Spin::none;
  }
  return movement.spins == Spins::all ? Spin::full : Spin::mini;
}

}  // namespace quarters::blocks
