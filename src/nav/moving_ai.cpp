#include "nav/moving_ai.hpp"

#include "nav/line_reader.hpp"

namespace quarters::nav {
namespace {

// The map's name may hold spaces, so the numbers are counted from the end.
Query read_query(const LineReader& lines, const Words& words, const Grid& map) {
  if (words.size() < 9) {
    lines.fail(english_only(
        format("found {} fields; a query has 9: bucket, map, width, height, start x, start y, goal x, goal "
               "y, length",
               words.size())));
  }
  lines.bucket(words[0]);
  const auto numbers = std::span(words).last(7);
  const int width = lines.whole_number(numbers[0], errors::map_word_width(), 1, INT32_MAX);
  const int height = lines.whole_number(numbers[1], errors::map_word_height(), 1, INT32_MAX);
  if (width != map.width() || height != map.height()) {
    lines.fail(english_only(format("the query is for a map of {} by {} tiles, but the map is {} by {}", width,
                                   height, map.width(), map.height())));
  }
  return lines.query(numbers.subspan(2), {width, height});
}

}  // namespace

Grid MapFile::walkable() const {
  Grid grid(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (!is_walkable(rows[y][x])) grid.set_open({x, y}, false);
    }
  }
  return grid;
}

MapFile read_map(std::string_view text, std::string_view source) {
  LineReader lines(text, source);
  lines.header("type", "type octile");
  const Cell size = lines.size();
  lines.header("map", "map");
  MapFile map;
  for (int y = 0; y < size.y; ++y) map.rows.emplace_back(lines.row(y, size));
  lines.expect_end(errors::map_extra_rows(size.y));
  return map;
}

std::vector<Query> read_scenario(std::string_view text, std::string_view source, const Grid& map) {
  LineReader lines(text, source);
  lines.version(1);
  std::vector<Query> queries;
  while (!lines.at_end()) {
    const Words words = split_words(lines.next(english_only("a query")));
    if (!words.empty()) queries.push_back(read_query(lines, words, map));
  }
  return queries;
}

}  // namespace quarters::nav
