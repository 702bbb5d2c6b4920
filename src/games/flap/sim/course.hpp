#pragma once

#include <span>

#include "core/random.hpp"
#include "games/flap/sim/rules.hpp"

namespace quarters::flap {

// The pipe that follows the last of `before`. `random` starts from the setup's seed and serves nothing else,
// so a course does not depend on how it is flown.
Pipe next_pipe(const Setup& setup, std::span<const Pipe> before, int pipe_index, Random& random);

}  // namespace quarters::flap
