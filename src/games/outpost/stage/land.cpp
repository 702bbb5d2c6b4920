#include "games/outpost/stage/land.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/projection.hpp"

namespace quarters::outpost {
namespace {

// In pixels.
constexpr int chunk_size = 256;
constexpr int sketch_size = 32;

int micros_in(BakeBudget budget) {
  constexpr std::array micros{0, 2500, 4500, std::numeric_limits<int>::max()};
  return micros[static_cast<std::size_t>(budget)];
}

Rect area_of(Cell chunk, double scale) { return square_of(chunk).scaled(chunk_size / scale); }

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

std::uint64_t Land::key_of(Cell chunk, double scale) const {
  return gfx::sprite_key("outpost.land", identity_, round_to_int(scale * 1024), chunk.x, chunk.y);
}

bool Land::work_on(gfx::Atlas& atlas, Cell chunk, int& micros) {
  if (micros <= 0) return false;
  if (!painter_) {
    painter_.emplace(tiles_, scale_);
    micros -= scale_ < 16 ? 100 : 1500;
  }
  if (!painting_ || painted_chunk_ != chunk)
    painting_.emplace(*painter_, Cell{chunk.x * chunk_size, chunk.y * chunk_size},
                      Cell{chunk_size, chunk_size});
  painted_chunk_ = chunk;
  while (micros > 0 && !painting_->is_done()) micros -= painting_->step();
  if (!painting_->is_done()) return false;
  atlas.add(key_of(chunk, scale_), {painting_->take()});
  painting_.reset();
  return true;
}

void Land::draw_stand_ins(gfx::Canvas& canvas, const std::vector<Cell>& missing) const {
  for (const Cell chunk : missing) {
    const auto sketch = [&] {
      return gfx::Picture{art::sketch_terrain(tiles_, scale_ * sketch_size / chunk_size,
                                              {chunk.x * sketch_size, chunk.y * sketch_size},
                                              {sketch_size, sketch_size})};
    };
    canvas.sprite(canvas.atlas().get(~key_of(chunk, scale_), sketch), area_of(chunk, scale_));
  }
  if (missing.empty() || settled_scale_ == 0 || settled_scale_ == scale_ || settled_scale_ > 4 * scale_)
    return;
  for (const Cell chunk : chunks_over(canvas.visible().scaled(settled_scale_))) {
    if (const gfx::Sprite* old = canvas.atlas().find(key_of(chunk, settled_scale_)))
      canvas.sprite(*old, area_of(chunk, settled_scale_));
  }
}

void Land::draw(gfx::Canvas& canvas, const Knowledge& known, BakeBudget budget) {
  if (scale_ != canvas.pixels_per_unit()) {
    scale_ = canvas.pixels_per_unit();
    painting_.reset();
    painter_.reset();
  }
  gfx::Atlas& atlas = canvas.atlas();
  const Rect pixels = canvas.visible().scaled(scale_);
  const auto is_had = [&](Cell chunk) {
    return atlas.find(key_of(chunk, scale_)) || is_hidden(chunk, known);
  };
  const std::vector<Cell> shown = chunks_over(pixels);
  std::vector<Cell> missing = shown;
  std::erase_if(missing, is_had);
  // Finding those round the screen keeps them, too.
  std::vector<Cell> ahead = chunks_over(pixels.grown(chunk_size / 2.0));
  std::erase_if(ahead, is_had);

  // A chunk that has been begun is finished first, so that a moving camera wastes no work.
  int micros = micros_in(budget);
  if (painting_ && std::count(ahead.begin(), ahead.end(), painted_chunk_) > 0)
    work_on(atlas, painted_chunk_, micros);
  std::erase_if(missing, [&](Cell chunk) { return is_had(chunk) || work_on(atlas, chunk, micros); });
  is_rough_ = !missing.empty();
  if (!is_rough_) settled_scale_ = scale_;
  micros = budget == BakeBudget::plenty ? 0 : micros / 2;
  for (const Cell chunk : ahead) {
    if (!is_had(chunk)) work_on(atlas, chunk, micros);
  }

  draw_stand_ins(canvas, missing);
  for (const Cell chunk : shown) {
    if (const gfx::Sprite* sprite = atlas.find(key_of(chunk, scale_)))
      canvas.sprite(*sprite, area_of(chunk, scale_).top_left());
  }
}

}  // namespace quarters::outpost
