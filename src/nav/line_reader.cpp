#include "nav/line_reader.hpp"

#include <charconv>
#include <cstdlib>

namespace quarters::nav {

LineReader::LineReader(std::string_view text, std::string_view source) : rest_(text), source_(source) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::string_view LineReader::next(const Phrase& expected) {
  ++number_;
  if (at_end()) fail(errors::map_cut_off(expected));
  const std::string_view line = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  return trimmed(line);
}

void LineReader::skip_blank_lines() {
  while (!at_end() && rest_.find_first_not_of(" \t\r") == rest_.find('\n')) next(english_only("a line"));
}

void LineReader::expect_end(const Phrase& otherwise) {
  skip_blank_lines();
  if (at_end()) return;
  ++number_;
  fail(otherwise);
}

std::string_view LineReader::header(std::string_view key, std::string_view form) {
  const std::string_view line = next(english_only(format("\"{}\"", form)));
  const Words words = split_words(line);
  if (words.size() != split_words(form).size() || upper_case(words[0]) != upper_case(key)) {
    fail(errors::map_header(form, in_quotes(std::string(line))));
  }
  return words.back();
}

std::string_view LineReader::rest_of(std::string_view key, std::string_view form) {
  const std::string_view line = next(english_only(format("\"{}\"", form)));
  const Words words = split_words(line);
  if (words.size() < 2 || upper_case(words[0]) != upper_case(key))
    fail(errors::map_header(form, in_quotes(std::string(line))));
  return trimmed(line.substr(key.size()));
}

void LineReader::version(int wanted) {
  const std::string_view word = header("version", format("version {}", wanted));
  const double found = number(word, "the version");
  if (found == wanted) return;
  if (found == 1) fail(english_only("a scenario of version 1 needs its map, given before it"));
  if (found == 2) fail(english_only("a scenario of version 2 makes its own map, and is given without one"));
  fail(english_only(format("version {} is not known; only 1 and 2 are", word)));
}

Cell LineReader::size() {
  // Twice the largest map of the benchmarks.
  constexpr int longest_side = 2048;
  const int height = whole_number(header("height", "height N"), errors::map_word_height(), 1, longest_side);
  return {whole_number(header("width", "width N"), errors::map_word_width(), 1, longest_side), height};
}

std::string_view LineReader::row(int y, Cell size) {
  constexpr std::string_view letters = ".GS@OTW";
  const std::string_view line = next(errors::map_word_row_of(y + 1, size.y));
  if (const auto x = line.find_first_not_of(letters); x != std::string_view::npos) {
    const std::string letter = utf8_of(code_points(line.substr(x, 4)).substr(0, 1));
    fail(errors::map_letter(in_quotes(letter), x, letters));
  }
  if (std::ssize(line) != size.x) fail(errors::map_row_width(line.size(), size.x));
  return line;
}

int LineReader::whole_number(std::string_view word, const Phrase& what, int low, int high) const {
  int value = 0;
  const auto read = std::from_chars(word.data(), word.data() + word.size(), value);
  if (read.ec != std::errc{} || read.ptr != word.data() + word.size() || value < low || value > high) {
    fail(errors::map_whole_number(what, in_quotes(std::string(word)), low, high));
  }
  return value;
}

void LineReader::bucket(std::string_view word) const {
  whole_number(word, english_only("the bucket"), 0, INT32_MAX);
}

Query LineReader::query(std::span<const std::string_view> words, Cell size) const {
  return {{whole_number(words[0], english_only("start x"), 0, size.x - 1),
           whole_number(words[1], english_only("start y"), 0, size.y - 1)},
          {whole_number(words[2], english_only("goal x"), 0, size.x - 1),
           whole_number(words[3], english_only("goal y"), 0, size.y - 1)},
          number(words[4], "the length")};
}

double LineReader::number(std::string_view word, std::string_view what) const {
  const std::string text(word);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (end != text.c_str() + text.size() || !std::isfinite(value)) {
    fail(english_only(format("{} is {}; it must be a number", what, in_quotes(text))));
  }
  return value;
}

void LineReader::fail(const Phrase& cause) const {
  throw InputError(cause).inside(errors::place_line(number_)).inside(source_);
}

}  // namespace quarters::nav
