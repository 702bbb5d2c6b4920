#pragma once

#include <optional>
#include <string>
#include <string_view>

// Makes a replay's commands small. A command is its shape, which is its JSON with the numbers taken out, and
// those numbers. Each shape is kept once, and each number as its difference from the last in the same place.
// docs/makers/files.md has the layout.
namespace quarters {

// The JSON must be sound, with no white space. Nothing is lost, whether it is a replay or not.
std::string with_commands_coded(std::string_view json);

// Returns nothing if the bytes are damaged, or stand for more than `limit` bytes of JSON.
std::optional<std::string> with_commands_decoded(std::string_view bytes, std::size_t limit);

}  // namespace quarters
