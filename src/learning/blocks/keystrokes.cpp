#include "learning/blocks/keystrokes.hpp"

namespace quarters::learning::for_blocks {

void Keystrokes::press_before(Verb key, int times) {
  // The drop does the last fall.
  if (key == Verb::down && first_ == keys_.size()) return;
  for (; times > 0 && first_ > 0; --times) keys_[--first_] = key;
}

bool Keystrokes::go_straight_to(const Piece& piece) {
  const int quarters = (piece.turns - start_.turns) & 3;
  const bool flips = quarters == 2 && movement_.half_turns != HalfTurns::off;
  const Verb turn = flips ? Verb::flip : quarters == 3 ? Verb::ccw : Verb::cw;
  const int turns = quarters == 2 && !flips ? 2 : std::min(quarters, 1);
  Piece at = start_;
  for (int done = 0; done < turns; ++done) {
    const std::optional<Moved> turned = try_move(well_, at, turn, movement_);
    if (!turned) return false;
    at = turned->piece;
  }
  const Cell way = piece.centre - at.centre;
  while (at.centre.x != piece.centre.x) {
    at.centre.x += way.x < 0 ? -1 : 1;
    if (!well_.fits(at)) return false;
  }
  if (way.y < 0 || well_.dropped(at).centre.y < piece.centre.y) return false;
  press_before(Verb::down, way.y);
  press_before(way.x < 0 ? Verb::left : Verb::right, std::abs(way.x));
  press_before(turn, turns);
  return true;
}

std::size_t Keystrokes::wave_of(const Piece& piece) {
  if (waves_.count == 0) {
    std::array<Column, 4 * Well::width + columns_in_a_vector> resting;
    Filled(well_).spread(shapes_, start_, resting.data(), &waves_);
  }
  const auto turns = static_cast<std::size_t>(piece.turns);
  const auto column = static_cast<std::size_t>(piece.centre.x - shapes_[turns].centre.x);
  const int row = bot::upside_down(piece.centre.y) - shapes_[turns].centre.y;
  if (column >= Well::width || row < 0 || row >= rows_in_a_column) return waves_.count;
  std::size_t wave = 0;
  for (const Places& places : std::span(waves_.after).first(waves_.count))
    wave += (places[turns][column] & bit_of_row(row)) == 0 ? 1 : 0;
  return wave;
}

std::optional<Keystrokes::Move> Keystrokes::turn_into(const Piece& piece, std::size_t wave) {
  std::optional<Move> best;
  for (const Verb key : {Verb::cw, Verb::ccw, Verb::flip}) {
    const Piece unturned = piece.turned(-quarter_turns_of(key));
    for (const Cell kick : kicks_of(unturned, quarter_turns_of(key), movement_)) {
      const Piece from = unturned.moved(Cell{} - kick);
      if (!well_.fits(from) || wave_of(from) >= std::min(wave, waves_.count)) continue;
      const std::optional<Moved> turned = try_move(well_, from, key, movement_);
      if (!turned || turned->piece != piece) continue;
      const Spin spin = spin_of(well_, piece, turned->kick, movement_);
      if (!best || spin > best->spin) best = Move{from, key, spin};
    }
  }
  return best;
}

bool Keystrokes::go_back_from(Piece piece) {
  while (!go_straight_to(piece)) {
    const std::size_t wave = wave_of(piece);
    if (wave == 0 || wave == waves_.count) return false;
    for (; wave_of(piece.moved({0, -1})) == wave; --piece.centre.y) press_before(Verb::down);
    std::optional<Move> move;
    if (wave_of(piece.moved({1, 0})) < wave) move = Move{piece.moved({1, 0}), Verb::left};
    if (wave_of(piece.moved({-1, 0})) < wave) move = Move{piece.moved({-1, 0}), Verb::right};
    if (!move) move = turn_into(piece, wave);
    if (!move) return false;
    press_before(move->key);
    piece = move->from;
  }
  return first_ > 0;
}

bool Keystrokes::may_spin(const bot::Placement& target) const {
  return start_.kind == Kind::t &&
         spin_of(well_, target.piece(start_.kind, start_.rules), last_kick, movement_) != Spin::none;
}

std::optional<Spin> Keystrokes::find(const bot::Placement& target) {
  Piece resting = target.piece(start_.kind, start_.rules);
  first_ = keys_.size();
  if (const auto last = may_spin(target) ? turn_into(resting, waves_.after.size()) : std::nullopt) {
    press_before(last->key);
    return go_back_from(last->from) ? std::optional(last->spin) : std::nullopt;
  }
  if (go_straight_to(resting)) return Spin::none;
  // Other turns with the same cells may be reached sooner.
  for (int turns = target.turns + 1; turns < 4; ++turns) {
    const bot::Shape& shape = shapes_[static_cast<std::size_t>(turns)];
    const Piece twin = bot::Placement{&shape, turns, target.cell}.piece(start_.kind, start_.rules);
    if (shape.twin == target.turns && wave_of(twin) < wave_of(resting)) resting = twin;
  }
  return go_back_from(resting) ? std::optional(Spin::none) : std::nullopt;
}

}  // namespace quarters::learning::for_blocks
