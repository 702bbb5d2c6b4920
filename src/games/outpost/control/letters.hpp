#pragma once

#include "games/outpost/control/card.hpp"

namespace quarters::outpost {

// Gives each option of a card a letter of its own, as far as there are enough. An option keeps the one that
// it has unless that is `reserved`, or a verb or an earlier option has it.
void share_out_letters(std::vector<Option>& card, std::string_view reserved);

}  // namespace quarters::outpost
