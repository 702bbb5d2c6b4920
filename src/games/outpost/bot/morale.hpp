#pragma once

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// Tells a bot when to resign, so that a won game does not end in a hunt.
class Morale {
 public:
  // Whether it has been without hope for some seconds on end.
  bool is_broken(const Thought& thought);
  void describe(Fields& fields);

 private:
  bool is_hopeless(const Thought& thought) const;

  int most_workers_ = 0;
  std::optional<int> hopeless_since_;
};

// A mission's goals may need the computer's things, and a person may need its ally's.
bool may_resign(const Setup& setup, int player);

}  // namespace quarters::outpost::opponent
