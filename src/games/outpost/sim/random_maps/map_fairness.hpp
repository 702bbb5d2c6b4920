#pragma once

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {

enum class Islands { allowed, none };

// Whether all bases stand at one height and reach each other, and the walks from each, to its nearest patch
// of each height, its second nearest and so on, and to its rivals, are within 5 % of those from any other.
// Those to geysers, towers and obstacles are within 10 %. What no walk reaches is measured as a flyer goes.
// All this must hold both with the obstacles and without them.
bool is_fair(const Setup& map, Islands islands = Islands::allowed);

// Whether a way three tiles wide joins all bases, with everything else left standing.
bool has_wide_ways(const Setup& map);

// The tiles that are the top left corner of an open square of that width.
nav::Grid lanes_of(const nav::Grid& ground, int width);

}  // namespace quarters::outpost
