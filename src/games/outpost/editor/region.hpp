#pragma once

#include "games/outpost/editor/map.hpp"

namespace quarters::outpost::editor {

// A rectangle of whole tiles, with the things that lie wholly inside it.
struct Region {
  Rect tiles;
  // A thing that was picked by itself leaves the land alone.
  bool has_land = true;

  bool holds(const ThingSetup& thing) const { return tiles.intersection(tiles_of(thing)) == tiles_of(thing); }
};

// A copy of a region.
struct Clip {
  Region from;
  std::vector<std::string> rows;
  std::vector<std::string> heights;
  std::vector<ThingSetup> things;
  // The things' kinds last as long as these.
  Ruleset::Shared rules;
};

std::optional<Region> thing_under(const Map& map, Vec2 place);
Clip copy_of(const Map& map, const Region& region);
// Leaves bare ground, as high as most of what lies round it.
void clear(Map& map, const Region& region);
// A clip with land takes the place of all that was there. Returns whether each of its things had room.
bool paste(Map& map, const Clip& clip, Vec2 offset);

}  // namespace quarters::outpost::editor
