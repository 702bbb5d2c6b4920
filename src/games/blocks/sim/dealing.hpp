#pragma once

#include "games/blocks/sim/state.hpp"

// The order in which pieces come: the setup's queue, and then its randomiser's.
namespace quarters::blocks {

void fill_previews(const Setup& setup, Player& player);

// Only a puzzle's pieces run out. The held piece does not count.
bool has_coming_piece(const Setup& setup, const Player& player);
// These two need a coming piece, which may be one that no preview shows.
Kind take_coming(const Setup& setup, Player& player);
Kind coming_kind(const Setup& setup, Player player);

}  // namespace quarters::blocks
