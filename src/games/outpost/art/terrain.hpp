#pragma once

#include <map>

#include "games/outpost/art/baker.hpp"
#include "games/outpost/art/ground.hpp"

namespace quarters::outpost::art {

// Paints the map at one scale, in pixels a tile. A pixel is the same in whichever block it is asked for,
// so blocks meet without seams.
class TerrainPainter {
 public:
  TerrainPainter(Tiles tiles, double scale) : tiles_(tiles), scale_(scale), grain_(scale) {}

  // `corner` is in pixels from the map's top left, and may lie outside the map.
  gfx::Image paint(Cell corner, Cell size);

 private:
  friend class Painting;

  enum class Prop { stones, tuft, tree };

  struct Placed {
    Prop prop;
    int variant;
    // In pixels from the map's top left.
    Cell foot;
  };

  std::vector<Placed> props_near(const Rect& area) const;
  void scatter(Cell tile, std::vector<Placed>& props) const;
  const Sprite& sprite_of(Prop prop, int variant);

  Tiles tiles_;
  double scale_;
  Grain grain_;
  std::map<std::pair<Prop, int>, Sprite> sprites_;
};

// A few flat colours in the place of what a TerrainPainter would paint there, at a hundredth of the cost.
gfx::Image sketch_terrain(const Tiles& tiles, double scale, Cell corner, Cell size);

// The whole map from above, `tile_pixels` pixels a tile.
gfx::Image paint_overview(const Tiles& tiles, double tile_pixels);
// A block of it, in pixels.
gfx::Image paint_overview(const Tiles& tiles, double tile_pixels, Cell corner, Cell size);

}  // namespace quarters::outpost::art
