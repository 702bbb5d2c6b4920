#include "core/json_mistakes.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters {
namespace {

bool is_latin_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

// The word that the byte is in or just after, or else its character.
std::string stray_text(std::string_view text, std::size_t at) {
  std::size_t first = at;
  while (first > 0 && at - first < 40 && is_latin_letter(text[first - 1])) --first;
  while (at < text.size() && at - first < 40 && is_latin_letter(text[at])) ++at;
  if (at > first) return std::string(text.substr(first, at - first));
  return utf8_of(code_points(text.substr(at, 4)).substr(0, 1));
}

std::string cause_of(std::string_view text, std::size_t at, std::string_view message) {
  // What follows is an echo of the text, which may say anything.
  message = message.substr(0, message.find("; last read"));
  const auto says = [&](std::string_view parser_words) {
    return message.find(parser_words) != std::string_view::npos;
  };
  if (at >= text.size()) return "it ends too soon; it was cut off, or a closing bracket or quote is missing";
  const char last = text[at];
  if (last == '\0') return "it is damaged from here on";
  if (text.find_first_of("{[") > at) return "it must begin with a curly bracket, with no words before that";
  if (says("ill-formed")) return "the text is not in UTF-8; save the file again as UTF-8";
  if (says("control")) {
    return last == '\n' || last == '\r' ? "a closing quote is missing"
                                        : "text in quotes cannot hold a tab or a hidden character";
  }
  if (says("invalid string")) return "a backslash in quotes must be doubled";
  if (says("invalid number")) return "a digit is missing";
  if (says("invalid")) {
    return format(
        "{} cannot stand here; words go in straight double quotes, with plain commas and colons between",
        in_quotes(stray_text(text, at)));
  }
  if (says("expected end of input")) return "there is more after the last closing bracket";
  if ((last == '}' || last == ']') && trimmed(text.substr(0, at)).ends_with(','))
    return "the comma before this bracket must go";
  if (says("separator")) return "a colon is missing before this";
  if (says("key")) return "a name in double quotes should be here";
  if (says("value")) return "a value is missing before this";
  return "a comma or the right closing bracket is missing before this";
}

}  // namespace

JsonMistake mistake_in(std::string_view text, std::size_t at, std::string_view message) {
  std::string_view before = text.substr(0, at);
  if (before.starts_with("\xEF\xBB\xBF")) before.remove_prefix(3);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto begins_a_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return {static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n') + 1),
          static_cast<std::size_t>(std::count_if(line.begin(), line.end(), begins_a_character) + 1),
          cause_of(text, at, message)};
}

}  // namespace quarters
