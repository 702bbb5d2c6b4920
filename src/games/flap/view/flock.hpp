#pragma once

#include "cabinet/game_view.hpp"
#include "games/flap/view/bird_motion.hpp"

namespace quarters::flap {

// The rivals of a race: faint birds with names, each at its own place on the course. One that is out of sight
// waits at the edge.
class Flock {
 public:
  explicit Flock(const std::vector<Racer>& racers) : racers_(racers) {}

  // `travelled` is that of the run on screen.
  void jumped(double travelled);
  void animate(double travelled, double seconds, bool less_motion);
  // In the field's coordinates.
  void draw(gfx::Canvas& canvas, double travelled) const;

 private:
  struct Flier {
    BirdMotion motion;
    // How far ahead it is, and its height. They are eased, since news of it comes in bursts.
    Vec2 place;
  };

  const std::vector<Racer>& racers_;
  std::vector<Flier> fliers_;
};

}  // namespace quarters::flap
