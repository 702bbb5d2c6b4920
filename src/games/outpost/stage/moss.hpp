#pragma once

#include "games/outpost/art/plane.hpp"
#include "games/outpost/stage/scene.hpp"

namespace quarters::outpost::staging {

// The field of living buildings, as a clump on each tile. It creeps out from a building that is finished,
// and shrinks back from one that is known to be gone.
class Moss {
 public:
  void animate(double seconds);
  // The next frame shows it as it is, without creeping.
  void forget() { patches_.clear(); }
  // The canvas draws on the stage.
  // Unless the frame is `still`, it paints one new picture at most.
  void draw(gfx::Canvas& canvas, const Scene& scene, bool still);

 private:
  struct Patch {
    int source;
    Vec2 centre;
    double reach;
    double full_reach;
  };

  void follow(const Scene& scene);
  // How far each of `size` tiles from `first` on is within the moss.
  art::Plane<float> depths(Cell first, Cell size) const;

  std::vector<Patch> patches_;
};

}  // namespace quarters::outpost::staging
