#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "nav/moving_ai.hpp"
#include "nav/random_grids.hpp"
#include "support/made_up_maps.hpp"
#include "support/slow_build.hpp"

namespace quarters::nav {
namespace {

using namespace reference;

Navigator navigator_of(std::vector<std::string> rows) {
  return Navigator(MapFile{std::move(rows)}.walkable());
}

constexpr std::array all_methods{Method::grid, Method::any_angle, Method::crossing};

void change_buildings(Navigator& navigator, Random& random) {
  for (int left = random.below(6); left > 0; --left)
    navigator.set_open(any_block(navigator.grid(), random), random.below(3) == 0);
}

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

TEST(Navigator, StaysPutWhenItIsThereAlready) {
  Navigator navigator(Grid(150, 3));
  for (const Method method : all_methods) {
    EXPECT_EQ(navigator.path({100, 1}, {100, 1}, method), (Path{{100.5, 1.5}}));
  }
}

TEST(Navigator, APlaceOutOfReachMeansTheNearestInReach) {
  const Navigator navigator = navigator_of({"...@.", "...@.", "...@."});
  EXPECT_EQ(navigator.nearest_reachable({0.5, 0.5}, {4.5, 1.5}, 0.375), (Vec2{2.625, 1.5}));
  EXPECT_EQ(navigator.nearest_reachable({0.5, 0.5}, {-90, 900}, 0.375), (Vec2{0.375, 2.625}));
  EXPECT_EQ(navigator.nearest_reachable({0.5, 0.5}, {1.25, 2}, 0.375), (Vec2{1.25, 2}));
}

TEST(Navigator, ACopyThatFollowsAnotherGridAnswersAsThatOneDoesAndLeavesItsOriginalAlone) {
  for (int seed = 1; seed <= (test::is_slow_build ? 3 : 40); ++seed) {
    Random random(seed);
    Grid terrain(70, 37);
    for (int rock = 0; rock < 20; ++rock) terrain.set_all_open(any_block(terrain, random), false);
    Navigator original(terrain);
    Navigator other(terrain);
    change_buildings(original, random);
    change_buildings(other, random);
    Navigator untouched(terrain);
    untouched.follow(terrain.bounds(), [&](Cell tile) { return original.grid().open(tile); });

    Navigator copy = original;
    for (const auto& areas :
         {areas_closed(original.grid(), other.grid()), areas_closed(other.grid(), original.grid())}) {
      for (const Rect& area : areas) copy.follow(area, [&](Cell tile) { return other.grid().open(tile); });
    }
    ASSERT_TRUE(copy.grid() == other.grid());
    for (int query = 0; query < 20; ++query) {
      const Cell start{random.below(70), random.below(37)};
      const Cell goal{random.below(70), random.below(37)};
      EXPECT_EQ(copy.path(start, goal, Method::grid), other.path(start, goal, Method::grid));
      EXPECT_EQ(original.path(start, goal, Method::grid), untouched.path(start, goal, Method::grid));
    }
  }
}

TEST(Navigator, TheTerrainOutlastsABuildingOnIt) {
  Navigator navigator = navigator_of({".@.", "..."});
  navigator.set_open({1, 0, 1, 2}, false);
  EXPECT_TRUE(navigator.path({0, 0}, {2, 0}, Method::crossing).empty());
  navigator.set_open({1, 0, 1, 2}, true);
  EXPECT_EQ(length_of(navigator.path({0, 0}, {2, 0}, Method::grid)), 4);
}

TEST(Navigator, AgreesWithDijkstraWhileBuildingsComeAndGo) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    Navigator navigator(any_grid(random));
    const Grid& grid = navigator.grid();
    for (int round = 0; round < (test::is_slow_build ? 1 : 3); ++round) {
      change_buildings(navigator, random);
      const Cell start = any_tile(grid, random);
      const std::vector<double> lengths = lengths_from(grid, start);
      for (int query = 0; query < 8; ++query) {
        const Cell goal = any_tile(grid, random);
        const double shortest = lengths[goal.y * grid.width() + goal.x];
        for (const Method method : all_methods) {
          const Path path = navigator.path(start, goal, method);
          RC_ASSERT(path.empty() == (shortest == no_way));
          if (path.empty()) continue;
          RC_ASSERT(is_legal(grid, path, start, goal));
          if (method == Method::grid) RC_ASSERT(std::abs(length_of(path) - shortest) < 1e-9);
          if (method == Method::any_angle) RC_ASSERT(length_of(path) <= shortest + 1e-9);
        }
      }
    }
  }));
}

TEST(Navigator, ForgetsTheOrderOfBuildingsAndOfQuestions) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    const Grid terrain = any_grid(random);
    Navigator played(terrain);
    Navigator loaded = played;
    change_buildings(played, random);
    played.route_avoiding({any_tile(terrain, random), any_tile(terrain, random)}, {0.5, 0.5},
                          centre_of(any_tile(terrain, random)), 0.4, Method::any_angle);
    each_tile_in(terrain.bounds(), [&](Cell tile) {
      if (terrain.open(tile) && !played.grid().open(tile))
        loaded.set_open(Rect::around(centre_of(tile), {1, 1}), false);
    });
    for (int query = 0; query < 8; ++query) {
      const Cell start = any_tile(terrain, random);
      const Cell goal = any_tile(terrain, random);
      RC_ASSERT(played.path(start, goal, Method::grid) == loaded.path(start, goal, Method::grid));
    }
  }));
}

TEST(Navigator, GivesTheSamePathsWithEveryKindOfVector) {
  const auto paths_with = [](Vectors vectors) {
    std::vector<Path> paths;
    for (int seed = 1; seed <= (test::is_slow_build ? 1 : 4); ++seed) {
      Random random(seed);
      Navigator navigator(read_map(test::made_up_map(seed, 130, 90), "made.map").walkable(), vectors);
      for (int query = 0; query < 60; ++query) {
        change_buildings(navigator, random);
        const Cell start = any_tile(navigator.grid(), random);
        const Cell goal = any_tile(navigator.grid(), random);
        for (const Method method : all_methods) paths.push_back(navigator.path(start, goal, method));
      }
    }
    return paths;
  };
  const std::vector<Path> plain = paths_with(Vectors::plain);
  EXPECT_GT(std::count_if(plain.begin(), plain.end(), [](const Path& path) { return path.size() > 5; }), 30);
  for (const Vectors vectors : usable_vectors())
    EXPECT_TRUE(paths_with(vectors) == plain) << static_cast<int>(vectors) << " bytes";
}

TEST(Navigator, EveryBendOfATautPathHasAnObstacleInsideIt) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    Navigator navigator(any_grid(random));
    const Grid& grid = navigator.grid();
    for (int query = 0; query < 8; ++query) {
      const Cell start = any_tile(grid, random);
      const Path path = navigator.path(start, any_tile(grid, random),
                                       query % 2 == 0 ? Method::any_angle : Method::crossing);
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
    for (const Method method : all_methods) {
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
