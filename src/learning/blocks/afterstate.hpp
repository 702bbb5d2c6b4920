#pragma once

#include "games/blocks/bot/stack.hpp"

namespace quarters::learning::for_blocks {

inline constexpr int afterstate_features = 8;

// Measures what locking the piece there would leave, in the features that are usual in studies of the game.
void describe_afterstate(blocks::bot::Stack stack, const blocks::bot::Placement& placement,
                         std::uint8_t* features);

}  // namespace quarters::learning::for_blocks
