#include "nav/changing_scenario.hpp"

#include "nav/line_reader.hpp"

namespace quarters::nav {
namespace {

constexpr int most_patches = 1'000'000;

// Each query ends with a length for each of the names.
std::size_t read_count_of_costs(LineReader& lines) {
  const Words words = split_words(lines.rest_of("cost", "cost 1 octile"));
  const int count = lines.whole_number(words[0], english_only("the number of costs"), 1, 100);
  if (std::ssize(words) != count + 1)
    lines.fail(
        english_only(format("found {} names of costs, but their number is {}", words.size() - 1, count)));
  return count;
}

ChangingScenario::Change read_change(const LineReader& lines, const Words& words,
                                     const ChangingScenario& scenario) {
  if (words.size() != 5)
    lines.fail(english_only(format("found {} fields; a change has 5: P, bucket, patch, x, y", words.size())));
  lines.bucket(words[1]);
  if (scenario.patches.empty()) lines.fail(english_only("the file of patches has none"));
  const std::size_t number = lines.whole_number(words[2], english_only("the patch"), 0,
                                                static_cast<int>(scenario.patches.size()) - 1);
  const Patch& patch = scenario.patches[number];
  const Cell top_left{lines.whole_number(words[3], english_only("x"), 0, scenario.width - 1),
                      lines.whole_number(words[4], english_only("y"), 0, scenario.height - 1)};
  if (top_left.x + patch.width > scenario.width || top_left.y + patch.height > scenario.height) {
    lines.fail(english_only(
        format("patch {} is {} by {} tiles, and from ({}, {}) it runs off the map of {} by {}", number,
               patch.width, patch.height, top_left.x, top_left.y, scenario.width, scenario.height)));
  }
  return {number, top_left};
}

}  // namespace

void ChangingScenario::change(ChangingMap& map, const Round& round) const {
  for (const Change& each : round.changes) map.lay(patches[each.patch], each.top_left);
  map.settle();
}

std::vector<Patch> read_patches(std::string_view text, std::string_view source) {
  LineReader lines(text, source);
  lines.header("type", "type patch");
  const int count = lines.whole_number(lines.header("patches", "patches N"),
                                       english_only("the number of patches"), 0, most_patches);
  std::vector<Patch> patches;
  for (int number = 0; number < count; ++number) {
    const std::string form = format("patch {}", number);
    lines.skip_blank_lines();
    if (const std::string_view found = lines.header("patch", form); found != std::to_string(number))
      lines.fail(errors::map_header(form, in_quotes(format("patch {}", found))));
    const Cell size = lines.size();
    lines.header("map", "map");
    Patch& patch = patches.emplace_back(Patch{size.x, size.y});
    for (int y = 0; y < size.y; ++y) {
      for (const char letter : lines.row(y, size)) patch.open.push_back(is_walkable(letter));
    }
  }
  lines.expect_end(english_only(format("there is more than the {} patches that line 2 gives", count)));
  return patches;
}

ChangingScenario read_changing_scenario(
    std::string_view text, std::string_view source,
    const std::function<std::vector<Patch>(const std::string& name)>& patches_in) {
  LineReader lines(text, source);
  lines.version(2);
  const Cell size = lines.size();
  const std::size_t fields = 6 + read_count_of_costs(lines);
  const std::string patch_file(lines.rest_of("patch", "patch FILE"));
  lines.header("commands", "commands");
  ChangingScenario scenario{size.x, size.y, patches_in(patch_file), {{}}};
  while (!lines.at_end()) {
    const Words words = split_words(lines.next(english_only("a command")));
    if (words.empty()) continue;
    if (words[0] == "P") {
      if (!scenario.rounds.back().queries.empty()) scenario.rounds.emplace_back();
      scenario.rounds.back().changes.push_back(read_change(lines, words, scenario));
      continue;
    }
    if (words[0] != "Q")
      lines.fail(english_only(format("unknown command {}; known: P, Q", in_quotes(std::string(words[0])))));
    if (words.size() != fields) {
      lines.fail(
          english_only(format("found {} fields; a query has {}: Q, bucket, start x, start y, goal x, goal y, "
                              "and a length for each cost",
                              words.size(), fields)));
    }
    lines.bucket(words[1]);
    scenario.rounds.back().queries.push_back(lines.query(std::span(words).subspan(2), size));
  }
  return scenario;
}

}  // namespace quarters::nav
