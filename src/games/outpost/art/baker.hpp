#pragma once

#include <memory>
#include <optional>

#include "games/outpost/art/model.hpp"
#include "games/outpost/art/plane.hpp"
#include "gfx/atlas.hpp"

namespace quarters::outpost::art {

// A picture's origin is the corner of a pixel, and goes on the thing's place on the ground.
using gfx::Picture;

struct Sprite {
  // The parts in the owner's colour show only their highlights here.
  Picture body;
  // How much light the owner's colour reflects at each pixel of the body.
  gfx::Image team_mask;
  // The shadow is a picture of its own, so that it can go under the neighbours.
  Picture shadow;

  Picture painted(gfx::Color team) const;
};

class Oven;

// Does what `bake` does in short steps, for a picture that would hold up a frame.
class Baking {
 public:
  Baking(Model model, double scale);
  ~Baking();
  // The last step gives the sprite.
  std::optional<Sprite> step();

 private:
  Model model_;
  double scale_;
  std::unique_ptr<Oven> oven_;
};

// Lights a model and draws it in the three-quarter view, at `scale` pixels a tile.
Sprite bake(const Model& model, double scale);

}  // namespace quarters::outpost::art
