#include "core/json_mistakes.hpp"

#include <algorithm>

#include "core/error_rows.hpp"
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

Phrase cause_of(std::string_view text, std::size_t at, std::string_view message) {
  // What follows is an echo of the text, which may say anything.
  message = message.substr(0, message.find("; last read"));
  const auto says = [&](std::string_view parser_words) {
    return message.find(parser_words) != std::string_view::npos;
  };
  if (at >= text.size()) return errors::mistake_cut_off();
  const char last = text[at];
  if (last == '\0') return errors::mistake_damaged();
  if (text.find_first_of("{[") > at) return errors::mistake_start();
  if (says("ill-formed")) return errors::mistake_encoding();
  if (says("control")) {
    return last == '\n' || last == '\r' ? errors::mistake_quote() : errors::mistake_hidden();
  }
  if (says("invalid string")) return errors::mistake_backslash();
  if (says("invalid number")) return errors::mistake_digit();
  if (says("invalid")) {
    return errors::mistake_stray(in_quotes(stray_text(text, at)));
  }
  if (says("expected end of input")) return errors::mistake_more();
  if ((last == '}' || last == ']') && trimmed(text.substr(0, at)).ends_with(','))
    return errors::mistake_extra_comma();
  if (says("separator")) return errors::mistake_colon();
  if (says("key")) return errors::mistake_name();
  if (says("value")) return errors::mistake_value();
  return errors::mistake_comma();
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
