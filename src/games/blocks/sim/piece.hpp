#pragma once

#include <array>
#include <string_view>

#include "core/fields.hpp"

namespace quarters::blocks {

enum class Rules { modern, classic };
Names names_of(Rules tag);

enum class Kind { i, j, l, o, s, t, z };
Names names_of(Kind tag);

// The letters are in the order of Kind.
inline constexpr std::string_view kind_letters = "IJLOSTZ";
constexpr char letter_of(Kind kind) { return kind_letters[static_cast<std::size_t>(kind)]; }
constexpr Kind kind_of(char letter) { return static_cast<Kind>(kind_letters.find(letter)); }

using Cells = std::array<Cell, 4>;

// A piece's cells as seen from its centre, after 0 to 3 clockwise quarter turns.
const Cells& offsets_of(Rules rules, Kind kind, int turns);

struct Piece {
  Kind kind = Kind::i;
  // The cell that it turns about. For a modern I it is cell (1, 1) of the 4 x 4 box.
  Cell centre;
  // Quarter turns clockwise from how it appeared: 0 to 3.
  int turns = 0;
  Rules rules = Rules::modern;

  // The piece where it first appears, before a modern one steps down.
  static Piece appearing(Kind kind, Rules rules = Rules::modern);

  Cells cells() const {
    Cells cells = offsets_of(rules, kind, turns);
    for (Cell& cell : cells) cell = cell + centre;
    return cells;
  }
  // The row of its lowest cell.
  int bottom() const;
  // Whether both have the same cells, however they are turned.
  bool covers(const Piece& other) const;

  // These two do not check for room. See moves.hpp for what the rules allow.
  Piece moved(Cell by) const { return {kind, centre + by, turns, rules}; }
  Piece turned(int quarter_turns) const { return {kind, centre, (turns + quarter_turns + 4) % 4, rules}; }

  friend bool operator==(const Piece&, const Piece&) = default;
  void describe(Fields& fields);
};

}  // namespace quarters::blocks
