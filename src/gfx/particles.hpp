#pragma once

#include <vector>

#include "core/random.hpp"
#include "gfx/canvas.hpp"

namespace quarters::gfx {

struct Burst {
  enum class Shape { dot, chip, spark };

  Shape shape = Shape::dot;
  Color color = white;
  int count = 10;
  // Each particle gets between a third of these and all of them.
  double speed = 100;
  double size = 3;
  double seconds = 0.6;
  // Degrees clockwise from the x axis, and how far to either side.
  double heading = 0;
  double spread = 180;
  double gravity = 0;
};

// Specks that fly and fade. They have a random stream of their own, so no game depends on them.
class Particles {
 public:
  void burst(Vec2 at, const Burst& kind);
  void animate(double seconds);
  void draw(Canvas& canvas) const;
  bool empty() const { return specks_.empty(); }

 private:
  struct Speck {
    Burst::Shape shape;
    Color color;
    Vec2 at;
    Vec2 velocity;
    double size;
    double gravity;
    double life;
    double age = 0;
  };

  std::vector<Speck> specks_;
  Random random_;
};

}  // namespace quarters::gfx
