#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Thin wrappers of the libraries that turn bytes into other bytes.
namespace quarters {

std::string to_base64(std::string_view bytes);
// Returns nothing if a character does not belong. Padding and white space may be there or not.
std::optional<std::string> from_base64(std::string_view text);

// The size in four bytes, the lowest first, and then the bytes deflated.
std::string packed(std::string_view bytes);
// Returns nothing unless the stream is sound and holds at most `limit` bytes.
std::optional<std::string> unpacked(std::string_view bytes, std::size_t limit);
// Unpacks a stream that other bytes may follow, and takes it off the front.
std::optional<std::string> take_unpacked(std::string_view& bytes, std::size_t limit);

struct AlphaImage {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> alpha;
};

// Both throw an InputError if it is not a whole PNG, has a side longer than `longest_side`, or holds more
// than its pixels need. What passes takes time and memory only by its size and its pixels.
void check_png(std::string_view png, int longest_side);
AlphaImage decode_png_alpha(std::string_view png, int longest_side);

}  // namespace quarters
