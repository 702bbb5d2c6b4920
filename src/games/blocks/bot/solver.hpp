#pragma once

#include "games/blocks/bot/tree.hpp"
#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks::bot {

// The first move of a line that meets a puzzle's goal, of which the player has done some already. Nothing if
// there is none, or if a search of bounded size finds none.
std::optional<Choice> solving_choice(const Tree& tree, const Goal& goal, const Player& player,
                                     int most_positions = 100'000);

}  // namespace quarters::blocks::bot
