#pragma once

#include "games/outpost/hud/controls.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost {

// The command card. Each key has its option's id.
std::vector<ui::Widget> card_keys(const Controls& controls, const std::vector<Option>& card);

// The option's name, price and purpose, and what is missing.
ui::Widget tooltip(const Controls& controls, const Option& option);

}  // namespace quarters::outpost
