#include "nav/moving_ai.hpp"

#include "nav/random_grids.hpp"
#include "support/baseline_search.hpp"
#include "support/made_up_maps.hpp"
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
  EXPECT_EQ(scenario_error("version 3\n"), "a.scen: line 1: version 3 is not known; only 1 and 2 are");
  EXPECT_EQ(scenario_error("version 2\n"),
            "a.scen: line 1: a scenario of version 2 makes its own map, and is given without one");
  EXPECT_THAT(scenario_error("version 1\n0 a.map 3 2 0 0"),
              testing::StartsWith("a.scen: line 2: found 6 fields"));
  EXPECT_EQ(scenario_error("version 1\n\n0 a.map 3 2 0 0 3 0 3"),
            R"(a.scen: line 3: goal x is "3"; it must be a whole number from 0 to 2)");
  EXPECT_EQ(scenario_error("version 1\n0 b.map 9 9 0 0 1 0 1"),
            "a.scen: line 2: the query is for a map of 9 by 9 tiles, but the map is 3 by 2");
  EXPECT_EQ(scenario_error("version 1\n0 a.map 3 2 0 0 1 0 far"),
            R"(a.scen: line 2: the length is "far"; it must be a number)");
}

void check_queries(const std::string& name, const test::BenchmarkMap& found, std::size_t stride,
                   std::size_t stride_of_other_methods) {
  Navigator navigator(found.map.walkable());
  for (std::size_t index = 0; index < found.queries.size(); index += stride) {
    const Query& query = found.queries[index];
    // Some files give six significant digits.
    ASSERT_NEAR(length_of(navigator.path(query.start, query.goal, Method::grid)), query.length,
                1e-5 * query.length)
        << name << ", query " << index;
    if (index % stride_of_other_methods != 0) continue;
    for (const Method method : {Method::any_angle, Method::crossing}) {
      const Path path = navigator.path(query.start, query.goal, method);
      ASSERT_TRUE(reference::is_legal(navigator.grid(), path, query.start, query.goal))
          << name << ", query " << index;
    }
  }
}

void check_benchmark_map(const std::string& name) {
  const auto found = test::benchmark_map(name);
  if (!found) GTEST_SKIP() << "no benchmark maps in " << test::benchmark_folder();
  check_queries(name, *found, test::is_slow_build ? 100 : 1, 500);
}

// It stands in for the next test where the benchmark maps are missing.
TEST(MovingAi, GridGivesATextbookSearchsLengthsOnMadeUpMapsAndTheOthersLegalPaths) {
  for (int seed = 1; seed <= (test::is_slow_build ? 1 : 4); ++seed) {
    test::BenchmarkMap made{read_map(test::made_up_map(seed, 200, 150), "made.map")};
    const Grid grid = made.map.walkable();
    test::BaselineSearch textbook(grid);
    Random random(seed);
    std::string scenario = "version 1\n";
    for (int tries = 0; tries < 100; ++tries) {
      const Cell start = reference::any_tile(grid, random);
      const Cell goal = reference::any_tile(grid, random);
      if (!grid.open(start) || !grid.open(goal)) continue;
      if (const auto length = textbook.length(start, goal))
        scenario += format("0 made.map 200 150 {} {} {} {} {}\n", start.x, start.y, goal.x, goal.y, *length);
    }
    made.queries = read_scenario(scenario, "made.scen", grid);
    ASSERT_GT(made.queries.size(), 30);
    check_queries(format("made-up map {}", seed), made, 1, 5);
  }
}

TEST(MovingAi, GridGivesThePublishedLengthsAndTheOthersLegalPaths) {
  check_benchmark_map("arena");
  if (test::is_slow_build) return;
  for (const char* name :
       {"16room_000", "AcrosstheCape", "Aftershock", "Berlin_0_256", "BigGameHunters", "brc202d", "Cauldron",
        "IceFloes", "Inferno", "losttemple", "Ramparts", "TheFrozenSea"}) {
    check_benchmark_map(name);
  }
}

}  // namespace
}  // namespace quarters::nav
