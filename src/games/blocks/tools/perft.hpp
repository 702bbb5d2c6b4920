#pragma once

#include <cstdint>

#include "core/tool.hpp"
#include "core/vectors.hpp"

namespace quarters::blocks {

// The number of ways to place the pieces, given as capitals, in order: under modern turns, with no hold, half
// turn or gravity.
std::int64_t perft(std::string_view pieces, const std::function<void(double done)>& progress = {},
                   Vectors vectors = widest_vectors());

// `quarters perft PIECES`.
Tool perft_tool();

}  // namespace quarters::blocks
