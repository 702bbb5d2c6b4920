#pragma once

#include <optional>

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// One worker at a time looks for a field to settle and for the enemy, and then goes back to work.
class Scout {
 public:
  void think(Thought& thought);
  void describe(Fields& fields);

 private:
  std::optional<Vec2> next_goal(const Thought& thought, Vec2 from) const;
  std::optional<Vec2> place_to_watch(const Thought& thought, Vec2 from) const;
  void rest(int now, int seconds);

  int worker_ = 0;
  Vec2 goal_;
  // The goal has been explored before.
  bool is_watching_ = false;
  int rests_until_ = 0;
  Shunned shunned_;
};

}  // namespace quarters::outpost::opponent
