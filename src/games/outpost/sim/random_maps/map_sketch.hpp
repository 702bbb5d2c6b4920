#pragma once

#include <span>

#include "core/random.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

// A map in the making, on which all that is drawn is repeated in equal turns round the middle. Places are in
// tiles from the middle, and covers are the letters of a setup's terrain, or the digits of its heights.
class MapSketch {
 public:
  MapSketch(Cell size, int turns, char cover, Random& random);

  int turns() const { return static_cast<int>(turns_.size()); }
  const std::vector<std::string>& rows() const { return rows_; }
  char at_place(Vec2 place) const { return at(cell_at(middle() + place)); }
  // The copies of a place, beginning with itself.
  std::vector<Vec2> copies_of(Vec2 place) const;
  Vec2 nearest_copy(Vec2 of, Vec2 to) const;

  void disc(Vec2 centre, double radius, char cover);
  // Covers a disc, with a ragged edge that lies beyond the radius.
  void blot(Vec2 centre, double radius, char cover);
  // A band that swells and wanders along the points.
  void band(std::span<const Vec2> points, double radius, char cover);

  // Open ground for a base with nine patches and a geyser, at which the first `players` copies have a start.
  void home(const Ruleset& rules, Vec2 place, int players);
  // Open ground for a base, with an arc of patches on the side that `towards` points to, and a geyser at
  // its clockwise end, or at the other for a `hand` of -1.
  void expansion(const Ruleset& rules, Vec2 place, Vec2 towards, int hand = 1);
  // One thing, with no copies, and open ground under it.
  void clear_and_put(const Kind& kind, Vec2 place);

  // Smooths the land.
  void settle();
  void lay_cliffs(const std::vector<std::string>& heights);
  // Fills in what no walk reaches, and puts the land, with the things, into a setup. There must be a home.
  void finish(Setup& setup);

 private:
  Vec2 middle() const { return corner_of(size_) / 2; }
  Cell inside(Cell tile) const;
  char at(Cell tile) const;
  void put(const Kind& kind, int player, Vec2 position);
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
