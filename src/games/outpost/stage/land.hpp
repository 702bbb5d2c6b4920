#pragma once

#include <optional>

#include "games/outpost/art/sheet.hpp"
#include "games/outpost/art/terrain.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost {

// Draws the terrain from square chunks, painted as they come into sight. After a jump or a zoom, rough
// chunks stand in for a few frames, so that no frame has to paint a whole screen.
class Land {
 public:
  explicit Land(const Terrain& terrain);
  Land(const Land&) = delete;
  Land& operator=(const Land&) = delete;

  // The canvas draws on the stage.
  // What lies deep in the unexplored is left out, since the fog covers it.
  void draw(gfx::Canvas& canvas, const Knowledge& known, BakeBudget budget);

  const art::Tiles& tiles() const { return tiles_; }
  std::uint64_t identity() const { return identity_; }

 private:
  enum class Quality { fine, rough };

  bool is_hidden(Cell chunk, const Knowledge& known) const;
  std::uint64_t key_of(Cell chunk, Quality quality) const;
  const gfx::Sprite& sprite_of(gfx::Atlas& atlas, Cell chunk, Quality quality);

  // A copy, since a seek makes the sim anew.
  Terrain terrain_;
  art::Tiles tiles_{terrain_.rows(), terrain_.heights()};
  std::uint64_t identity_ = tiles_.identity();
  double scale_ = 0;
  // One for each quality.
  std::array<std::optional<art::TerrainPainter>, 2> painters_;
};

// The sign of an obstacle or a tower on a small map: a heap of stones, or an eye.
void draw_landmark(gfx::Canvas& canvas, const Kind& kind, Vec2 centre, double units_a_tile);

}  // namespace quarters::outpost
