#include "nav/random_grids.hpp"
#include "support/changing_scenarios.hpp"
#include "support/runs.hpp"
#include "support/slow_build.hpp"

namespace quarters::nav {
namespace {

using namespace reference;

constexpr std::string_view two_patches =
    "type patch\npatches 2\npatch 0\nheight 2\nwidth 1\nmap\n@\nT\npatch 1\nheight 1\nwidth 2\nmap\n.@\n";
constexpr std::string_view changing_header =
    "version 2\nheight 2\nwidth 3\ncost 1 octile\npatch my a.patch\ncommands\n";

ChangingScenario scenario_of(const std::string& text, std::string_view patches = two_patches) {
  return read_changing_scenario(text, "a.scen",
                                [&](const std::string& name) { return read_patches(patches, name); });
}

void expect_its_lengths(const ChangingScenario& scenario, std::size_t queries) {
  ChangingMap map(scenario.width, scenario.height);
  std::size_t asked = 0;
  for (const ChangingScenario::Round& round : scenario.rounds) {
    scenario.change(map, round);
    for (const Query& query : round.queries) {
      ASSERT_TRUE(test::has_length_of(map.path(query.start, query.goal, Method::grid), query))
          << "query " << asked;
      ++asked;
    }
  }
  EXPECT_EQ(asked, queries);
}

TEST(ChangingMap, FollowsAScenarioInTheFormsThatAreInUse) {
  const std::string commands =
      "Q 0 0 0 2 0 2\nP 1 0 1 0\n\nQ\t1 0 0 2 0 -1\r\nP 2 1 1 1\nQ 2 0 0 1 1 2\nQ 2 0 0 2 1 -1";
  expect_its_lengths(scenario_of(std::string(changing_header) + commands), 4);
  expect_its_lengths(scenario_of("\xEF\xBB\xBFversion 2.0\r\nheight 1\r\nwidth 2\r\ncost 2 octile "
                                 "any\r\npatch a\r\ncommands\r\nQ 0 0 0 1 0 1 1\r\n",
                                 "type patch\r\npatches 0\r\n\r\n"),
                     1);
}

TEST(ChangingMap, ABadScenarioIsNamedWithItsLineAndCause) {
  const auto error_in = [](const std::string& text) { return test::error_of([&] { scenario_of(text); }); };
  const std::string header(changing_header);
  EXPECT_EQ(error_in("version 1\n"),
            "a.scen: line 1: a scenario of version 1 needs its map, given before it");
  EXPECT_EQ(error_in("version 2\nheight 2\nwidth 3\ncost 2 octile\n"),
            "a.scen: line 4: found 1 names of costs, but their number is 2");
  EXPECT_EQ(error_in("version 2\nheight 2\nwidth 3\ncost 1 octile\npatch\ncommands"),
            R"(a.scen: line 5: expected "patch FILE", found "patch")");
  EXPECT_EQ(error_in(header + "R 0"), R"(a.scen: line 7: unknown command "R"; known: P, Q)");
  EXPECT_EQ(error_in(header + "P 0 2 0 0"),
            R"(a.scen: line 7: the patch is "2"; it must be a whole number from 0 to 1)");
  EXPECT_EQ(error_in(header + "P 0 0 0 1"),
            "a.scen: line 7: patch 0 is 1 by 2 tiles, and from (0, 1) it runs off the map of 3 by 2");
  EXPECT_THAT(error_in(header + "P 0 0 0"), testing::StartsWith("a.scen: line 7: found 4 fields"));
  EXPECT_THAT(error_in(header + "Q 0 0 0 1 1"), testing::StartsWith("a.scen: line 7: found 6 fields"));
  EXPECT_EQ(error_in(header + "Q 0 0 0 0 2 2"),
            R"(a.scen: line 7: goal y is "2"; it must be a whole number from 0 to 1)");
}

TEST(ChangingMap, BadPatchesAreNamedWithTheirLineAndCause) {
  const auto error_in = [](const std::string& text) {
    return test::error_of([&] { scenario_of(std::string(changing_header), text); });
  };
  EXPECT_EQ(error_in("type patch\npatches 1\npatch 1\n"),
            R"(my a.patch: line 3: expected "patch 0", found "patch 1")");
  EXPECT_EQ(error_in("type patch\npatches 1\n"),
            R"(my a.patch: line 3: the file ends where "patch 0" should be)");
  EXPECT_EQ(error_in("type patch\npatches 1\npatch 0\nheight 1\nwidth 2\nmap\n."),
            "my a.patch: line 7: the row has 1 tiles, but the width is 2");
  EXPECT_EQ(error_in(std::string(two_patches) + "patch 2"),
            "my a.patch: line 14: there is more than the 2 patches that line 2 gives");
}

Patch any_patch(int width, int height, Random& random) {
  Patch patch{width, height};
  const int percent_open = random.between(30, 130);
  for (int tile = 0; tile < width * height; ++tile) patch.open.push_back(random.below(100) < percent_open);
  return patch;
}

TEST(ChangingMap, AgreesWithDijkstraWhileAnyTileOpensAndCloses) {
  for (int seed = 1; seed <= (test::is_slow_build ? 4 : 40); ++seed) {
    Random random(seed);
    ChangingMap map(random.between(1, 70), random.between(1, 30));
    const Grid& grid = map.grid();
    for (int round = 0; round < 4; ++round) {
      for (int left = random.below(8); left > 0; --left) {
        const Cell at = any_tile(grid, random);
        map.lay(any_patch(random.between(1, grid.width() - at.x), random.between(1, grid.height() - at.y),
                          random),
                at);
      }
      const Cell start = any_tile(grid, random);
      const std::vector<double> lengths = lengths_from(grid, start);
      for (int left = random.below(40); left > 0; --left) {
        const Cell goal = any_tile(grid, random);
        const double shortest = lengths[goal.y * grid.width() + goal.x];
        const auto method = static_cast<Method>(random.below(3));
        const Path path = map.path(start, goal, method);
        ASSERT_EQ(path.empty(), shortest == no_way) << seed;
        if (path.empty()) continue;
        ASSERT_TRUE(is_legal(grid, path, start, goal)) << seed;
        ASSERT_TRUE(method != Method::grid || std::abs(length_of(path) - shortest) < 1e-9) << seed;
      }
    }
  }
}

TEST(ChangingMap, GivesTheCompetitionsLengths) {
  const auto small = test::changing_scenario("dao_arena2");
  if (!small) GTEST_SKIP() << "no changing maps beside " << test::benchmark_folder();
  expect_its_lengths(*small, 2000);
  if (!test::is_slow_build)
    expect_its_lengths(test::changing_scenario("switch_sc1_Aurora_TheFrozenSea").value(), 2200);
}

}  // namespace
}  // namespace quarters::nav
