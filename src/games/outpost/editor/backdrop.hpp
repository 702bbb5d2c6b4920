#pragma once

#include "games/outpost/art/terrain.hpp"
#include "games/outpost/editor/map.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost::editor {

// A number for a picture that no other in the atlas has had.
int fresh_edition();

// Draws land that changes. The overview, a pixel to a tile, is always up to date. Over it the game's own art
// is painted in small patches, a few in each frame, and painted again where the land has changed.
class Backdrop {
 public:
  explicit Backdrop(const Map& map) : map_(map) {}

  void touch(const Rect& tiles, bool slopes);
  void start_afresh();

  // The canvas draws on the stage. Without `hurry`, a frame paints more.
  void draw(gfx::Canvas& canvas, bool hurry);
  bool is_behind() const { return is_behind_; }
  const gfx::Sprite& overview(gfx::Atlas& atlas);

 private:
  struct Sheet {
    Cell corner;
    int edition = fresh_edition();
    // A bit for each patch.
    std::uint16_t stale = 0xffff;
  };

  art::Tiles tiles() const;
  void take_in_changes(gfx::Atlas& atlas);
  void keep_sheets_over(const Rect& pixels);
  void paint_patches(gfx::Atlas& atlas, const Rect& pixels, int budget);
  static const gfx::Sprite& sprite_of(gfx::Atlas& atlas, Sheet& sheet);

  const Map& map_;
  int overview_edition_ = 0;
  // The changed tiles of each block of the map that has any.
  std::map<std::pair<int, int>, Rect> changes_;
  std::vector<Sheet> sheets_;
  double scale_ = 0;
  std::optional<art::TerrainPainter> painter_;
  bool was_flat_ = true;
  bool is_behind_ = false;
};

}  // namespace quarters::outpost::editor
