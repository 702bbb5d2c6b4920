#pragma once

#include <optional>

#include "games/outpost/art/cliffs.hpp"
#include "games/outpost/art/terrain.hpp"

namespace quarters::outpost::art {

// A block of terrain that is painted in short steps, so that the work can be spread over frames.
class Painting {
 public:
  // The painter must outlive it.
  Painting(TerrainPainter& painter, Cell corner, Cell size);
  Painting(const Painting&) = delete;
  Painting& operator=(const Painting&) = delete;

  // Returns about how many microseconds the step takes on a desktop. No clock is read, so the same frames
  // always get the same work.
  int step();
  bool is_done() const { return offset_.y >= image_.height; }
  gfx::Image take() { return std::move(image_); }

 private:
  enum class Stage { relief, ground, cliffs, raising, columns, props };

  void begin_part();
  void finish_part();
  int paint_columns(const Ground& ground, const Cliffs& cliffs);
  int add_props();

  TerrainPainter& painter_;
  Cell corner_;
  gfx::Image image_;
  // From afar a block holds very many tiles, so it is painted in square parts.
  int side_ = 32;
  Cell offset_;
  gfx::Image part_;
  Rect area_;

  Stage stage_ = Stage::relief;
  int column_ = 0;
  std::optional<Relief> relief_;
  std::optional<Ground> ground_;
  std::optional<Cliffs> cliffs_;
  std::vector<TerrainPainter::Placed> props_;
};

// The land beyond the map's edge sinks into dusk, and then into night.
Light in_the_dusk(const Tiles& tiles, Light light, Vec2 place);

}  // namespace quarters::outpost::art
