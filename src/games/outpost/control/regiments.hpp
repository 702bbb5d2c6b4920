// Thousands who were sent to one place would crush into a ball. They go as regiments, which keep their line.
#pragma once

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost {

inline constexpr std::size_t largest_regiment = 512;

struct Regiment {
  // In rising order.
  std::vector<int> units;
  Vec2 place;
};

// Their places lie round `place` as they now stand round their middle, but closer if they are scattered.
std::vector<Regiment> regiments_of(const Sim& sim, const std::vector<int>& ids, Vec2 place);

}  // namespace quarters::outpost
