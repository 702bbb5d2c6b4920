#pragma once

#include "games/outpost/editor/map.hpp"
#include "games/outpost/editor/symmetry.hpp"

namespace quarters::outpost::editor {

// What one click puts on the map.
struct Stamp {
  enum class Form {
    thing,
    // A base of the player's faction, its workers and its mineral line, which has a geyser beside it.
    start,
    mineral_line,
  };

  Form form = Form::thing;
  KindId kind{};
  int player = 0;
  // What each mineral patch holds, if that is not the table's amount.
  std::optional<int> amount;
  // Quarter turns of a mineral line from where it would lie by itself: towards the nearest edge.
  int turns = 0;

  void turn() { turns = (turns + 1) % 4; }
};

inline bool is_base(const ThingSetup& thing) { return thing.kind->takes_deliveries; }
// The number of players that a map may have, if each of them has one.
int first_player_without_base(const Map& map);

// The things that a click at the place would put down, reflections included.
std::vector<ThingSetup> things_of(const Stamp& stamp, Vec2 place, const Map& map, Symmetry symmetry);

// Adds what has room. A start is put down only if its first base has. Returns how many were left out.
int put_down(Map& map, const Stamp& stamp, Vec2 place, Symmetry symmetry);

}  // namespace quarters::outpost::editor
