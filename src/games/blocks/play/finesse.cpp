#include "games/blocks/play/finesse.hpp"

#include <vector>

#include "games/blocks/sim/moves.hpp"

namespace quarters::blocks {

int fewest_keys(const Piece& placed) {
  const Well well;
  const Piece target = well.dropped(placed.moved({0, -placed.centre.y}));
  struct Reached {
    Piece piece;
    int keys;
  };
  std::vector<Reached> reached{{Piece::appearing(placed.kind, placed.rules), 0}};
  for (std::size_t index = 0; index < reached.size(); ++index) {
    const Reached from = reached[index];
    if (well.dropped(from.piece).covers(target)) return from.keys;
    const auto reach = [&](const Piece& piece) {
      const auto is_same = [&](const Reached& old) {
        return old.piece.centre.x == piece.centre.x && old.piece.turns == piece.turns;
      };
      if (std::none_of(reached.begin(), reached.end(), is_same)) reached.push_back({piece, from.keys + 1});
    };
    for (const Verb verb : {Verb::left, Verb::right, Verb::cw, Verb::ccw}) {
      std::optional<Moved> moved = try_move(well, from.piece, verb);
      if (!moved) continue;
      reach(moved->piece);
      if (moved->kick) continue;
      Piece at_wall = moved->piece;
      while ((moved = try_move(well, at_wall, verb))) at_wall = moved->piece;
      reach(at_wall);
    }
  }
  return reached.back().keys;
}

}  // namespace quarters::blocks
