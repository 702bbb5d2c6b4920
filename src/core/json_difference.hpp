#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace quarters {

// Where two sound JSON texts first differ, and how: "things[3].hp: 40, but 35". Nothing if they are the same.
std::optional<std::string> first_difference(std::string_view one, std::string_view other);

}  // namespace quarters
