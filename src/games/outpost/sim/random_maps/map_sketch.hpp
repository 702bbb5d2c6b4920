#pragma once

#include <span>

#include "core/random.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// A map in the making, on which all that is drawn is repeated in equal turns round the middle. Places are in
// tiles from the middle, and covers are the letters of a setup's terrain.
class MapSketch {
 public:
  MapSketch(Cell size, int turns, char cover, Random& random);

  // The copies of a place, beginning with itself.
  std::vector<Vec2> copies_of(Vec2 place) const;

  void disc(Vec2 centre, double radius, char cover);
  // Covers a disc, with a ragged edge that lies beyond the radius.
  void blot(Vec2 centre, double radius, char cover);
  // A band that swells and wanders along the points.
  void band(std::span<const Vec2> points, double radius, char cover);

  // Open ground for a base with nine patches and a geyser, at which the first `players` copies have a start.
  void home(Vec2 place, int players);
  // Open ground for a base, with an arc of patches on the side that `towards` points to, and a geyser.
  void expansion(Vec2 place, Vec2 towards);

  // Smooths the land and puts it, with the things, into a setup. There must be a home.
  void finish(Setup& setup);

 private:
  Vec2 middle() const { return corner_of(size_) / 2; }
  Cell inside(Cell tile) const;
  char at(Cell tile) const;
  void put(std::string_view kind, int player, Vec2 position);
  void smooth();
  void remove_slivers();
  void fill_pockets();

  Cell size_;
  std::vector<Vec2> turns_;
  Random& random_;
  std::vector<std::string> rows_;
  std::vector<ThingSetup> things_;
};

}  // namespace quarters::outpost
