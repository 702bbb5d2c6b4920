#include "nav/moving_ai.hpp"

#include <charconv>
#include <cstdlib>

#include "core/error_rows.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace quarters::nav {
namespace {

constexpr std::string_view letters = ".GS@OTW";
// Twice the largest map of the benchmarks.
constexpr int longest_map_side = 2048;

using Words = std::vector<std::string_view>;

class LineReader {
 public:
  LineReader(std::string_view text, std::string_view source) : rest_(text), source_(source) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
  }

  bool at_end() const { return rest_.find_first_not_of(" \t\r\n") == std::string_view::npos; }

  std::string_view next(const Phrase& expected) {
    ++number_;
    if (at_end()) fail(errors::map_cut_off(expected));
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    return trimmed(line);
  }

  // What follows `key` on the next line; `form` is how such a line looks.
  std::string_view header(std::string_view key, std::string_view form) {
    const std::string_view line = next(english_only(format("\"{}\"", form)));
    const Words words = split_words(line);
    if (words.size() != split_words(form).size() || upper_case(words[0]) != upper_case(key)) {
      fail(errors::map_header(form, in_quotes(std::string(line))));
    }
    return words.back();
  }

  int whole_number(std::string_view word, const Phrase& what, int low, int high) const {
    int value = 0;
    const auto read = std::from_chars(word.data(), word.data() + word.size(), value);
    if (read.ec != std::errc{} || read.ptr != word.data() + word.size() || value < low || value > high) {
      fail(errors::map_whole_number(what, in_quotes(std::string(word)), low, high));
    }
    return value;
  }

  double number(std::string_view word, std::string_view what) const {
    const std::string text(word);
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (end != text.c_str() + text.size() || !std::isfinite(value)) {
      fail(english_only(format("{} is {}; it must be a number", what, in_quotes(text))));
    }
    return value;
  }

  [[noreturn]] void fail(const Phrase& cause) const {
    throw InputError(cause).inside(errors::place_line(number_)).inside(source_);
  }

 private:
  std::string_view rest_;
  std::string_view source_;
  int number_ = 0;
};

// The map's name may hold spaces, so the numbers are counted from the end.
Query read_query(const LineReader& lines, const Words& words, const Grid& map) {
  if (words.size() < 9) {
    lines.fail(english_only(
        format("found {} fields; a query has 9: bucket, map, width, height, start x, start y, goal x, goal "
               "y, length",
               words.size())));
  }
  constexpr int any = std::numeric_limits<int>::max();
  lines.whole_number(words[0], english_only("the bucket"), 0, any);
  const auto numbers = std::span(words).last(7);
  const int width = lines.whole_number(numbers[0], errors::map_word_width(), 1, any);
  const int height = lines.whole_number(numbers[1], errors::map_word_height(), 1, any);
  if (width != map.width() || height != map.height()) {
    lines.fail(english_only(format("the query is for a map of {} by {} tiles, but the map is {} by {}", width,
                                   height, map.width(), map.height())));
  }
  return {{lines.whole_number(numbers[2], english_only("start x"), 0, width - 1),
           lines.whole_number(numbers[3], english_only("start y"), 0, height - 1)},
          {lines.whole_number(numbers[4], english_only("goal x"), 0, width - 1),
           lines.whole_number(numbers[5], english_only("goal y"), 0, height - 1)},
          lines.number(numbers[6], "the length")};
}

}  // namespace

Grid MapFile::walkable() const {
  Grid grid(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const char letter = rows[y][x];
      if (letter != '.' && letter != 'G' && letter != 'S') grid.set_open({x, y}, false);
    }
  }
  return grid;
}

MapFile read_map(std::string_view text, std::string_view source) {
  LineReader lines(text, source);
  lines.header("type", "type octile");
  const int height =
      lines.whole_number(lines.header("height", "height N"), errors::map_word_height(), 1, longest_map_side);
  const int width =
      lines.whole_number(lines.header("width", "width N"), errors::map_word_width(), 1, longest_map_side);
  lines.header("map", "map");
  MapFile map;
  for (int y = 0; y < height; ++y) {
    const std::string_view row = lines.next(errors::map_word_row_of(y + 1, height));
    if (const auto x = row.find_first_not_of(letters); x != std::string_view::npos) {
      const std::string letter = utf8_of(code_points(row.substr(x, 4)).substr(0, 1));
      lines.fail(errors::map_letter(in_quotes(letter), x, letters));
    }
    if (static_cast<int>(row.size()) != width) {
      lines.fail(errors::map_row_width(row.size(), width));
    }
    map.rows.emplace_back(row);
  }
  while (!lines.at_end()) {
    if (!lines.next(english_only("a row")).empty()) lines.fail(errors::map_extra_rows(height));
  }
  return map;
}

std::vector<Query> read_scenario(std::string_view text, std::string_view source, const Grid& map) {
  LineReader lines(text, source);
  const std::string_view version = lines.header("version", "version 1");
  if (lines.number(version, "the version") != 1)
    lines.fail(english_only(format("version {} is not known; only 1 is", version)));
  std::vector<Query> queries;
  while (!lines.at_end()) {
    const Words words = split_words(lines.next(english_only("a query")));
    if (!words.empty()) queries.push_back(read_query(lines, words, map));
  }
  return queries;
}

}  // namespace quarters::nav
