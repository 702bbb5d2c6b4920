#include "nav/moving_ai.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

#include "nav/random_grids.hpp"
#include "support/runs.hpp"
#include "support/slow_build.hpp"

namespace quarters::nav {
namespace {

constexpr std::string_view small_header = "type octile\nheight 2\nwidth 3\nmap\n";

std::string map_error(const std::string& text) {
  return test::error_of([&] { read_map(text, "a.map"); });
}

std::string scenario_error(const std::string& text) {
  return test::error_of([&] { read_scenario(text, "a.scen", Grid(3, 2)); });
}

std::string text_of(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

TEST(MovingAi, ReadsTheFormsThatAreInUse) {
  const Grid grid =
      read_map("\xEF\xBB\xBFtype octile\r\nheight\t2\r\nwidth  4\r\nmap\r\n.GS@\r\nOTW.", "a.map").walkable();
  EXPECT_TRUE(grid.all_open({0, 0, 3, 1}));
  for (const Cell tile : {Cell{3, 0}, {0, 1}, {1, 1}, {2, 1}}) EXPECT_FALSE(grid.open(tile));
  const auto queries = read_scenario(
      "\xEF\xBB\xBFversion 1.0\r\n0\tmaps/my a.map\t4\t2\t0\t0\t2\t0\t2.0\r\n\r\n1 a.map 4 2 3 1 3 1 0",
      "a.scen", grid);
  ASSERT_EQ(queries.size(), 2U);
  EXPECT_EQ(queries[0].goal, (Cell{2, 0}));
  EXPECT_EQ(queries[0].length, 2);
  EXPECT_EQ(queries[1].start, (Cell{3, 1}));
}

TEST(MovingAi, ABadMapIsNamedWithItsLineAndCause) {
  const std::string header(small_header);
  EXPECT_EQ(map_error(""), R"(a.map: line 1: the file ends where "type octile" should be)");
  EXPECT_EQ(map_error("version 1\n"), R"(a.map: line 1: expected "type octile", found "version 1")");
  EXPECT_EQ(map_error("type octile\nheight 99999999999\n"),
            R"(a.map: line 2: the height is "99999999999"; it must be a whole number from 1 to 2048)");
  EXPECT_EQ(map_error(header + "...\n"), "a.map: line 6: the file ends where row 2 of 2 should be");
  EXPECT_EQ(map_error(header + "...\n..\n"), "a.map: line 6: the row has 2 tiles, but the width is 3");
  EXPECT_EQ(map_error(header + ".x.\n...\n"),
            R"(a.map: line 5: unknown letter "x" at x = 1; known: .GS@OTW)");
  EXPECT_EQ(map_error(header + "...\n...\n...\n"), "a.map: line 7: there are more rows than the height, 2");
}

TEST(MovingAi, ABadScenarioIsNamedWithItsLineAndCause) {
  EXPECT_EQ(scenario_error("version 2\n"), "a.scen: line 1: version 2 is not known; only 1 is");
  EXPECT_THAT(scenario_error("version 1\n0 a.map 3 2 0 0"),
              testing::StartsWith("a.scen: line 2: found 6 fields"));
  EXPECT_EQ(scenario_error("version 1\n\n0 a.map 3 2 0 0 3 0 3"),
            R"(a.scen: line 3: goal x is "3"; it must be a whole number from 0 to 2)");
  EXPECT_EQ(scenario_error("version 1\n0 b.map 9 9 0 0 1 0 1"),
            "a.scen: line 2: the query is for a map of 9 by 9 tiles, but the map is 3 by 2");
  EXPECT_EQ(scenario_error("version 1\n0 a.map 3 2 0 0 1 0 far"),
            R"(a.scen: line 2: the length is "far"; it must be a number)");
}

TEST(MovingAi, GridGivesThePublishedLengthsAndAnyAngleShorterOnes) {
  const std::filesystem::path folder = QUARTERS_SOURCE_DIR "/../shared/pathfinding/maps";
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << "no benchmark maps in " << folder;
  constexpr std::size_t stride = test::is_slow_build ? 800 : 1;
  int maps = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".map") continue;
    ++maps;
    const std::string name = entry.path().string();
    Navigator navigator(read_map(text_of(name), name).walkable());
    const auto queries = read_scenario(text_of(name + ".scen"), name, navigator.grid());
    for (std::size_t index = 0; index < queries.size(); index += stride) {
      const Query& query = queries[index];
      // Some files give six significant digits.
      const double rounding = 1e-5 * query.length;
      ASSERT_NEAR(length_of(navigator.path(query.start, query.goal, Method::grid)), query.length, rounding)
          << name << ", query " << index;
      if (index % (std::max<std::size_t>(100, 4 * stride)) != 0) continue;
      const Path taut = navigator.path(query.start, query.goal, Method::any_angle);
      ASSERT_TRUE(reference::is_legal(navigator.grid(), taut, query.start, query.goal))
          << name << ", query " << index;
      ASSERT_LE(length_of(taut), query.length + rounding);
    }
  }
  EXPECT_GT(maps, 0);
}

}  // namespace
}  // namespace quarters::nav
