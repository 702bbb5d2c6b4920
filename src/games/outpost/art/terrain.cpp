#include "games/outpost/art/terrain.hpp"

#include "games/outpost/art/cliffs.hpp"
#include "games/outpost/art/models.hpp"
#include "games/outpost/art/painting.hpp"

namespace quarters::outpost::art {
namespace {

constexpr int prop_variants = 10;

// Each level is lighter than the one below, and a ramp is a bright bar.
Light ground_from_above(const Tiles& tiles, Cell tile) {
  constexpr std::array levels{light_of(0x86684f), light_of(0x72824e), light_of(0x94929a)};
  const int level = tiles.level_at(tile);
  for (const Cell way : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
    const int other = tiles.level_at(tile + way);
    if (other != level && tiles.at(tile + way) == Tile::ground)
      return light_of(other < level ? 0xe0c890 : 0xae8c5c);
  }
  return levels[level];
}

}  // namespace

gfx::Image TerrainPainter::paint(Cell corner, Cell size) {
  Painting painting(*this, corner, size);
  while (!painting.is_done()) painting.step();
  return painting.take();
}

std::vector<TerrainPainter::Placed> TerrainPainter::props_near(const Rect& area) const {
  const Cell first = cell_at(area.top_left()) - Cell{2, 1};
  const Cell last = cell_at(area.bottom_right()) + Cell{1, 2};
  std::vector<Placed> props;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) scatter({x, y}, props);
  }
  std::stable_sort(props.begin(), props.end(),
                   [](const Placed& a, const Placed& b) { return a.foot.y < b.foot.y; });
  return props;
}

void TerrainPainter::scatter(Cell tile, std::vector<Placed>& props) const {
  const auto roll = [tile](int salt) { return chance(tile.x, tile.y, salt); };
  const auto put = [&](Prop prop, Vec2 offset, double jitter) {
    const Vec2 place = centre_of(tile) + offset + Vec2{roll(1) - 0.5, roll(2) - 0.5} * jitter;
    props.push_back({prop, static_cast<int>(roll(3) * prop_variants),
                     cell_at(Vec2{place.x, place.y * foreshortening} * scale_)});
  };
  const auto beside = [&](Tile cover) {
    return tiles_.at(tile + Cell{1, 0}) == cover || tiles_.at(tile - Cell{1, 0}) == cover ||
           tiles_.at(tile - Cell{0, 1}) == cover;
  };

  const Tile cover = tiles_.at(tile);
  if (cover == Tile::trees) {
    // Every other row is shifted, or the trees would stand in ranks.
    put(Prop::tree, {tile.y % 2 == 0 ? 0.16 : -0.16, 0.2}, 0.5);
  }
  // From afar, stones and tufts would be less than a pixel.
  if (scale_ < 6) return;
  const auto is_rock = [&](int x, int y) { return tiles_.at(tile + Cell{x, y}) == Tile::rock; };
  const bool inside = tile.x >= 0 && tile.y >= 0 && tile.x < tiles_.width() && tile.y < tiles_.height();
  if (cover == Tile::rock && inside && roll(4) < 0.22 && is_rock(-1, 0) && is_rock(1, 0) && is_rock(0, -1) &&
      is_rock(0, 1) && !tiles_.is_near_a_step(tile, 3)) {
    put(roll(5) < 0.6 ? Prop::stones : Prop::tuft, {0, -Cliffs::top * rise / foreshortening}, 0.5);
  }
  if (cover != Tile::ground || tiles_.at(tile + Cell{0, 1}) == Tile::rock) return;
  if (tiles_.is_near_a_step(tile, 1) && !beside(Tile::rock)) return;
  const int level = tiles_.level_at(tile);
  if (beside(Tile::rock)) {
    if (roll(4) < 0.45) put(Prop::stones, {}, 0.2);
  } else if (beside(Tile::trees) || beside(Tile::water)) {
    if (roll(4) < 0.5) put(Prop::tuft, {}, 0.4);
  } else if (level < 2 && roll(4) < 0.012 + 0.05 * level + 0.3 * Ground::fertility(tile.x, tile.y)) {
    put(Prop::tuft, {}, 0.8);
  } else if (roll(5) < 0.06) {
    put(Prop::stones, {}, 0.6);
  }
}

const Sprite& TerrainPainter::sprite_of(Prop prop, int variant) {
  const auto [entry, fresh] = sprites_.try_emplace({prop, variant});
  if (fresh) {
    const auto model = prop == Prop::tree ? tree_model : prop == Prop::tuft ? tuft_model : stones_model;
    entry->second = bake(model(variant), scale_);
  }
  return entry->second;
}

gfx::Image sketch_terrain(const Tiles& tiles, double scale, Cell corner, Cell size) {
  constexpr std::array levels{light_of(0xb48c68), light_of(0x929760), light_of(0xa8a6a8)};
  constexpr std::array covers{Light{}, light_of(0x66504f), light_of(0x33594c), light_of(0x22708a)};
  gfx::Image image(size.x, size.y);
  each_tile_in(Rect::between({}, corner_of(size)), [&](Cell pixel) {
    const Vec2 point = centre_of(corner + pixel) / scale;
    const Vec2 place{point.x, point.y / foreshortening};
    const Tile cover = tiles.at(cell_at(place));
    const Light light = cover == Tile::ground ? levels[tiles.level_at(cell_at(place))]
                                              : covers[static_cast<std::size_t>(cover)];
    image.at(pixel.x, pixel.y) = color_of(in_the_dusk(tiles, light, place));
  });
  return image;
}

gfx::Image paint_overview(const Tiles& tiles, double tile_pixels) {
  return paint_overview(tiles, tile_pixels, {},
                        {std::max(1, round_to_int(tiles.width() * tile_pixels)),
                         std::max(1, round_to_int(tiles.height() * tile_pixels))});
}

gfx::Image paint_overview(const Tiles& tiles, double tile_pixels, Cell corner, Cell size) {
  gfx::Image image(size.x, size.y);
  const auto light_at = [&](Vec2 point) {
    const Tile cover = tiles.at(cell_at(point));
    if (cover == Tile::water) return light_of(0x1f6480);
    if (cover == Tile::trees) return light_of(0x27594f);
    if (cover == Tile::rock)
      return light_of(tiles.at(cell_at(point - Vec2{0.6, 0.6})) == cover ? 0x3a2d35 : 0x584448);
    return ground_from_above(tiles, cell_at(point)) *
           (1 + 0.2F * Noise::clouds().at(point.x * 3, point.y * 3));
  };
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      Light sum;
      for (const Vec2 sample : {Vec2{0.25, 0.25}, Vec2{0.75, 0.25}, Vec2{0.25, 0.75}, Vec2{0.75, 0.75}}) {
        sum += light_at((corner_of(corner + Cell{x, y}) + sample) / tile_pixels);
      }
      image.at(x, y) = color_of(sum * 0.25F);
    }
  }
  return image;
}

}  // namespace quarters::outpost::art
