#include <gtest/gtest.h>

#include <map>

#include "nav/random_grids.hpp"

namespace quarters::nav {
namespace {

using namespace reference;

std::vector<Cell> tiles_linked_to(const CornerGraph& graph, Cell corner) {
  std::vector<Cell> tiles;
  for (const CornerGraph::Link link : graph[graph.number_of(corner)].links)
    tiles.push_back(graph[link.to].tile());
  return tiles;
}

TEST(Repair, LeavesTheLinksThatAFreshGraphHas) {
  EXPECT_TRUE(rc::check([] {
    Random random = any_random();
    const Grid terrain = any_grid(random);
    Grid grid = terrain;
    CornerGraph repaired(terrain);
    for (int change = 0; change < 6; ++change) {
      const Rect area = any_block(grid, random);
      const bool opens = random.below(3) == 0;
      each_tile_in(area, [&](Cell tile) { grid.set_open(tile, opens && terrain.open(tile)); });
      repaired.repair(grid, area);
    }
    const CornerGraph fresh(grid);
    fresh.corners().each([&](Cell corner) {
      RC_ASSERT(repaired.corners().has(corner));
      RC_ASSERT(tiles_linked_to(repaired, corner) == tiles_linked_to(fresh, corner));
    });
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
