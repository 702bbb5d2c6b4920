#pragma once

#include <deque>

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost {

// A mission's messages, one at a time, each for long enough to read it at any speed of the game.
class Radio {
 public:
  explicit Radio(const Sim& sim) : sim_(sim) { repeat_last(); }

  void hear(const Event& event);
  void animate(double seconds);
  void next();
  // In place of any that are waiting.
  void repeat_last();

  // Null when it is quiet.
  const script::Action* current() const { return waiting_.empty() ? nullptr : &sim_.said(waiting_.front()); }
  bool has_more() const { return waiting_.size() > 1; }

 private:
  const Sim& sim_;
  std::deque<Message> waiting_;
  // For which the first has been shown.
  double seconds_ = 0;
};

}  // namespace quarters::outpost
