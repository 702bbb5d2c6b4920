#pragma once

#include "core/limits.hpp"

// What a server takes. docs/programs/server.md lists these.
namespace quarters::boards {

// The body of a request.
inline constexpr std::size_t upload_bytes = 8 * limits::mebibyte;
// A gallery's setups come with its list, as links.
inline constexpr std::size_t item_bytes = 256 * std::size_t{1024};

// In characters.
inline constexpr std::size_t longest_name = 24;
inline constexpr std::size_t longest_title = 60;

inline constexpr int entries_on_a_page = 100;
inline constexpr int items_on_a_page = 24;
// The entries that are shown on each side of one's own.
inline constexpr int neighbours = 2;

// What one key may have on a server.
inline constexpr int names_of_a_key = 16;
inline constexpr int things_of_a_key = 1000;
inline constexpr std::size_t bytes_of_a_key = 64 * limits::mebibyte;

}  // namespace quarters::boards
