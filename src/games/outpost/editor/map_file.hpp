#pragma once

#include <optional>
#include <span>

#include "host/host.hpp"

namespace quarters::outpost::editor {

// The setup for a Moving AI .map file, or nothing if it is another kind of file. Throws an InputError that
// names the file, the line and the cause.
std::optional<std::string> imported_map(const host::File& file);

// The land as a .map file, which cannot hold things.
std::string exported_map(std::span<const std::string> terrain);

}  // namespace quarters::outpost::editor
