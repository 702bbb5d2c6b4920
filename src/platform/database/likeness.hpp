#pragma once

#include <string>
#include <string_view>

namespace quarters::database {

// Without case, width and the characters that cannot be seen. A search compares these.
std::string folded(std::string_view text);

// The same for texts that a reader could take for each other. It is empty for one that cannot be seen.
std::string likeness_of(std::string_view text);

}  // namespace quarters::database
