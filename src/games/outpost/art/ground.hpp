#pragma once

#include <span>

#include "games/outpost/art/noise.hpp"
#include "games/outpost/art/relief.hpp"

namespace quarters::outpost::art {

// The fine texture of dust and stone at one scale, in pixels a tile. It repeats every few tiles.
class Grain {
 public:
  struct Speck {
    // From about -1 to 1.
    float roughness = 0;
    // How much more light than a smooth surface it catches.
    float relief = 0;
  };

  explicit Grain(double scale);

  // In pixels from the map's top left.
  Speck at(int x, int y) const { return specks_.at(x & (specks_.width - 1), y & (specks_.height - 1)); }

 private:
  Plane<Speck> specks_;
};

// All of a block of pixels but its rock: dust, grass and chalk from the lowest level up, ramps, the moss
// under trees, and water.
class Ground {
 public:
  // `corner` and `size` are in pixels from the map's top left, at `scale` pixels a tile.
  Ground(const Tiles& tiles, const Relief& relief, const Grain& grain, Cell corner, Cell size, double scale);

  // One column of the block from the top down, in full sun.
  void paint(int column, std::span<Light> pixels) const;

  // From 0 to 1: how well plants grow at a point.
  static float fertility(float x, float y);

 private:
  struct Soil {
    Light colour;
    // x is how cracked it is, y how rippled, and z the phase of the ripples.
    Vec3 texture;
    // x is its level, y how steep it is, and z how grassy.
    Vec3 lie;
  };

  Soil soil_of(const Relief& relief, float x, float y, float woods) const;
  void raise(Soil& soil, const Relief& relief, float x, float y, float patches) const;
  float tone_of_height(Vec3 lie, Grain::Speck speck, float x, float y) const;
  float tone_of(Vec3 texture, Grain::Speck speck, float x, float y) const;
  Light with_water(Light land, float x, float y, float roughness) const;

  const Noise& clouds_ = Noise::clouds();
  const Grain& grain_;
  float pixel_;
  // What changes slowly is worked out on a coarse grid.
  int samples_a_tile_;
  Cell corner_;
  Rect area_;
  Depth water_;
  Cell first_sample_;
  Plane<Soil> soil_;
};

// The tiles that a block of pixels shows of level ground.
Rect ground_under(Cell corner, Cell size, double scale);

}  // namespace quarters::outpost::art
