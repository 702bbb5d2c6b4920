#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "nav/moving_ai.hpp"
#include "nav/random_grids.hpp"

namespace quarters::nav {
namespace {

using namespace reference;

Navigator navigator_of(std::vector<std::string> rows) {
  return Navigator(MapFile{std::move(rows)}.walkable());
}

Random any_random() { return Random(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1 << 30))); }

TEST(Navigator, GridGoesRoundACornerAndAnyAngleTouchesIt) {
  Navigator navigator = navigator_of({".@.", ".@.", "..."});
  EXPECT_EQ(navigator.path({0, 0}, {2, 0}, Method::grid),
            (Path{{0.5, 0.5}, {0.5, 2.5}, {2.5, 2.5}, {2.5, 0.5}}));
  EXPECT_EQ(navigator.path({0, 0}, {2, 0}, Method::any_angle),
            (Path{{0.5, 0.5}, {1, 2}, {2, 2}, {2.5, 0.5}}));
}

TEST(Navigator, TilesThatMeetAtACornerAreAWall) {
  Navigator navigator = navigator_of({".@", "@."});
  EXPECT_TRUE(navigator.path({0, 0}, {1, 1}, Method::any_angle).empty());
  EXPECT_TRUE(navigator.path({1, 0}, {1, 0}, Method::grid).empty());
  EXPECT_EQ(navigator.path({1, 1}, {1, 1}, Method::grid), (Path{{1.5, 1.5}}));
}

TEST(Navigator, APlaceOutOfReachMeansTheNearestInReach) {
  const Navigator navigator = navigator_of({"...@.", "...@.", "...@."});
  EXPECT_EQ(navigator.nearest_reachable({0.5, 0.5}, {4.5, 1.5}, 0.375), (Vec2{2.625, 1.5}));
  EXPECT_EQ(navigator.nearest_reachable({0.5, 0.5}, {-90, 900}, 0.375), (Vec2{0.375, 2.625}));
  EXPECT_EQ(navigator.nearest_reachable({0.5, 0.5}, {1.25, 2}, 0.375), (Vec2{1.25, 2}));
}

TEST(Navigator, AgreesWithDijkstraWhileBuildingsComeAndGo) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    Navigator navigator(any_grid(random));
    const Grid& grid = navigator.grid();
    for (int change = 0; change < 2; ++change) {
      const Cell start = any_tile(grid, random);
      const std::vector<double> lengths = lengths_from(grid, start);
      for (int query = 0; query < 8; ++query) {
        const Cell goal = any_tile(grid, random);
        const double shortest = lengths[goal.y * grid.width() + goal.x];
        const Path steps = navigator.path(start, goal, Method::grid);
        const Path taut = navigator.path(start, goal, Method::any_angle);
        RC_ASSERT(steps.empty() == (shortest == no_way));
        RC_ASSERT(taut.empty() == steps.empty());
        if (steps.empty()) continue;
        RC_ASSERT(std::abs(length_of(steps) - shortest) < 1e-9);
        RC_ASSERT(length_of(taut) <= shortest + 1e-9);
        RC_ASSERT(is_legal(grid, steps, start, goal));
        RC_ASSERT(is_legal(grid, taut, start, goal));
        RC_ASSERT(Navigator(grid).path(start, goal, Method::any_angle) == taut);
      }
      navigator.set_open(any_block(grid, random), random.below(2) == 0);
    }
  }));
}

TEST(Navigator, EveryBendOfAnAnyAnglePathHasAnObstacleInsideIt) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    Navigator navigator(any_grid(random));
    const Grid& grid = navigator.grid();
    for (int query = 0; query < 8; ++query) {
      const Cell start = any_tile(grid, random);
      const Path path = navigator.path(start, any_tile(grid, random), Method::any_angle);
      for (std::size_t index = 1; index + 1 < path.size(); ++index) {
        const Vec2 inwards =
            normalized(path[index - 1] - path[index]) + normalized(path[index + 1] - path[index]);
        RC_ASSERT(!grid.open(cell_at(path[index] + normalized(inwards) * 0.1)));
      }
    }
  }));
}

TEST(Navigator, ARouteLeavesRoomForTheDiscAndEndsAsNearAsAnyTileInReach) {
  EXPECT_TRUE(rc::check([] {
    constexpr double radius = 0.45;
    Random random = any_random();
    Navigator navigator(any_grid(random));
    const Grid& grid = navigator.grid();
    const Cell start = any_tile(grid, random);
    RC_PRE(grid.open(start));
    const std::vector<double> lengths = lengths_from(grid, start);
    for (const Method method : {Method::grid, Method::any_angle, Method::any_angle}) {
      const Vec2 wanted = centre_of(any_tile(grid, random));
      Vec2 from = centre_of(start) + Vec2{0.04, -0.03};
      for (const Vec2 to : navigator.route(from, wanted, radius, method)) {
        const int samples = 1 + ceil_to_int(4 * distance(from, to));
        for (int sample = 0; sample <= samples; ++sample) {
          RC_ASSERT(clearance_at(grid, mix(from, to, 1.0 * sample / samples)) > radius - 1e-6);
        }
        from = to;
      }
      double nearest = no_way;
      for (int index = 0; index < static_cast<int>(lengths.size()); ++index) {
        if (lengths[index] == no_way) continue;
        nearest =
            std::min(nearest, distance(centre_of({index % grid.width(), index / grid.width()}), wanted));
      }
      RC_ASSERT(distance(from, wanted) <= nearest + 1e-9);
    }
  }));
}

}  // namespace
}  // namespace quarters::nav
