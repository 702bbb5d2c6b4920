#pragma once

#include <span>

#include "cabinet/cabinet.hpp"

namespace quarters::shell {

// The games' cabinets, in the catalogue's order.
std::span<const Cabinet> cabinets();

const Cabinet& cabinet_of(const Run& run);

}  // namespace quarters::shell
