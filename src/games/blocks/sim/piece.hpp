#pragma once

#include <array>
#include <string_view>

#include "core/fields.hpp"

namespace quarters::blocks {

enum class Kind { i, j, l, o, s, t, z };
Names names_of(Kind tag);

// In the order of Kind.
inline constexpr std::string_view kind_letters = "IJLOSTZ";
constexpr char letter_of(Kind kind) { return kind_letters[static_cast<std::size_t>(kind)]; }
constexpr Kind kind_of(char letter) { return static_cast<Kind>(kind_letters.find(letter)); }

using Cells = std::array<Cell, 4>;

struct Piece {
  Kind kind = Kind::i;
  Cell centre;
  // Quarter turns counter-clockwise from how it appeared.
  int turns = 0;

  static Piece appearing(Kind kind);

  Cells cells() const;
  // How many different ways it can lie.
  int states() const;
  Piece moved(Cell by) const { return {kind, centre + by, turns}; }
  Piece turned(int quarter_turns) const { return {kind, centre, (turns + quarter_turns + 4) % states()}; }

  void describe(Fields& fields);
};

}  // namespace quarters::blocks
