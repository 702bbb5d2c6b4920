#pragma once

#include "games/outpost/art/model.hpp"
#include "games/outpost/art/plane.hpp"

namespace quarters::outpost::art {

// A model seen from one direction, sampled several times a pixel. Each sample knows the highest triangle
// on the ray that ends at its point of the ground.
class Raster {
 public:
  static constexpr int nothing = -1;

  struct Sample {
    float z = 0;
    int triangle = nothing;
  };

  // `scale` is in pixels a tile, and `margin` pixels are left clear all round.
  Raster(const Model& model, Vec3 seen_from, double scale, int samples_across, int margin);

  int samples_across() const { return across_; }
  // In pixels.
  int width() const { return samples_.width / across_; }
  int height() const { return samples_.height / across_; }
  // The corner of a pixel at which the model's origin lies.
  Cell origin() const { return origin_; }

  // The coordinates are in samples.
  const Sample& at(int x, int y) const { return samples_.at(x, y); }
  Vec3 point_at(int x, int y) const;
  Vec3 normal_at(const Triangle& triangle, int x, int y) const;
  // How much of the surroundings of a point can be seen from this direction, from 0 to 1.
  float exposure(Vec3 point) const;

 private:
  // x and y in samples, and z as it was.
  Vec3 placed(Vec3 point) const;
  void fill(const Triangle& triangle, int index);

  int across_;
  Vec3 slant_;
  Vec3 samples_a_tile_;
  Cell origin_;
  Plane<Sample> samples_;
};

}  // namespace quarters::outpost::art
