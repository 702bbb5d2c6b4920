#pragma once

#include "games/outpost/control/camera.hpp"
#include "games/outpost/control/viewpoint.hpp"

namespace quarters::outpost {

// The player's first building that takes deliveries, or else its first thing, or else the middle of the map.
Vec2 home_of(const Sim& sim, int player);

// Works the camera for those who only watch: on a fight if there is one, and otherwise on our base.
class AutoCamera {
 public:
  AutoCamera(const Viewpoint& viewpoint, Camera& camera)
      : viewpoint_(viewpoint), sim_(viewpoint.sim), camera_(camera) {}

  // The view calls this before each tick.
  void watch();
  void cut() { camera_.show(subject_); }
  // The run has jumped to another tick.
  void forget() { lingers_until_ = 0; }
  void animate(double seconds);

 private:
  std::optional<Vec2> fight() const;
  Vec2 base() const;

  const Viewpoint& viewpoint_;
  const Sim& sim_;
  Camera& camera_;
  Vec2 subject_;
  // The camera stays a while after the last shot.
  int lingers_until_ = 0;
};

}  // namespace quarters::outpost
