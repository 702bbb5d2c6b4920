#pragma once

#include <deque>

#include "games/blocks/sim/moves.hpp"
#include "ui/input.hpp"

namespace quarters::blocks {

// Reads a finger: a drag moves the piece a cell at a time, a tap turns it, a flick down drops it and a flick
// up holds it.
class Gestures {
 public:
  explicit Gestures(Verb turn) : turn_(turn) {}

  // `step` is how far the finger goes for each cell.
  std::vector<Verb> input(const ui::Input& input, double step);
  void animate(double seconds) { now_ += seconds; }
  // The rest of this touch does nothing.
  void cancel() { trail_.clear(); }

 private:
  struct Sample {
    double time = 0;
    Vec2 at;
  };

  Vec2 place_at(double time) const;
  void follow(Vec2 at, double step, std::vector<Verb>& verbs);

  Verb turn_;
  double now_ = 0;
  // Where the finger has been in the last moments, oldest first; empty while none is down.
  std::deque<Sample> trail_;
  // Where it last moved the piece.
  Vec2 anchor_;
  bool is_tap_ = false;
};

}  // namespace quarters::blocks
