#include "nav/crossing.hpp"

#include <gtest/gtest.h>

#include "nav/moving_ai.hpp"
#include "nav/random_grids.hpp"
#include "nav/sight.hpp"
#include "nav/view.hpp"
#include "support/made_up_mazes.hpp"
#include "support/slow_build.hpp"

namespace quarters::nav {
namespace {

using namespace reference;

TEST(Crossing, KeepsTheWalkThatMeetsTheLineFirst) {
  const Grid grid = MapFile{{".......", "...@...", "...@...", "...@...", "...@...", "......."}}.walkable();
  CrossingSteps steps;
  EXPECT_EQ(crossing_path(grid, {0, 2}, {6, 2}, &steps), (Path{{0.5, 2.5}, {3, 1}, {4, 1}, {6.5, 2.5}}));
  ASSERT_EQ(steps.detours.size(), 1U);
  const CrossingSteps::Detour& detour = steps.detours[0];
  EXPECT_EQ(detour.entry, (Cell{2, 2}));
  EXPECT_EQ(detour.exit, (Cell{4, 2}));
  EXPECT_EQ(detour.walks[detour.quicker],
            (std::vector<Cell>{{2, 2}, {2, 1}, {2, 0}, {3, 0}, {4, 0}, {4, 1}, {4, 2}}));
  EXPECT_EQ(detour.walks[1 - detour.quicker].back(), (Cell{4, 4}));
}

TEST(Crossing, IgnoresTheLineWhereItIsNoNearerTheGoal) {
  const Grid grid = MapFile{{".......", "@@@@@..", "....@..", "....@..", ".@@@@..", "......."}}.walkable();
  CrossingSteps steps;
  EXPECT_TRUE(is_legal(grid, crossing_path(grid, {0, 2}, {6, 2}, &steps), {0, 2}, {6, 2}));
  ASSERT_EQ(steps.detours.size(), 1U);
  EXPECT_EQ(steps.detours[0].exit, (Cell{5, 2}));
}

std::size_t last_in_plain_sight(const Grid& grid, const std::vector<Cell>& waypoints, std::size_t from) {
  std::size_t to = waypoints.size() - 1;
  while (to > from + 1 && !in_sight(grid, waypoints[from], waypoints[to])) --to;
  return to;
}

TEST(Crossing, AViewFindsTheLastWaypointInSight) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    const Grid grid = any_grid(random);
    std::vector<Cell> waypoints;
    for (int tries = 0; tries < 60; ++tries) {
      if (const Cell tile = any_tile(grid, random); grid.open(tile)) waypoints.push_back(tile);
    }
    View view(grid, waypoints);
    for (std::size_t from = 0; from + 1 < waypoints.size(); ++from)
      RC_ASSERT(view.last_from(from, SIZE_MAX).value() == last_in_plain_sight(grid, waypoints, from));
  }));
}

TEST(Crossing, FindsTheOneWayThroughAMaze) {
  const int side = test::is_slow_build ? 131 : 323;
  for (const Grid& maze : {test::dug_maze(side, Random(1)), test::winding_maze(side)}) {
    Navigator navigator(maze);
    const Cell goal{side - 2, side - 2};
    CrossingSteps steps;
    EXPECT_EQ(crossing_path(maze, {1, 1}, goal, &steps), navigator.path({1, 1}, goal, Method::any_angle));
    EXPECT_GT(steps.waypoints.size(), test::is_slow_build ? 256 : 512);
  }
}

TEST(Crossing, GoesFromEachWaypointToTheLastInSight) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    const Grid grid = any_grid(random);
    const Regions regions(grid);
    for (int query = 0; query < 6; ++query) {
      const Cell start = any_tile(grid, random);
      const Cell goal = any_tile(grid, random);
      if (!grid.open(start) || regions.of(start) != regions.of(goal)) continue;
      CrossingSteps steps;
      crossing_path(grid, start, goal, &steps);
      std::vector<Cell> kept{start};
      for (std::size_t from = 0; from + 1 < steps.waypoints.size();) {
        const std::size_t to = last_in_plain_sight(grid, steps.waypoints, from);
        RC_ASSERT(is_legal_leg(grid, centre_of(steps.waypoints[from]), centre_of(steps.waypoints[to])));
        kept.push_back(steps.waypoints[from = to]);
      }
      RC_ASSERT(kept == steps.kept);
    }
  }));
}

}  // namespace
}  // namespace quarters::nav
