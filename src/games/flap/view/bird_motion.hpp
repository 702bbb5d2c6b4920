#pragma once

#include "games/flap/art/bird.hpp"
#include "games/flap/sim/sim.hpp"

namespace quarters::flap {

// How one bird moves beyond what the rules say: its bob, tilt and wing beat, and its tumble to the ground.
class BirdMotion {
 public:
  // A bird that is already down lies on the ground.
  explicit BirdMotion(const Bird& bird);

  void before_tick(const Bird& bird) { last_y_ = bird.flight.y; }
  // Returns whether it has just hit the ground.
  bool animate(const Bird& bird, double seconds, bool less_motion);
  void flapped();

  // `travelled` is how far the ground has moved in this frame; a bird that is down moves with it.
  BirdPose pose(const Bird& bird, double travelled, double blend) const;
  // Seconds since it came to lie on the ground, if it does.
  std::optional<double> grounded_for(const Bird& bird) const;

 private:
  double last_y_;
  double time_ = 0;
  double tilt_ = 0;
  double wing_ = 0;
  // Where the idle bob has left the bird; it dies away after the first flap.
  double bob_ = 0;
  double since_flap_ = 1;
  double since_crash_ = 0;
  bool spins_ = true;
};

}  // namespace quarters::flap
