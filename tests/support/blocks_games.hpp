#pragma once

#include "games/blocks/bot/bot.hpp"
#include "support/runs.hpp"

namespace quarters::blocks::trials {

using BlocksRun = RunOf<Sim, Bot>;
using quarters::test::error_of;

inline std::unique_ptr<BlocksRun> start(std::string_view fields) {
  return quarters::test::open_as<BlocksRun>(format(R"({{"game": "blocks", {}}})", fields));
}

// The same row so many times, for a board.
inline std::string rows_of(int count, std::string_view row) {
  std::string rows;
  for (int i = 0; i < count; ++i) rows += format(R"({}"{}")", i == 0 ? "" : ",", row);
  return rows;
}

// Gives commands, a character each: < > v for steps, [ ] for a wall, V for the floor, c a f for clockwise,
// counter-clockwise and flip, h for hold, and ! for a drop.
inline void play(BlocksRun& run, std::string_view moves, int seat = 0) {
  for (const char move : moves) {
    const std::size_t far = std::string_view("[]V").find(move);
    const bool is_far = far != std::string_view::npos;
    const auto verb = static_cast<Verb>(is_far ? far : std::string_view("<>v!cafh").find(move));
    for (int i = 0; i < (is_far ? 22 : 1); ++i) run.give({verb}, seat);
  }
}

inline const Player& player_of(const BlocksRun& run, int seat = 0) { return run.sim().player(seat); }
inline Cells cells_of(const BlocksRun& run) { return player_of(run).piece.value().cells(); }

}  // namespace quarters::blocks::trials
