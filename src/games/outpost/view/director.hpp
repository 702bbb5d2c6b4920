#pragma once

#include "games/outpost/sim/sim.hpp"
#include "games/outpost/view/camera.hpp"

namespace quarters::outpost {

// The viewer's first building that takes deliveries, or else its first thing, or else the middle of the map.
Vec2 home_of(const Sim& sim);

// Works the camera for those who only watch: on a fight if there is one, and otherwise on the viewer's base.
class Director {
 public:
  Director(const Sim& sim, Camera& camera) : sim_(sim), camera_(camera) {}

  // Once a tick.
  void watch();
  void cut() { camera_.look_at(subject_); }
  void animate(double seconds);

 private:
  std::optional<Vec2> fight() const;
  Vec2 base() const;

  const Sim& sim_;
  Camera& camera_;
  Vec2 subject_;
  // The camera stays a while after the last shot.
  int lingers_until_ = 0;
};

}  // namespace quarters::outpost
