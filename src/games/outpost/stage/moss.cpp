#include "games/outpost/stage/moss.hpp"

#include "games/outpost/art/noise.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/nature.hpp"

namespace quarters::outpost::staging {
namespace {

constexpr int plain_clumps = 4;
constexpr int flowering_clumps = 2;
// In tiles. Clumps overlap enough to hide the ground, however they are scattered.
constexpr double clump_radius = 1.12;
constexpr float bare = -9;

// The point runs from -1 to 1 both ways. A clump is a heap of cushions, lit from the north-west.
gfx::Color clump_color(Vec2 point, int variant) {
  const auto x = static_cast<float>(point.x + 3.1 * variant);
  const auto y = static_cast<float>(point.y + 1.7 * variant);
  const auto pit = [&](float shift) { return art::Noise::crags().at(x * 44 + shift, y * 44 + shift); };
  const float grain = art::Noise::clouds().at(x * 300, y * 300);
  const double light =
      0.8 - 0.8 * pit(0) * pit(0) - 0.2 * pit(0) + 0.5 * (pit(1.4F) - pit(-1.4F)) + 0.24 * grain;
  gfx::Color color = gfx::mix(gfx::rgb(0x6c7448), gfx::rgb(0x9ca858), saturate(light));
  // Roots run between the cushions.
  const double root = std::abs(art::Noise::clouds().at(x * 17, y * 17) + 0.05 * grain);
  if (variant % 2 == 1) color = gfx::mix(color, gfx::rgb(0x805860), 0.5 * smoothstep(0.05, 0.015, root));
  const int flowers = variant < plain_clumps ? 0 : 5;
  for (int i = 0; i < flowers; ++i) {
    const Vec2 centre = Vec2{art::chance(i, variant, 1), art::chance(i, variant, 2)} * 0.6 - Vec2{0.4, 0.5};
    color = gfx::darker(color, 0.3 * smoothstep(0.06, 0.02, distance(point, centre + Vec2{0.02, 0.03})));
    color = gfx::mix(color, gfx::rgb(variant % 2 == 0 ? 0xf0c870 : 0xe89c88),
                     smoothstep(0.045, 0.02, distance(point, centre)));
  }
  const double out = length(point) + 0.24 * pit(0) + 0.14 * art::Noise::clouds().at(x * 60, y * 60);
  return color.faded(smoothstep(1, 0.8, out) * smoothstep(1, 0.92, length(point)));
}

// Null if it is not there and may not be painted. Painting it clears `may_paint`.
const gfx::Sprite* clump_sprite(gfx::Canvas& canvas, int variant, bool& may_paint) {
  const int half = std::max(2, round_to_int(clump_radius * canvas.pixels_per_unit()));
  const std::uint64_t key = gfx::sprite_key("outpost.moss", variant, half);
  if (!may_paint) return canvas.atlas().find(key);
  return &canvas.atlas().get(key, [&] {
    may_paint = false;
    const Cell middle{half, round_to_int(half * art::foreshortening)};
    gfx::Picture picture{{2 * middle.x, 2 * middle.y}, corner_of(middle)};
    for (int y = 0; y < picture.image.height; ++y) {
      for (int x = 0; x < picture.image.width; ++x)
        picture.image.at(x, y) = clump_color({(x + 0.5) / middle.x - 1, (y + 0.5) / middle.y - 1}, variant);
    }
    return picture;
  });
}

// From 0 to 1. It thins out before rock, water and ramps, so that it never hides them.
double room_at(const Terrain& terrain, Cell tile) {
  if (terrain.at(tile) != Tile::ground) return 0;
  double room = 1;
  for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
    if (terrain.at(tile + step) != Tile::ground) {
      room = std::min(room, 0.62);
    } else if (terrain.height_at(tile + step) != terrain.height_at(tile)) {
      room = 0.25;
    }
  }
  return room;
}

// It is mottled over many tiles, and paler on high ground, as the ground is.
gfx::Color tint_at(const Terrain& terrain, Cell tile) {
  const float patchy =
      art::Noise::clouds().at(6.0F * static_cast<float>(tile.x), 6.0F * static_cast<float>(tile.y));
  const gfx::Color low = gfx::mix(gfx::rgb(0xf4e0cc), gfx::rgb(0xb8d4e4), saturate(0.45 + 1.1 * patchy));
  const int level = terrain.height_at(tile);
  // A tint cannot make it lighter than its picture, so high up the pale ground shows through.
  return gfx::lighter(low, 0.45 * level).faded(1 - 0.29 * level);
}

}  // namespace

