#include "games/blocks/sim/piece.hpp"

#include <algorithm>

namespace quarters::blocks {
namespace {

using Shapes = std::array<std::array<Cells, 4>, 7>;

constexpr std::array<Cells, 7> flat_side_down{{
    {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
    {{{-1, -1}, {-1, 0}, {0, 0}, {1, 0}}},
    {{{1, -1}, {-1, 0}, {0, 0}, {1, 0}}},
    {{{0, -1}, {1, -1}, {0, 0}, {1, 0}}},
    {{{0, -1}, {1, -1}, {-1, 0}, {0, 0}}},
    {{{0, -1}, {-1, 0}, {0, 0}, {1, 0}}},
    {{{-1, -1}, {0, -1}, {0, 0}, {1, 0}}},
}};

// A classic O, S or Z hangs from its centre, where the others stand on it.
constexpr bool hangs(Kind kind) { return kind == Kind::o || kind == Kind::s || kind == Kind::z; }

constexpr Cell offset_after(Rules rules, Kind kind, Cell cell, int turns) {
  const bool is_classic = rules == Rules::classic;
  if (is_classic && hangs(kind)) ++cell.y;
  if (kind == Kind::o) return cell;
  if (is_classic && (kind == Kind::i || hangs(kind))) return turns % 2 == 0 ? cell : Cell{cell.y, -cell.x};
  for (int turn = 0; turn < turns; ++turn) cell = {(kind == Kind::i ? 1 : 0) - cell.y, cell.x};
  return cell;
}

constexpr Shapes shapes_under(Rules rules) {
  Shapes shapes{};
  for (std::size_t kind = 0; kind < shapes.size(); ++kind) {
    for (int turns = 0; turns < 4; ++turns) {
      Cells cells = flat_side_down[kind];
      for (Cell& cell : cells) cell = offset_after(rules, static_cast<Kind>(kind), cell, turns);
      shapes[kind][static_cast<std::size_t>(turns)] = cells;
    }
  }
  return shapes;
}

constexpr std::array all_shapes{shapes_under(Rules::modern), shapes_under(Rules::classic)};

}  // namespace

Names names_of(Rules /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"modern", "classic"};
  return names;
}

Names names_of(Kind /*tag*/) {
  static constexpr std::array<std::string_view, 7> names{"I", "J", "L", "O", "S", "T", "Z"};
  return names;
}

const Cells& offsets_of(Rules rules, Kind kind, int turns) {
  return all_shapes[static_cast<std::size_t>(rules)][static_cast<std::size_t>(kind)]
                   [static_cast<std::size_t>(turns)];
}

Piece Piece::appearing(Kind kind, Rules rules) {
  const int classic_row = kind == Kind::i || hangs(kind) ? 1 : 2;
  return {kind, {4, rules == Rules::modern ? -1 : classic_row}, 0, rules};
}

int Piece::bottom() const {
  const Cells& offsets = offsets_of(rules, kind, turns);
  return centre.y + std::max({offsets[0].y, offsets[1].y, offsets[2].y, offsets[3].y});
}

bool Piece::covers(const Piece& other) const {
  const Cells own = cells();
  return std::is_permutation(own.begin(), own.end(), other.cells().begin());
}

void Piece::describe(Fields& fields) {
  fields.required("kind", kind);
  fields.required("centre", centre);
  fields.required("turns", turns, between(0, 3));
  fields.required("rules", rules);
}

}  // namespace quarters::blocks
