#pragma once

#include <string>
#include <string_view>

// Changing a JSON object whose lists hold rows, each an object with a "name". An empty text is an empty
// object.
namespace quarters {

// Sets one value of a row, which is added if there is none. `path` is keys parted by dots, and `value` is
// JSON. An empty value takes the key out, or with an empty path the whole row. What is left empty goes too,
// as does a row with only its name. Names match whatever their letter case, and of several rows the last has
// the say.
std::string with_row_value(std::string_view object, const std::string& list, const std::string& name,
                           std::string_view path, std::string_view value);

}  // namespace quarters
