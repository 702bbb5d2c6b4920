#pragma once

#include <string>
#include <string_view>

// A link holds a whole setup or replay after the # of the page's address:
//
//   "#", the format's version, ".", then in URL-safe base64:
//   the text with its commands coded, packed, and a checksum of that (4 bytes)
namespace quarters {

// The JSON must have no white space. Throws an InputError if it is too large for a link.
std::string link_to(std::string_view json);
// The same for sound JSON as a person wrote it, which is minified first.
std::string link_to_file(std::string_view json);

// Whether the text holds "#…": alone, after an address, or somewhere in a message.
bool is_link(std::string_view text);

// What follows the #, unpacked unless it is a plain word. Throws an InputError that says what is wrong.
std::string unpack_link(std::string_view link);

}  // namespace quarters
