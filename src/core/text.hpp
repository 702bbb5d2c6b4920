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

// Someone's text made fit to show to others: one line of at most so many characters.
std::string plain_line(std::string_view text, std::size_t most);

std::string_view trimmed(std::string_view text);
std::string upper_case(std::string_view text);

// The parts of a line between spaces and tabs. They point into it.
std::vector<std::string_view> split_words(std::string_view line);
// The parts between separators, the empty ones too, so there is always one. They point into the text.
std::vector<std::string_view> split_at(std::string_view text, char separator);

// Bytes that are not UTF-8 become U+FFFD.
std::u32string code_points(std::string_view text);
std::string utf8_of(std::u32string_view points);
// The ASCII character for a full-width form, such as a Chinese input method types. Any other stays as it is.
char32_t half_width(char32_t character);
// Chinese punctuation that stays with the character before it when a text is wrapped.
bool never_starts_a_line(char32_t character);

}  // namespace quarters
