#pragma once

#include <optional>

#include "games/outpost/art/painting.hpp"
#include "games/outpost/art/sheet.hpp"
#include "games/outpost/art/terrain.hpp"
#include "games/outpost/sim/fog/knowledge.hpp"
#include "gfx/canvas.hpp"

namespace quarters::outpost {

// Draws the terrain from square chunks, which are painted a little in each frame. Until a chunk is done, the
// last zoom's chunks or a sketch stand in for it.
class Land {
 public:
  explicit Land(const Terrain& terrain);
  Land(const Land&) = delete;
  Land& operator=(const Land&) = delete;

  // The canvas draws on the stage.
  // What lies deep in the unexplored is left out, since the fog covers it.
  void draw(gfx::Canvas& canvas, const Knowledge& known, BakeBudget budget);

  // Whether anything stood in for a chunk when it was last drawn.
  bool is_rough() const { return is_rough_; }
  const art::Tiles& tiles() const { return tiles_; }
  std::uint64_t identity() const { return identity_; }

 private:
  bool is_hidden(Cell chunk, const Knowledge& known) const;
  std::uint64_t key_of(Cell chunk, double scale) const;
  // Takes what it spends from `micros`, and tells whether the chunk is done.
  bool work_on(gfx::Atlas& atlas, Cell chunk, int& micros);
  void draw_stand_ins(gfx::Canvas& canvas, const std::vector<Cell>& missing) const;

  // A copy, since a seek makes the sim anew.
  Terrain terrain_;
  art::Tiles tiles_{terrain_.rows(), terrain_.heights()};
  std::uint64_t identity_ = tiles_.identity();
  double scale_ = 0;
  // The latest at which a whole screen was painted.
  double settled_scale_ = 0;
  bool is_rough_ = false;
  std::optional<art::TerrainPainter> painter_;
  std::optional<art::Painting> painting_;
  Cell painted_chunk_;
};

// The sign of an obstacle or a tower on a small map: a heap of stones, or an eye.
void draw_landmark(gfx::Canvas& canvas, const Kind& kind, Vec2 centre, double units_a_tile);

}  // namespace quarters::outpost
