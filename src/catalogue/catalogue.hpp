#pragma once

#include "runner/open.hpp"

// The one list of games. It links no graphics, so whatever only needs the rules can use it.
namespace quarters {

// In the order of the menu.
std::span<const Starter> starters();
const Starter& starter_named(std::string_view game);

}  // namespace quarters
