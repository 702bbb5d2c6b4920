#pragma once

#include <optional>

#include "core/phrase.hpp"
#include "games/outpost/sim/world.hpp"

// These turn a setup's list of things into the world at tick 0.
namespace quarters::outpost {

struct Misplaced {
  std::size_t index = 0;
  Phrase cause;
};

// The first thing that cannot be where the setup puts it. Those from `trusted_from` on are never blamed.
std::optional<Misplaced> first_misplaced(const Setup& setup, std::size_t trusted_from);

World opening_world(const Setup& setup);

}  // namespace quarters::outpost
