#pragma once

#include <deque>

#include "games/blocks/sim/moves.hpp"
#include "ui/input.hpp"

namespace quarters::blocks {

// Reads each finger by itself: a drag moves the piece a cell at a time, a tap turns it, a flick down drops it
// and a flick up holds it.
class TouchSteering {
 public:
  explicit TouchSteering(Verb turn) : turn_(turn) {}

  // `step` is how far a finger goes for each cell.
  std::vector<Verb> input(const ui::Input& input, double step);
  void animate(double seconds) { now_ += seconds; }
  // Another finger has pressed a button, so those that are down are resting, and not tapping.
  void rule_out_taps() { rule_out_taps_before(strokes_.end()); }
  // The rest of every touch does nothing.
  void cancel() { strokes_.clear(); }

 private:
  struct Sample {
    double time = 0;
    Vec2 at;
  };

  struct Stroke {
    int finger = 0;
    // Where it has been in the last moments, oldest first.
    std::deque<Sample> trail;
    // Where it last moved the piece.
    Vec2 anchor;
    bool is_tap = true;

    Vec2 place_at(double time) const;
    std::vector<Verb> follow(Sample sample, double step);
  };

  void rule_out_taps_before(std::vector<Stroke>::iterator later);

  Verb turn_;
  double now_ = 0;
  // Of the fingers that are down, in the order in which they landed.
  std::vector<Stroke> strokes_;
};

}  // namespace quarters::blocks
