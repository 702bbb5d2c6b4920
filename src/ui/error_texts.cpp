#include "ui/error_texts.hpp"

#include <optional>

namespace quarters::ui {
namespace {

constexpr std::size_t none = std::string_view::npos;
constexpr std::size_t divider_size = 2;

using Row = std::array<std::string, 2>;
using Values = std::array<std::string_view, 10>;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool starts_with_divider(std::string_view text) { return text.starts_with(": ") || text.starts_with("; "); }

// What is in quotes is the user's own, so it is taken as one letter and never looked into.
std::size_t size_of_first_letter(std::string_view text) {
  if (!text.starts_with('"')) return 1;
  for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == '"') return at + 1;
  }
  return 1;
}

// "{0}", or "{0:d}" for digits alone. Any other brace is a letter.
struct Place {
  std::size_t size = 0;
  std::size_t value = 0;
  bool wants_digits = false;
};

std::optional<Place> place_at_start(std::string_view pattern) {
  if (pattern.size() < 3 || pattern[0] != '{' || !is_digit(pattern[1])) return std::nullopt;
  return Place{pattern.find('}') + 1, static_cast<std::size_t>(pattern[1] - '0'), pattern[2] == ':'};
}

// What is left of the text after the pattern, which must end where a clause does.
std::optional<std::string_view> after(std::string_view pattern, std::string_view text, Values& values) {
  for (; !pattern.empty() && !place_at_start(pattern); pattern.remove_prefix(1), text.remove_prefix(1)) {
    if (!text.starts_with(pattern.front())) return std::nullopt;
  }
  const std::optional<Place> place = place_at_start(pattern);
  if (!place) return text.empty() || starts_with_divider(text) ? std::optional(text) : std::nullopt;

  for (std::size_t size = 0; size < text.size() && !starts_with_divider(text.substr(size));) {
    if (place->wants_digits && !is_digit(text[size])) break;
    size += size_of_first_letter(text.substr(size));
    values.at(place->value) = text.substr(0, size);
    if (const auto rest = after(pattern.substr(place->size), text.substr(size), values)) return rest;
  }
  return std::nullopt;
}

struct Match {
  const Row* row = nullptr;
  Values values;
  std::string_view rest;
};

// The row that takes most of the text, and of those the one that says most itself.
std::optional<Match> best_match(const Texts& texts, std::string_view text, bool is_value) {
  std::optional<Match> best;
  for (const auto& [key, row] : texts.rows_under("error.")) {
    if (!is_value && key.find(".word.") != none) continue;
    Values values;
    const auto rest = after(row[0], text, values);
    if (!rest) continue;
    if (!best || rest->size() < best->rest.size() ||
        (rest->size() == best->rest.size() && row[0].size() > (*best->row)[0].size())) {
      best = Match{&row, values, *rest};
    }
  }
  return best;
}

bool is_wide(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

std::string words_of(const Texts& texts, const Match& match) {
  std::string words;
  std::string_view pattern = (*match.row)[static_cast<std::size_t>(texts.language())];
  while (!pattern.empty()) {
    const std::optional<Place> place = place_at_start(pattern);
    if (!place) {
      words += pattern.front();
      pattern.remove_prefix(1);
      continue;
    }
    pattern.remove_prefix(place->size);
    const std::string_view value = match.values.at(place->value);
    const std::optional<Match> inner = best_match(texts, value, true);
    if (!inner) {
      words += value;
      continue;
    }
    // The spaces that set a number or a name apart have no place between Chinese words.
    const std::string phrase = words_of(texts, *inner);
    if (words.size() > 1 && words.ends_with(' ') && is_wide(words[words.size() - 2]) &&
        is_wide(phrase.front()))
      words.pop_back();
    if (pattern.size() > 1 && pattern.starts_with(' ') && is_wide(pattern[1]) && is_wide(phrase.back()))
      pattern.remove_prefix(1);
    words += phrase;
  }
  return words;
}

}  // namespace

std::string in_players_language(const Texts& texts, std::string_view message) {
  if (texts.language() == Language::en) return std::string(message);
  std::string words;
  bool has_matched = false;
  for (std::string_view rest = message; !rest.empty();) {
    if (starts_with_divider(rest)) {
      words += texts(rest.front() == ':' ? "punctuation.colon" : "punctuation.semicolon");
      rest.remove_prefix(divider_size);
    } else if (const std::optional<Match> match = best_match(texts, rest, false)) {
      words += words_of(texts, *match);
      rest = match->rest;
      has_matched = true;
    } else {
      while (!rest.empty() && !starts_with_divider(rest)) {
        const std::size_t size = size_of_first_letter(rest);
        words += rest.substr(0, size);
        rest.remove_prefix(size);
      }
    }
  }
  return has_matched ? words : std::string(message);
}

}  // namespace quarters::ui
