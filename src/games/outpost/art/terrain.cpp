#include "games/outpost/art/terrain.hpp"

#include "games/outpost/art/cliffs.hpp"
#include "games/outpost/art/models.hpp"

namespace quarters::outpost::art {
namespace {

constexpr int prop_variants = 10;

void stamp(gfx::Image& onto, const Picture& picture, Cell foot) {
  const Cell corner = foot - cell_at(picture.origin);
  for (int y = std::max(0, -corner.y); y < std::min(picture.image.height, onto.height - corner.y); ++y) {
    for (int x = std::max(0, -corner.x); x < std::min(picture.image.width, onto.width - corner.x); ++x) {
      const gfx::Color over = picture.image.at(x, y);
      if (over.a == 0) continue;
      gfx::Color& under = onto.at(corner.x + x, corner.y + y);
      const auto blend = [&](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * over.a / 255);
      };
      under = {blend(under.r, over.r), blend(under.g, over.g), blend(under.b, over.b), 255};
    }
  }
}

// The land beyond the map's edge sinks into dusk.
Light dusk(const Tiles& tiles, float x, float y) {
  const float beyond = std::max({-x, x - tiles.width(), -y - 0.4F, y - tiles.height()});
  return mix(Light{1, 1, 1}, Light{0.1, 0.1, 0.16}, ramp(0, 2.5F, beyond));
}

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
  const Rect area = ground_under(corner, size, scale_);
  const Relief relief(tiles_, area.grown(Cliffs::reach(scale_)));
  const Ground ground(tiles_, relief, grain_, corner, size, scale_);
  const Cliffs cliffs(tiles_, relief, grain_, corner, size, scale_);
  const bool inland =
      area.x >= 0 && area.y >= 0 && area.right() <= tiles_.width() && area.bottom() <= tiles_.height();

  gfx::Image image(size.x, size.y);
  std::vector<Light> flat(size.y);
  std::vector<Light> rocky(size.y);
  const std::vector<Light>& column = cliffs.absent() ? flat : rocky;
  const Vec2 pixel{area.width / size.x, area.height / size.y};
  for (int x = 0; x < size.x; ++x) {
    ground.paint(x, flat);
    if (!cliffs.absent()) cliffs.paint(x, flat, rocky);
    for (int y = 0; y < size.y; ++y) {
      image.at(x, y) =
          color_of(inland ? column[y] : column[y] * dusk(tiles_, area.x + x * pixel.x, area.y + y * pixel.y));
    }
  }

  const std::vector<Placed> props = props_near(area);
  for (const Placed& prop : props) stamp(image, prop.sprite->shadow, prop.foot - corner);
  for (const Placed& prop : props) stamp(image, prop.sprite->body, prop.foot - corner);
  return image;
}

std::vector<TerrainPainter::Placed> TerrainPainter::props_near(const Rect& area) {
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

void TerrainPainter::scatter(Cell tile, std::vector<Placed>& props) {
  const auto roll = [tile](int salt) { return chance(tile.x, tile.y, salt); };
  const auto put = [&](Prop prop, Vec2 offset, double jitter) {
    const Vec2 place = centre_of(tile) + offset + Vec2{roll(1) - 0.5, roll(2) - 0.5} * jitter;
    props.push_back({&sprite_of(prop, static_cast<int>(roll(3) * prop_variants)),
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
