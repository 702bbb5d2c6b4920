#pragma once

#include <optional>
#include <span>

#include "games/outpost/art/ground.hpp"

namespace quarters::outpost::art {

// The rock of a block of pixels, as a field of heights.
class Cliffs {
 public:
  // `corner` and `size` are in pixels from the map's top left, at `scale` pixels a tile.
  Cliffs(const Tiles& tiles, const Relief& relief, const Grain& grain, Cell corner, Cell size, double scale);

  // The height of rock that stands on level ground.
  static constexpr float top = 0.86F;
  // How far beyond a block the relief must reach, in tiles at `scale`.
  static double reach(double scale) { return 3.5 + 5 / scale; }

  // Whether no rock shows in the block or shades it.
  bool absent() const { return heights_.samples.empty(); }
  // The rock must be raised before it is painted. Each call does a part, and tells whether that was the last.
  bool raise_some();
  // Paints one column of the block from the top down, over the ground and its shadows.
  void paint(int column, std::span<const Light> ground, std::span<Light> pixels) const;

 private:
  void raise_row(int row);
  void raise(int column, int row, const Relief::Sample& land);
  void cast_shadows(int row);
  Light light_on_ground(int column, int row) const;
  // `pixel` is the row of the block in which that part of the sample shows.
  Light rock_at(int column, int row, int pixel, Light ground) const;
  float sun_at(int column, int row) const;
  float x_of(int column) const { return (column + corner_.x + 0.5F) * pixel_; }
  float y_of(int row) const { return (row + corner_.y + 0.5F) * (pixel_ / foreshortening); }

  const Noise& clouds_ = Noise::clouds();
  const Noise& crags_ = Noise::crags();
  const Relief& relief_;
  const Grain& grain_;
  float pixel_;
  // There is a sample for each pixel of level ground. They reach beyond the block on the sun's side and ours.
  int margin_;
  Cell corner_;
  std::optional<Depth> depth_;
  int rows_left_ = 0;
  Plane<float> depths_;
  // How far each sample is lifted on the screen, and how high it is to the sun. They differ in a cliff.
  Plane<float> lifts_;
  Plane<float> heights_;
  // How high the shadow stands over each sample.
  Plane<float> shadows_;
};

}  // namespace quarters::outpost::art