void Moss::animate(double seconds) {
  constexpr double tiles_a_second = 3;
  const double step = tiles_a_second * seconds;
  for (Patch& patch : patches_) patch.reach += std::clamp(patch.full_reach - patch.reach, -step, step);
  std::erase_if(patches_, [](const Patch& patch) { return patch.reach <= 0; });
}

void Moss::follow(const Scene& scene) {
  for (Patch& patch : patches_) patch.full_reach = 0;
  for (const Thing* source : scene.field_sources) {
    if (nature_of(source->row()) != Nature::living) continue;
    const double reach = source->done ? source->row().spreads : 0.3 * source->row().tiles.x;
    const auto known = std::find_if(patches_.begin(), patches_.end(),
                                    [&](const Patch& patch) { return patch.source == source->id; });
    if (known == patches_.end()) {
      patches_.push_back({source->id, source->position, reach, reach});
    } else {
      known->full_reach = reach;
    }
  }
}

art::Plane<float> Moss::depths(Cell first, Cell size) const {
  art::Plane<float> result(size.x, size.y, bare);
  for (const Patch& patch : patches_) {
    const Vec2 centre = patch.centre - corner_of(first);
    const Cell low = cell_at(centre - Vec2{1, 1} * (patch.reach + 1));
    const Cell high = cell_at(centre + Vec2{1, 1} * (patch.reach + 1));
    for (int y = std::max(0, low.y); y <= std::min(size.y - 1, high.y); ++y) {
      for (int x = std::max(0, low.x); x <= std::min(size.x - 1, high.x); ++x)
        result.at(x, y) =
            std::max(result.at(x, y), static_cast<float>(patch.reach - distance(centre_of({x, y}), centre)));
    }
  }
  return result;
}

void Moss::draw(gfx::Canvas& canvas, const Scene& scene, bool still) {
  follow(scene);
  if (patches_.empty()) return;
  std::array<const gfx::Sprite*, plain_clumps + flowering_clumps> clumps{};
  bool may_paint = true;
  for (std::size_t i = 0; i < clumps.size(); ++i, may_paint = may_paint || still) {
    const gfx::Sprite* clump = clump_sprite(canvas, static_cast<int>(i), may_paint);
    clumps[i] = clump ? clump : clumps.front();
  }
  const Rect sight = off_stage(canvas.visible()).grown(clump_radius);
  const Cell first = cell_at(sight.top_left());
  const art::Plane<float> plane = depths(first, cell_at(sight.bottom_right()) + Cell{1, 1} - first);
  SpriteStack stack(canvas);
  for (int y = 0; y < plane.height; ++y) {
    for (int x = 0; x < plane.width; ++x) {
      if (plane.at(x, y) < -1) continue;
      const Cell tile = first + Cell{x, y};
      const auto luck = [&](int salt) { return art::chance(tile.x, tile.y, salt); };
      const double size =
          std::min<double>(room_at(scene.sim.terrain(), tile), 0.42 + 0.55 * plane.at(x, y) + 0.3 * luck(0));
      if (size < 0.12) continue;
      const int variant =
          luck(1) < 0.09F ? plain_clumps + (tile.x & 1) : floor_to_int(luck(2) * plain_clumps);
      stack.add_in_any_order(
          {clumps[variant], on_stage(centre_of(tile) + Vec2{luck(3) - 0.5, luck(4) - 0.5} * 0.36),
           size == 1 ? 0 : size / canvas.pixels_per_unit(), tint_at(scene.sim.terrain(), tile)});
    }
  }
  stack.draw();
}

}  // namespace quarters::outpost::staging
