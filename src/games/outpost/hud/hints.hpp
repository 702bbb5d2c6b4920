#pragma once

#include "games/outpost/hud/controls.hpp"

namespace quarters::outpost {

// Leads a newcomer through the opening of a skirmish, one step at a time. Each faction has its own, which
// never come back once they have been followed to the end. Putting them away is for every faction.
class Hints {
 public:
  explicit Hints(const Controls& controls);

  // The view calls this before each tick.
  void watch();
  // The key of the text to show, or nothing.
  std::string current() const;
  std::string words() const;
  void put_away();

 private:
  enum class Step { mine, train_worker, build_supply, unlock_soldier, train_soldier, attack, done };

  bool is_behind_us(Step step) const;
  std::string_view key_of_step() const;
  // What the step is about, or null.
  const Kind* subject() const;
  bool has(const Kind* kind, bool finished = false) const;
  std::string record() const;

  const Controls& controls_;
  const Sim& sim_;
  // A big battle has one hint, for its first seconds.
  bool is_charge_due_ = false;
  // The faction's first kind for each job, and the building that the soldier waits for. Any may be null.
  const Kind* worker_ = nullptr;
  const Kind* base_ = nullptr;
  const Kind* supply_ = nullptr;
  const Kind* soldier_ = nullptr;
  const Kind* unlocker_ = nullptr;
  Step step_ = Step::mine;
};

}  // namespace quarters::outpost
