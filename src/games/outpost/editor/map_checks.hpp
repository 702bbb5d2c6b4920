#pragma once

#include "games/outpost/editor/map.hpp"
#include "nav/grid.hpp"

namespace quarters::outpost::editor {

// Ground with nothing on it but units, as it is at the start.
nav::Grid open_ground(const Map& map);

struct Warning {
  // A base is `walled_in` if only obstacles cut it off, and `narrow` if no way to it is two tiles wide.
  enum class Fault { no_start, cut_off, walled_in, narrow, no_minerals, no_room, out_of_reach };

  Fault fault = Fault::no_start;
  int player = nobody;
  Vec2 place;
};

// Resources behind obstacles are no fault, and nor are those on an island with room for a base, if the rules
// have a flying transport.
std::vector<Warning> warnings_of(const Map& map, const nav::Grid& ground);

// How far it is to walk to each tile from the edge of a player's first headquarters: eight ways, and round
// corners.
class Walk {
 public:
  // It knows nothing until it has been searched.
  Walk(const nav::Grid& ground, const ThingSetup& base);
  // Goes on for about that many tiles, and tells whether it is done.
  bool search(const nav::Grid& ground, int tiles);

  int player() const { return player_; }
  std::optional<double> tiles_to(Cell tile) const;

 private:
  // 17 / 12 is within 0.2 % of the square root of two.
  static constexpr int straight_cost = 12;
  static constexpr int diagonal_cost = 17;

  void reach(Cell tile, int cost);

  int player_;
  Cell size_;
  std::vector<int> costs_;
  // Dial's queue: a ring of lists, one for each cost that a step can reach.
  std::array<std::vector<Cell>, diagonal_cost + 1> waiting_;
  int cost_ = 0;
  int dearest_ = 0;
};

// The first headquarters of each player who has one.
std::vector<ThingSetup> first_bases(const Map& map);
std::vector<Walk> walks_of(const Map& map, const nav::Grid& ground);

}  // namespace quarters::outpost::editor
