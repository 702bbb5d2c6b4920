#pragma once

#include "games/blocks/sim/state.hpp"

namespace quarters::blocks {

// Whether the stack, with the garbage on its way in, is near to where pieces appear.
inline bool is_in_danger(const Player& player, Rules rules) {
  // Classic pieces come in two rows lower.
  const int safe_rows = rules == Rules::modern ? 4 : 6;
  return player.status == Status::playing && player.well.skyline() - player.incoming_rows() < safe_rows;
}

}  // namespace quarters::blocks
