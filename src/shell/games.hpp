#pragma once

#include <span>

#include "cabinet/cabinet.hpp"

namespace quarters::shell {

// The one list of games, in the order of the menu.
std::span<const Cabinet> cabinets();

std::span<const Starter> starters();
const Cabinet& cabinet_of(const Run& run);

}  // namespace quarters::shell
