#pragma once

#include <span>
#include <string_view>

namespace quarters::database {

// Each takes the schema to its next version, by statements with semicolons between them. One that has been
// released never changes, and tests/formats/ has a database of each release.
std::span<const std::string_view> migrations();

}  // namespace quarters::database
