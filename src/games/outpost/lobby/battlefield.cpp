#include "games/outpost/lobby/battlefield.hpp"

#include "core/random.hpp"
#include "core/trig.hpp"

namespace quarters::outpost {

void Battlefield::lay_land(Setup& setup) const {
  Random random(setup.seed);
  const Cell tiles = size();
  const Rect map = Rect::between({}, corner_of(tiles));
  setup.terrain.assign(tiles.y, std::string(tiles.x, '.'));
  setup.heights.assign(tiles.y, std::string(tiles.x, '1'));
  const auto put_twice = [&](std::vector<std::string>& rows, Cell tile, char letter) {
    if (map.contains(centre_of(tile)))
      rows[tile.y][tile.x] = rows[tiles.y - 1 - tile.y][tiles.x - 1 - tile.x] = letter;
  };
  // From -1 to 1.
  const auto wave = [phase = random.real(0, 360)](double along) {
    return 0.6 * direction(phase + 5 * along).x + 0.4 * direction(2 * phase + 13.7 * along).x;
  };

  // The armies stand on grass above a valley of dust, with woods behind them and beside them.
  each_tile_in(map, [&](Cell tile) {
    const double below_the_middle = centre_of(tile).y - map.centre().y;
    if (below_the_middle < 0) return;
    if (below_the_middle < 0.36 * valley() + 0.07 * valley() * wave(tile.x))
      put_twice(setup.heights, tile, '0');
    const double from_the_side = std::min(tile.x, tiles.x - 1 - tile.x);
    const bool is_wooded =
        tiles.y - tile.y < 2.6 + 2.2 * wave(2 * tile.x + 40) ||
        (below_the_middle > 0.5 * valley() && from_the_side < 2.4 + 2.8 * wave(2 * tile.y + 0.3 * tile.x));
    if (is_wooded) put_twice(setup.terrain, tile, 'T');
  });

  // Ponds and crags break the line here and there.
  for (int division = 1; 2 * division <= divisions; division += divisions > 4 ? 2 : 1) {
    const Vec2 centre{left_of(division) - aisle / 2.0, map.centre().y + random.real(-0.06, 0.06) * valley()};
    const bool is_pond = (division / 2 + setup.seed) % 2 == 0;
    const double radius = valley() * (is_pond ? 0.13 : 0.08);
    each_tile_in(square_of(cell_at(centre)).grown(12), [&](Cell tile) {
      const Vec2 offset = centre_of(tile) - centre;
      if (length({offset.x / 1.4, offset.y}) <
          radius * (1 + 0.3 * wave(7 * offset.x + 11 * offset.y + 30 * division)))
        put_twice(setup.terrain, tile, is_pond ? 'W' : '@');
    });
  }
}

}  // namespace quarters::outpost
