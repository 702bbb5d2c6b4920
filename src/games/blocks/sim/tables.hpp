#pragma once

#include "games/blocks/sim/moves.hpp"

// What `offsets_of` and `kicks_of` look up, for code that needs it while compiling.
namespace quarters::blocks::tables {

using Shapes = std::array<std::array<Cells, 4>, 7>;

inline constexpr std::array<Cells, 7> flat_side_down{{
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

inline constexpr std::array all_shapes{shapes_under(Rules::modern), shapes_under(Rules::classic)};

using Kicks = std::array<Cell, last_kick + 1>;
// The kicks of the clockwise turn from each state.
using KickTable = std::array<Kicks, 4>;

// The Super Rotation System, with y up as it is published.
inline constexpr KickTable published_kicks{{
    {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
    {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
}};
inline constexpr KickTable published_i_kicks{{
    {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
    {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
    {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
    {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
}};

// Clockwise and then counter-clockwise, each by the state that it starts from, and with y down.
constexpr std::array<KickTable, 2> both_ways(const KickTable& published) {
  std::array<KickTable, 2> tables{};
  for (std::size_t from = 0; from < 4; ++from) {
    for (std::size_t kick = 0; kick <= last_kick; ++kick) {
      const Cell offset = published[from][kick];
      tables[0][from][kick] = {offset.x, -offset.y};
      tables[1][(from + 1) % 4][kick] = {-offset.x, offset.y};
    }
  }
  return tables;
}

inline constexpr std::array kick_tables{both_ways(published_kicks), both_ways(published_i_kicks)};
inline constexpr std::array<Cell, 2> half_turn_kicks{{{0, 0}, {0, -1}}};

// With y down. A counter-clockwise turn kicks as the mirror image of a clockwise one.
inline constexpr std::array<KickTable, 2> symmetric_i_kicks = [] {
  constexpr KickTable clockwise{{
      {{{0, 0}, {1, 0}, {-2, 0}, {-2, 1}, {1, -2}}},
      {{{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}}},
      {{{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, 2}}},
      {{{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}}},
  }};
  KickTable mirrored{};
  for (std::size_t from = 0; from < 4; ++from) {
    mirrored[from] = clockwise[(4 - from) % 4];
    for (Cell& offset : mirrored[from]) offset.x = -offset.x;
  }
  return std::array{clockwise, mirrored};
}();

// By the state that the turn starts from, with y down.
inline constexpr std::array<std::array<Cell, 6>, 4> full_half_turn_kicks{{
    {{{0, 0}, {0, -1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}}},
    {{{0, 0}, {1, 0}, {1, -2}, {1, -1}, {0, -2}, {0, -1}}},
    {{{0, 0}, {0, 1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}}},
    {{{0, 0}, {-1, 0}, {-1, -2}, {-1, -1}, {0, -2}, {0, -1}}},
}};

constexpr const Cells& offsets(Rules rules, Kind kind, int turns) {
  return all_shapes[static_cast<std::size_t>(rules)][static_cast<std::size_t>(kind)]
                   [static_cast<std::size_t>(turns)];
}

constexpr std::span<const Cell> kicks(Rules rules, Kind kind, int turns, int quarter_turns) {
  if (rules == Rules::classic) return {half_turn_kicks.data(), quarter_turns == 2 ? 0U : 1U};
  if (kind == Kind::o) return {half_turn_kicks.data(), 1U};
  if (quarter_turns == 2) return half_turn_kicks;
  return kick_tables[kind == Kind::i ? 1 : 0][quarter_turns == 1 ? 0 : 1][static_cast<std::size_t>(turns)];
}

}  // namespace quarters::blocks::tables
