#pragma once

#include <functional>

#include "core/coverage.hpp"
#include "gfx/image.hpp"

namespace quarters::tether {

// Turns coverage into a lit sign: a bright tube just inside each edge, a hatched body and a faint halo.
class Neon {
 public:
  // `scale` is the screen pixels to a pixel of the field.
  Neon(gfx::Color color, double scale);

  // How far, in pixels, a change of cover changes the picture.
  int reach() const { return 2 * halo_radius_; }
  // `paint` is handed the box grown by the reach. Pixels are the same whatever box they are baked in.
  gfx::Image bake(const PixelBox& box, const std::function<void(Coverage&)>& paint) const;

 private:
  gfx::Color color_;
  int tube_radius_;
  int halo_radius_;
  int hatch_spacing_;
};

}  // namespace quarters::tether
