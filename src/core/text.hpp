#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quarters {

// Letter case, and spaces round a name, do not matter.
std::optional<std::size_t> find_name(std::span<const std::string_view> names, std::string_view name);

// "a, b, c"
std::string joined(std::span<const std::string_view> names);

// A user's text made fit for a message: in quotes, escaped, and cut if it is long.
std::string in_quotes(const std::string& text);

std::string_view trimmed(std::string_view text);
std::string upper_case(std::string_view text);

// The parts of a line between spaces and tabs. They point into it.
std::vector<std::string_view> split_words(std::string_view line);

// Bytes that are not UTF-8 become U+FFFD.
std::u32string code_points(std::string_view text);
std::string utf8_of(std::u32string_view points);

}  // namespace quarters
