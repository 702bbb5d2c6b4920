#include "games/outpost/editor/region.hpp"

#include "games/outpost/sim/terrain.hpp"

namespace quarters::outpost::editor {

std::optional<Region> thing_under(const Map& map, Vec2 place) {
  for (const ThingSetup& thing : map.things()) {
    if (tiles_of(thing).contains(place)) return Region{tiles_of(thing), false};
  }
  return std::nullopt;
}

Clip copy_of(const Map& map, const Region& region) {
  Clip clip{region};
  const Cell first = cell_at(region.tiles.top_left());
  const Cell size = cell_at(region.tiles.size());
  for (int y = 0; region.has_land && y < size.y; ++y) {
    clip.rows.push_back(map.setup().terrain[first.y + y].substr(first.x, size.x));
    clip.heights.push_back(map.setup().heights[first.y + y].substr(first.x, size.x));
  }
  clip.rules = map.setup().shared_rules();
  for (const ThingSetup& thing : map.things()) {
    if (region.holds(thing)) clip.things.push_back(thing);
  }
  // A refinery needs its geyser to be put down first.
  std::stable_partition(clip.things.begin(), clip.things.end(),
                        [](const ThingSetup& thing) { return !kind_of(thing.kind).stands_on; });
  return clip;
}

void clear(Map& map, const Region& region) {
  map.remove_if([&](const ThingSetup& thing) { return region.holds(thing); });
  if (!region.has_land) return;
  std::array<int, Terrain::levels> votes{};
  each_tile_in(region.tiles.grown(1).intersection(map.bounds()), [&](Cell tile) {
    if (!region.tiles.contains(centre_of(tile))) ++votes[map.level(tile) - lowest_level];
  });
  const auto level =
      static_cast<char>(lowest_level + (std::max_element(votes.begin(), votes.end()) - votes.begin()));
  each_tile_in(region.tiles, [&](Cell tile) {
    map.paint(tile, ground_letter);
    map.paint(tile, level);
  });
}

bool paste(Map& map, const Clip& clip, Vec2 offset) {
  const Rect tiles = clip.from.tiles.moved(offset);
  if (clip.from.has_land) {
    const Cell first = cell_at(tiles.top_left());
    map.remove_if([&](const ThingSetup& thing) { return tiles_of(thing).overlaps(tiles); });
    each_tile_in(tiles, [&](Cell tile) {
      for (const auto* layer : {&clip.rows, &clip.heights})
        map.paint(tile, (*layer)[tile.y - first.y][tile.x - first.x]);
    });
  }
  bool had_room = true;
  for (ThingSetup thing : clip.things) {
    thing.position += offset;
    had_room = map.add(thing) && had_room;
  }
  return had_room;
}

}  // namespace quarters::outpost::editor
