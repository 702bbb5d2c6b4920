#include "games/outpost/stage/land.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"

namespace quarters::outpost {
namespace {

// In pixels.
constexpr int chunk_size = 256;
constexpr int rough_shrink = 8;
constexpr int chunks_a_frame = 3;

// The chunks nearest the middle come first.
std::vector<Cell> chunks_over(const Rect& pixels) {
  const Cell first = cell_at(pixels.top_left() / chunk_size);
  const Cell last = cell_at(pixels.bottom_right() / chunk_size);
  std::vector<Cell> chunks;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) chunks.push_back({x, y});
  }
  const auto remoteness = [&](Cell chunk) {
    return length_squared(centre_of(chunk) * chunk_size - pixels.centre());
  };
  std::stable_sort(chunks.begin(), chunks.end(),
                   [&](Cell a, Cell b) { return remoteness(a) < remoteness(b); });
  return chunks;
}

}  // namespace

void draw_landmark(gfx::Canvas& canvas, const Kind& kind, Vec2 centre, double units_a_tile) {
  const gfx::Color color = blip_color(kind, nobody);
  if (kind.role == Role::tower) {
    const double radius = std::clamp(2 * units_a_tile, 3.2, 8.0);
    const Rect eye = Rect::around(centre, Vec2{2.6, 1.7} * radius);
    canvas.oval(eye.grown(1), soot);
    canvas.oval(eye, color);
    canvas.circle(centre, 0.55 * radius, soot);
    return;
  }
  const double radius = std::max(0.3 * kind.tiles.x * units_a_tile, 0.8 + 0.25 * kind.tiles.x);
  for (const Vec2 stone : {Vec2{0, -0.6}, Vec2{-0.75, 0.55}, Vec2{0.75, 0.55}}) {
    canvas.circle(centre + stone * radius, radius + 0.8, soot);
    canvas.circle(centre + stone * radius, radius, color);
  }
}

Land::Land(const Terrain& terrain) : terrain_(terrain.rows(), terrain.heights()) {}

bool Land::is_hidden(Cell chunk, const Knowledge& known) const {
  // The fog begins to thin this many tiles before the explored.
  constexpr int thinning = 3;
  const auto tile_at = [&](Cell corner, int beyond) {
    const Cell tile = cell_at(off_stage(corner_of(corner) * (chunk_size / scale_)));
    return Cell{std::clamp(tile.x + beyond, 0, tiles_.width() - 1),
                std::clamp(tile.y + beyond, 0, tiles_.height() - 1)};
  };
  const Cell first = tile_at(chunk, -thinning);
  const Cell last = tile_at(chunk + Cell{1, 1}, thinning);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (known.is_explored({x, y})) return false;
    }
  }
  return true;
}

std::uint64_t Land::key_of(Cell chunk, Quality quality) const {
  return gfx::sprite_key("outpost.land", identity_, round_to_int(scale_ * 1024), chunk.x, chunk.y, quality);
}

const gfx::Sprite& Land::sprite_of(gfx::Atlas& atlas, Cell chunk, Quality quality) {
  return atlas.get(key_of(chunk, quality), [&] {
    const int shrink = quality == Quality::rough ? rough_shrink : 1;
    const int size = chunk_size / shrink;
    std::optional<art::TerrainPainter>& painter = painters_[static_cast<std::size_t>(quality)];
    if (!painter) painter.emplace(tiles_, scale_ / shrink);
    return gfx::Picture{painter->paint({chunk.x * size, chunk.y * size}, {size, size})};
  });
}

void Land::draw(gfx::Canvas& canvas, const Knowledge& known, BakeBudget budget) {
  if (scale_ != canvas.pixels_per_unit()) {
    scale_ = canvas.pixels_per_unit();
    painters_ = {};
  }
  gfx::Atlas& atlas = canvas.atlas();
  const Rect pixels = canvas.visible().scaled(scale_);

  int painted = budget == BakeBudget::none     ? chunks_a_frame
                : budget == BakeBudget::little ? chunks_a_frame - 1
                                               : 0;
  for (const Cell chunk : chunks_over(pixels)) {
    if (is_hidden(chunk, known)) continue;
    const Rect area =
        Rect::around(centre_of(chunk) * (chunk_size / scale_), Vec2{chunk_size, chunk_size} / scale_);
    if (atlas.find(key_of(chunk, Quality::fine)) || painted++ < chunks_a_frame ||
        budget == BakeBudget::plenty) {
      canvas.sprite(sprite_of(atlas, chunk, Quality::fine), area.top_left());
    } else {
      canvas.sprite(sprite_of(atlas, chunk, Quality::rough), area);
    }
  }

  // A frame with nothing else to paint gets one chunk ready for scrolling. Finding the others keeps them.
  for (const Cell chunk : chunks_over(pixels.grown(chunk_size / 3.0))) {
    if (!atlas.find(key_of(chunk, Quality::fine)) && !is_hidden(chunk, known) && painted++ == 0)
      sprite_of(atlas, chunk, Quality::fine);
  }
}

}  // namespace quarters::outpost
