#include "games/outpost/editor/backdrop.hpp"

#include <utility>

#include "games/outpost/art/projection.hpp"

namespace quarters::outpost::editor {
namespace {

// In pixels.
constexpr int patch_size = 64;
constexpr int patches_a_side = 4;
constexpr int sheet_size = patch_size * patches_a_side;
constexpr double least_scale_for_art = 4;

// In tiles: how far a tile's edge, cliff and shadow show.
constexpr double influence = 2.6;
constexpr int block_size = 16;

// A frame's work, in pixels, and how many of them a tile is worth.
constexpr int hurried_budget = 11'000;
constexpr int calm_budget = 24'000;
constexpr int tile_cost = 16;

Cell patch_offset(int patch) {
  return {patch % patches_a_side * patch_size, patch / patches_a_side * patch_size};
}
Rect pixel_square(Cell corner, int side) {
  return Rect::between(corner_of(corner), corner_of(corner + Cell{side, side}));
}

}  // namespace

int fresh_edition() {
  static int last = 0;
  return ++last;
}

// A flat map is quicker to paint without its heights.
art::Tiles Backdrop::tiles() const {
  return map_.is_flat() ? art::Tiles(map_.setup().terrain)
                        : art::Tiles(map_.setup().terrain, map_.setup().heights);
}

void Backdrop::touch(const Rect& tiles, bool slopes) {
  const Rect changed = slopes ? tiles.grown(art::Relief::reach - 2) : tiles;
  const Cell block = cell_at(changed.top_left() / block_size);
  Rect& known = changes_.try_emplace({block.x, block.y}, changed).first->second;
  known = known.united(changed);
}

void Backdrop::start_afresh() {
  overview_edition_ = fresh_edition();
  changes_.clear();
  scale_ = 0;
}

const gfx::Sprite& Backdrop::overview(gfx::Atlas& atlas) {
  return atlas.get(gfx::sprite_key("outpost.editor.overview", overview_edition_),
                   [&] { return gfx::Picture{art::paint_overview(tiles(), 1)}; });
}

const gfx::Sprite& Backdrop::sprite_of(gfx::Atlas& atlas, Sheet& sheet) {
  return atlas.get(gfx::sprite_key("outpost.editor.sheet", sheet.edition), [&] {
    sheet.stale = 0xffff;
    return gfx::Picture{gfx::Image(sheet_size, sheet_size)};
  });
}

void Backdrop::take_in_changes(gfx::Atlas& atlas) {
  for (const auto& change : changes_) {
    const Rect area = change.second.grown(1).intersection(map_.bounds());
    const Cell corner = cell_at(area.top_left());
    overview(atlas).retouch(corner, art::paint_overview(tiles(), 1, corner, cell_at(area.size())));

    const Rect pixels = on_stage(change.second.grown(influence)).scaled(scale_);
    for (Sheet& sheet : sheets_) {
      for (int patch = 0; patch < patches_a_side * patches_a_side; ++patch) {
        if (pixel_square(sheet.corner + patch_offset(patch), patch_size).overlaps(pixels))
          sheet.stale |= 1 << patch;
      }
    }
  }
  changes_.clear();
}

void Backdrop::keep_sheets_over(const Rect& pixels) {
  std::erase_if(sheets_, [&](const Sheet& sheet) {
    return !pixel_square(sheet.corner, sheet_size).overlaps(pixels.grown(sheet_size));
  });
  const Rect covering = square_of(cell_at(pixels.top_left() / sheet_size))
                            .united(square_of(cell_at(pixels.bottom_right() / sheet_size)));
  each_tile_in(covering, [&](Cell index) {
    const Cell corner{index.x * sheet_size, index.y * sheet_size};
    if (std::none_of(sheets_.begin(), sheets_.end(),
                     [&](const Sheet& sheet) { return sheet.corner == corner; }))
      sheets_.push_back({corner});
  });
}

void Backdrop::paint_patches(gfx::Atlas& atlas, const Rect& pixels, int budget) {
  if (!painter_) painter_.emplace(tiles(), scale_);
  const double tiles_across = patch_size / scale_ + 4;
  const int cost = patch_size * patch_size + round_to_int(tiles_across * tiles_across * tile_cost);
  // The sheet that was cut short goes to the back, so that a brush which stays on it starves no other.
  for (auto sheet = sheets_.begin(); sheet != sheets_.end(); ++sheet) {
    const gfx::Sprite& sprite = sprite_of(atlas, *sheet);
    for (int patch = 0; patch < patches_a_side * patches_a_side; ++patch) {
      const Cell corner = sheet->corner + patch_offset(patch);
      if ((sheet->stale >> patch & 1) == 0 || !pixel_square(corner, patch_size).overlaps(pixels)) continue;
      if (budget < cost) {
        is_behind_ = true;
        std::rotate(sheets_.begin(), sheet + 1, sheets_.end());
        return;
      }
      budget -= cost;
      sprite.retouch(patch_offset(patch), painter_->paint(corner, {patch_size, patch_size}));
      sheet->stale &= ~(1 << patch);
    }
  }
}

void Backdrop::draw(gfx::Canvas& canvas, bool hurry) {
  gfx::Atlas& atlas = canvas.atlas();
  if (scale_ != canvas.pixels_per_unit()) {
    scale_ = canvas.pixels_per_unit();
    sheets_.clear();
    painter_.reset();
  }
  if (std::exchange(was_flat_, map_.is_flat()) != map_.is_flat()) painter_.reset();
  take_in_changes(atlas);
  const Rect land = on_stage(map_.bounds());
  canvas.sprite(overview(atlas), land);
  is_behind_ = false;
  if (scale_ < least_scale_for_art) return;

  const auto scope = canvas.scope();
  canvas.clip(land);
  const Rect pixels = canvas.visible().scaled(scale_);
  keep_sheets_over(pixels);
  paint_patches(atlas, pixels, hurry ? hurried_budget : calm_budget);
  for (Sheet& sheet : sheets_) canvas.sprite(sprite_of(atlas, sheet), corner_of(sheet.corner) / scale_);
}

}  // namespace quarters::outpost::editor
