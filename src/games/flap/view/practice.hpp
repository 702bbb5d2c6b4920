#pragma once

#include "games/flap/view/flap_run.hpp"
#include "gfx/canvas.hpp"

// The two aids of practice: the arc to come, and a way back.
namespace quarters::flap {

// Where the bird's middle will be in each coming tick, among the pipes as they stand now.
struct Arc {
  std::vector<Vec2> points;
  bool ends_in_crash = false;
};

Arc coming_arc(const State& state, Rules rules, Flight flight, int ticks);
// The way that a bird will fall, and the way that it would go with a flap now. `shift` moves them between
// ticks.
void draw_arcs(gfx::Canvas& canvas, const State& state, Rules rules, const Bird& bird, double shift);

// Runs time backwards, and then eases it forwards again so that the player can find their place.
class Rewinder {
 public:
  void before_tick(const FlapRun& run);
  void hold(bool is_held) { is_held_ = is_held; }
  // Goes back far enough to mend a crash, with nothing held.
  void go_back_a_little() { ticks_owed_ = 130; }
  // Returns whether the run has gone back.
  bool animate(FlapRun& run, double seconds);

  bool rewinds() const { return is_held_ || ticks_owed_ > 0; }
  double speed() const { return rewinds() ? 0 : smoothstep(0.3, 1.5, since_rewind_); }

 private:
  // One for each tick of the flight.
  std::vector<Run::Mark> marks_;
  bool is_held_ = false;
  int ticks_owed_ = 0;
  // The part of a tick that the last frame left over.
  double ticks_due_ = 0;
  double since_rewind_ = 60;
};

}  // namespace quarters::flap
