#pragma once

#include "runner/run.hpp"

namespace quarters {

struct Divergence {
  int tick = 0;
  // Such as "things[3].hp: 40, but 35".
  std::string field;
};

// Plays two replays side by side until their states differ, or either ends.
std::optional<Divergence> first_divergence(Run& one, Run& other);

}  // namespace quarters
