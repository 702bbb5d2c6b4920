#include "ui/error_texts.hpp"

#include <optional>

namespace quarters::ui {
namespace {

constexpr std::string_view part_divider = ": ";
// A place for a value, such as "{0}".
constexpr std::size_t place_size = 3;

using Values = std::array<std::string_view, 10>;

std::size_t digit_at(std::string_view pattern, std::size_t place) {
  return static_cast<std::size_t>(pattern[place + 1] - '0');
}

// Whether the text is the pattern with a value in each place.
bool fits(std::string_view pattern, std::string_view text, Values& values) {
  const std::size_t place = pattern.find('{');
  if (place == std::string_view::npos) return pattern == text;
  if (!text.starts_with(pattern.substr(0, place))) return false;
  text.remove_prefix(place);
  const std::string_view rest = pattern.substr(place + place_size);
  const std::string_view next_words = rest.substr(0, rest.find('{'));
  const std::size_t end = next_words.size() == rest.size() ? text.rfind(next_words) : text.find(next_words);
  if (end == std::string_view::npos) return false;
  const std::string_view value = values.at(digit_at(pattern, place)) = text.substr(0, end);
  // A value at the start must not swallow the file and the place before it.
  if (place == 0 && value.find(part_divider) != std::string_view::npos) return false;
  return fits(rest, text.substr(end), values);
}

std::string translated(const Texts& texts, std::string_view message, int depth);

std::optional<std::string> translated_whole(const Texts& texts, std::string_view message, int depth) {
  const std::array<std::string, 2>* best = nullptr;
  Values values;
  for (auto row = texts.table().lower_bound("error.");
       row != texts.table().end() && row->first.starts_with("error."); ++row) {
    Values found;
    if ((best && (*best)[0].size() >= row->second[0].size()) || !fits(row->second[0], message, found))
      continue;
    best = &row->second;
    values = found;
  }
  if (!best) return std::nullopt;

  std::string words;
  std::string_view pattern = (*best)[static_cast<std::size_t>(texts.language())];
  for (std::size_t place = 0; (place = pattern.find('{')) != std::string_view::npos;
       pattern.remove_prefix(place + place_size))
    words.append(pattern.substr(0, place))
        .append(translated(texts, values.at(digit_at(pattern, place)), depth + 1));
  return words.append(pattern);
}

std::string translated(const Texts& texts, std::string_view message, int depth) {
  // What is in quotes is the user's own.
  if (depth > 12 || (message.starts_with('"') && message.ends_with('"'))) return std::string(message);
  if (std::optional<std::string> whole = translated_whole(texts, message, depth)) return *whole;
  const std::size_t end = message.find(part_divider);
  if (end == std::string_view::npos) return std::string(message);
  return translated(texts, message.substr(0, end), depth + 1).append(part_divider) +
         translated(texts, message.substr(end + part_divider.size()), depth + 1);
}

}  // namespace

std::string in_players_language(const Texts& texts, std::string_view message) {
  return texts.language() == Language::en ? std::string(message) : translated(texts, message, 0);
}

}  // namespace quarters::ui
