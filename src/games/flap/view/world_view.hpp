#pragma once

#include "cabinet/game_view.hpp"
#include "games/flap/art/sky.hpp"
#include "games/flap/view/bird_motion.hpp"
#include "games/flap/view/flap_run.hpp"
#include "games/flap/view/flock.hpp"
#include "gfx/particles.hpp"

namespace quarters::flap {

// The world as it is seen and heard, in the field's coordinates: scenery, pipes, birds, the ghost and
// effects.
class WorldView {
 public:
  WorldView(const FlapRun& run, const ViewContext& context);

  void hear(Event event);
  void celebrate();
  void before_tick();
  // The run is at another tick.
  void jumped();
  void animate(double seconds);
  void draw(gfx::Canvas& canvas, double blend) const;

  const Plumage& plumage(std::size_t player) const;

 private:
  const State& state() const { return run_.sim().state(); }
  void extend_course();
  void thud(Vec2 at);
  void draw_pipes(gfx::Canvas& canvas, const Daylight& light, double travelled) const;
  void draw_ghost(gfx::Canvas& canvas, double travelled, double blend) const;
  BirdPose pose_of(std::size_t player, double travelled, double blend) const;
  void draw_tag(gfx::Canvas& canvas, std::size_t player, Vec2 bird) const;
  void draw_player(gfx::Canvas& canvas, std::size_t player, const BirdPose& pose) const;

  const FlapRun& run_;
  const ViewContext& context_;
  const FlapRun* ghost_;
  const Plumage& chosen_;
  std::vector<BirdMotion> motions_;
  std::optional<BirdMotion> ghost_motion_;
  Flock flock_{context_.room.rivals};
  // Every pipe so far, where it stood at the start: a wide screen shows some that the rules have forgotten.
  std::vector<Pipe> course_;
  Random course_random_;
  // How far the birds had travelled before the last tick.
  double last_travelled_ = 0;

  double time_ = 0;
  // From 1 down to 0.
  double jolt_ = 0;
  double flash_ = 0;
  gfx::Particles particles_;
};

}  // namespace quarters::flap
