#include "games/outpost/editor/terracing.hpp"

#include "games/outpost/sim/random_maps/cliff_edges.hpp"
#include "games/outpost/sim/terrain.hpp"

namespace quarters::outpost::editor {
namespace {

// The tiles of a straight way, and of its reflections.
class Slope {
 public:
  Slope(const Map& map, Symmetry symmetry, Cell from, Cell to)
      : map_(map),
        reflections_(reflections_of(symmetry, map.size())),
        from_(centre_of(from)),
        to_(centre_of(to)) {}

  // `visit` gets each tile within `reach`, and its share of the way, which is beyond 0 to 1 at the round
  // ends.
  template <class Visit>
  void each_tile(double reach, Visit visit) const {
    const double span = std::max(length_squared(to_ - from_), 1.0);
    each_tile_in(Rect::between(from_, to_).grown(reach + 1).intersection(map_.bounds()), [&](Cell tile) {
      const Vec2 place = centre_of(tile);
      if (distance(nearest_on_segment(from_, to_, place), place) > reach) return;
      for (const Reflection& reflect : reflections_) {
        if (map_.contains(reflect(tile))) visit(reflect(tile), dot(place - from_, to_ - from_) / span);
      }
    });
  }

 private:
  const Map& map_;
  std::vector<Reflection> reflections_;
  Vec2 from_;
  Vec2 to_;
};

bool open_cliffs(Map& map, const Slope& slope, double reach) {
  bool has_met_one = false;
  slope.each_tile(reach, [&](Cell tile, double /*along*/) {
    if (!is_on_an_edge(map.setup().heights, tile)) return;
    has_met_one = true;
    map.paint(tile, ground_letter);
  });
  return has_met_one;
}

}  // namespace

void lay_cliffs(Map& map, const std::vector<std::string>& before) {
  const std::vector<std::string>& after = map.setup().heights;
  const auto mend = [&](Cell tile) {
    if (is_on_an_edge(after, tile)) {
      if (tile_for(map.letter(tile)) != Tile::rock) map.paint(tile, '@');
    } else if (is_on_an_edge(before, tile) && tile_for(map.letter(tile)) == Tile::rock) {
      map.paint(tile, ground_letter);
    }
  };
  each_tile_in(map.bounds(), [&](Cell tile) {
    if (before[tile.y][tile.x] != after[tile.y][tile.x])
      each_tile_in(square_of(tile).grown(1).intersection(map.bounds()), mend);
  });
}

bool cut_ramp(Map& map, Symmetry symmetry, Cell from, Cell to, int width) {
  const auto on_map = [&](Cell tile) {
    return Cell{std::clamp(tile.x, 0, map.size().x - 1), std::clamp(tile.y, 0, map.size().y - 1)};
  };
  const char first = map.level(on_map(from));
  const char last = map.level(on_map(to));
  const Slope slope(map, symmetry, on_map(from), on_map(to));
  const double reach = width == 1 ? 0.71 : width / 2.0;
  // A click must reach across the cliff from either of its sides.
  if (first == last) return open_cliffs(map, slope, from == to ? std::max(reach + 0.5, 2.3) : reach);

  const std::vector<std::string> before = map.setup().heights;
  slope.each_tile(reach + 1, [&](Cell tile, double along) {
    if (along >= 0 && along <= 1) map.paint(tile, static_cast<char>(round_to_int(mix(first, last, along))));
  });
  lay_cliffs(map, before);
  slope.each_tile(reach, [&](Cell tile, double along) {
    if (along >= 0 && along <= 1) map.paint(tile, ground_letter);
  });
  // An end may lie in the cliff itself.
  const double overshoot = 2 / distance(centre_of(from), centre_of(to));
  const Vec2 way = centre_of(to) - centre_of(from);
  const Slope longer(map, symmetry, cell_at(centre_of(from) - way * overshoot),
                     cell_at(centre_of(to) + way * overshoot));
  return open_cliffs(map, longer, reach);
}

}  // namespace quarters::outpost::editor
