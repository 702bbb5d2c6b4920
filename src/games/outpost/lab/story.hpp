#pragma once

#include "nav/crossing.hpp"

namespace quarters::outpost::lab {

// The making of a `crossing` path as a row of beats, and how far the telling has got.
class Story {
 public:
  enum class Step { line, entry, walks, exit, waypoints, drop, taut };

  struct Beat {
    Step step;
    // Which detour, or which kept waypoint is looked from.
    int item = 0;
    double seconds = 0.5;
  };

  // A new story is already at its end.
  explicit Story(const nav::CrossingSteps& steps);

  const Beat& beat() const { return beats_[index_]; }
  int index() const { return index_; }
  int size() const { return static_cast<int>(beats_.size()); }
  // How much of the beat has been shown, from 0 to 1.
  double phase() const { return saturate(elapsed_ / beat().seconds); }
  bool playing() const { return playing_; }
  bool moving() const { return playing_ || phase() < 1; }

  // Past either end, these go round to the other.
  void step_on();
  void step_back();
  void toggle_play();
  void finish();
  void animate(double seconds);

 private:
  void show(int index, bool whole);

  std::vector<Beat> beats_;
  int index_ = 0;
  double elapsed_ = 0;
  bool playing_ = false;
};

}  // namespace quarters::outpost::lab
