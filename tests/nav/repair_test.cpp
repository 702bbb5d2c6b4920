#include <gtest/gtest.h>

#include <map>

#include "nav/random_grids.hpp"

namespace quarters::nav {
namespace {

using namespace reference;

std::vector<Cell> tiles_linked_to(const CornerGraph& graph, Cell corner) {
  std::vector<Cell> tiles;
  for (const Link link : graph.links_of(graph.number_of(corner))) tiles.push_back(graph.tile_of(link.to));
  return tiles;
}

bool has_the_links_of_a_fresh_graph(const CornerGraph& graph, const Grid& grid) {
  const CornerGraph fresh(grid, Vectors::plain);
  bool agree = true;
  fresh.corners().each([&](Cell corner) {
    agree = agree && graph.corners().has(corner) &&
            tiles_linked_to(graph, corner) == tiles_linked_to(fresh, corner);
  });
  return agree;
}

// The larger grids are almost bare, so that some sweeps look further than a reach can tell.
TEST(Repair, ReshapingLeavesTheLinksThatAFreshGraphHas) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    Grid grid = random.below(8) == 0 ? Grid(400, 300) : any_grid(random);
    CornerGraph reshaped(grid, widest_vectors());
    for (int round = 0; round < 4; ++round) {
      for (int left = random.below(5); left >= 0; --left)
        grid.set_all_open(any_block(grid, random), random.below(3) == 0);
      reshaped.reshape(grid);
      RC_ASSERT(has_the_links_of_a_fresh_graph(reshaped, grid));
    }
  }));
}

TEST(Repair, LeavesTheLinksThatAFreshGraphHas) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    const Grid terrain = any_grid(random);
    Grid grid = terrain;
    CornerGraph repaired(terrain, widest_vectors());
    for (int change = 0; change < 6; ++change) {
      const Rect area = any_block(grid, random);
      const bool opens = random.below(3) == 0;
      each_tile_in(area, [&](Cell tile) { grid.set_open(tile, opens && terrain.open(tile)); });
      repaired.repair(grid, area);
    }
    RC_ASSERT(has_the_links_of_a_fresh_graph(repaired, grid));
  }));
}

TEST(Repair, LeavesTheRegionsThatAFreshFloodFinds) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    Grid grid = any_grid(random);
    Regions repaired(grid);
    for (int change = 0; change < 12; ++change) {
      const Rect area = any_block(grid, random);
      const bool opens = random.below(3) == 0;
      grid.set_all_open(area, opens);
      opens ? repaired.join(grid, area) : repaired.split(grid, area);
    }
    const Regions fresh(grid);
    std::map<int, int> matches;
    bool agree = true;
    each_tile_in(grid.bounds(), [&](Cell tile) {
      const int region = repaired.of(tile);
      agree = agree && matches.emplace(region, fresh.of(tile)).first->second == fresh.of(tile) &&
              (region == Regions::none ? !grid.open(tile)
                                       : repaired.tiles_in(region) == fresh.tiles_in(fresh.of(tile)));
    });
    RC_ASSERT(agree);
  }));
}

}  // namespace
}  // namespace quarters::nav
