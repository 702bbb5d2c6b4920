#pragma once

#include "games/outpost/hud/controls.hpp"

namespace quarters::outpost {

// Leads a newcomer through the opening of a skirmish, one step at a time. Once they have been followed to the
// end or put away, they never come back.
class Hints {
 public:
  explicit Hints(const Controls& controls);

  // The view calls this before each tick.
  void watch();
  // The key of the text to show, or nothing.
  std::string current() const;
  void put_away();

 private:
  enum class Step { mine, train_worker, build_depot, build_barracks, train_rifleman, attack, done };

  bool is_behind_us(Step step) const;
  std::string_view key_of_step() const;
  bool has(std::string_view kind, bool finished = false) const;

  const Controls& controls_;
  const Sim& sim_;
  Step step_ = Step::mine;
};

}  // namespace quarters::outpost
