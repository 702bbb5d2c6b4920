#pragma once

#include <cstdint>
#include <vector>

#include "games/outpost/sim/fog/tile_set.hpp"

namespace quarters::outpost {

struct Eye {
  // On the map, and on whole or half tiles.
  Vec2 place;
  double sight;
  int level;

  friend bool operator==(const Eye&, const Eye&) = default;
};

// What a team's buildings see, which is kept for as long as their eyes stay the same.
struct StandingSight {
  std::vector<Eye> eyes;
  TileSet visible;
  TileSet sky;
};

// Places to look from, gathered so that a crowd's sight costs little more than its outline. It keeps the
// shapes of its discs from one use to the next.
class Eyes {
 public:
  explicit Eyes(Cell map_size) : size_(map_size) {}

  void open(const Eye& eye);
  // Adds what `TileSet::add_disc` would for each place on that level, and forgets them. Returns whether there
  // were any.
  bool add_sight_from(int level, TileSet& seen);

 private:
  // The places whose discs have one shape.
  struct Group {
    double sight;
    Vec2 within_tile;
    int level;
    // Counted from the tile of its centre.
    std::vector<Chord> disc;
    // A bit for each tile. Each row begins a new word.
    std::vector<std::uint64_t> words;
    std::vector<Cell> words_in_use;
  };

  int words_a_row() const { return size_.x / 64 + 1; }
  Group& group_for(double sight, Vec2 within_tile, int level);

  Cell size_;
  std::vector<Group> groups_;
  std::size_t last_group_ = 0;
};

}  // namespace quarters::outpost
