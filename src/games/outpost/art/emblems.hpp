#pragma once

#include <string_view>

#include "games/outpost/art/model.hpp"

// What a command card shows for research and for abilities.
namespace quarters::outpost::art {

bool has_emblem(std::string_view name);
// It faces the eye. A name that has none gets a sun.
Model emblem_model(std::string_view name);

}  // namespace quarters::outpost::art
