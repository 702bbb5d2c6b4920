#pragma once

#include "games/blocks/bot/columns.hpp"

namespace quarters::blocks::bot {

// A place that is shaped for a T-spin of two or three rows.
struct Slot {
  int rows = 0;
  // The cells that are still to be filled before it clears them.
  int missing = 0;
};

// Finds a slot that lacks few cells, and leaves the stack as it will be once that spin is made.
std::optional<Slot> spin_into_slot(Columns& stack);

}  // namespace quarters::blocks::bot
