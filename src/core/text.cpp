#include "core/text.hpp"

#include <utf8/checked.h>

#include <iterator>

#include "core/json.hpp"

namespace quarters {

std::optional<std::size_t> find_name(std::span<const std::string_view> names, std::string_view name) {
  const std::string wanted = upper_case(trimmed(name));
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (upper_case(names[index]) == wanted) return index;
  }
  return std::nullopt;
}

std::string joined(std::span<const std::string_view> names) {
  std::string list;
  for (const std::string_view name : names) list.append(list.empty() ? "" : ", ").append(name);
  return list;
}

std::string in_quotes(const std::string& text) {
  constexpr std::size_t longest = 40;
  const std::u32string points = code_points(std::string_view(text).substr(0, 4 * longest + 4));
  return json_string(points.size() > longest ? utf8_of(points.substr(0, longest)) + "..." : text);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

std::string upper_case(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return upper;
}

std::vector<std::string_view> split_words(std::string_view line) {
  std::vector<std::string_view> words;
  for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().size()))) {
    words.push_back(line.substr(0, line.find_first_of(" \t")));
  }
  return words;
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1)
    parts.push_back(text.substr(start, text.find(separator, start) - start));
  return parts;
}

std::u32string code_points(std::string_view text) {
  // The library throws on a sequence that the end of the text cuts short, so a space ends it.
  const std::string ended = std::string(text) + ' ';
  std::string valid;
  utf8::replace_invalid(ended.begin(), ended.end(), std::back_inserter(valid));
  std::u32string points;
  utf8::utf8to32(valid.begin(), valid.end() - 1, std::back_inserter(points));
  return points;
}

std::string utf8_of(std::u32string_view points) {
  std::string text;
  utf8::utf32to8(points.begin(), points.end(), std::back_inserter(text));
  return text;
}

char32_t half_width(char32_t character) {
  if (character == U'\u3000') return U' ';
  return character >= U'！' && character <= U'～' ? character - U'！' + U'!' : character;
}

bool never_starts_a_line(char32_t character) {
  return std::u32string_view(U"，。、：；！？）").find(character) != std::u32string_view::npos;
}

std::string plain_line(std::string_view text, std::size_t most) {
  std::u32string points = code_points(trimmed(text));
  // Some marks would turn the text round, and with it whatever follows it on a screen.
  std::erase_if(points, [](char32_t point) {
    return point < 0x20 || (point >= 0x7f && point < 0xa0) || (point >= 0x2028 && point <= 0x202e) ||
           (point >= 0x2066 && point <= 0x2069);
  });
  return utf8_of(points.substr(0, most));
}

}  // namespace quarters
