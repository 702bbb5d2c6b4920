#pragma once

#include <string>
#include <string_view>

// Changing a JSON object whose lists hold rows, each an object with a "name". An empty text is an empty
// object.
namespace quarters {

// Merges the patch into the row, as RFC 7386 has it, so null takes a key out. The row is added if there is
// none, and goes once only its name is left. The patch "null" takes it out whole.
std::string with_row_patched(std::string_view object, const std::string& list, const std::string& name,
                             std::string_view patch);

}  // namespace quarters
