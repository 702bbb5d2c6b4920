#include <gtest/gtest.h>

#include "nav/random_grids.hpp"

namespace quarters::nav {
namespace {

TEST(Grid, SettingAnAreaIsSettingEachOfItsTiles) {
  Random random(1);
  Grid whole(200, 140);
  Grid singly = whole;
  for (int round = 0; round < 20; ++round) {
    const Rect area = Rect::between(corner_of(reference::any_tile(whole, random)),
                                    corner_of(reference::any_tile(whole, random)));
    whole.set_all_open(area, round % 3 == 2);
    each_tile_in(area, [&](Cell tile) {
      if (singly.open(tile) != (round % 3 == 2)) singly.flip(tile);
    });
    ASSERT_TRUE(whole == singly) << round;
  }
}

TEST(Grid, TheNineTilesRoundOneAreReadAsEachAlone) {
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    const Grid grid = reference::any_grid(random);
    each_tile_in(grid.bounds(), [&](Cell tile) {
      bool is_any_blocked = false;
      for (int near = 0; near < 9; ++near)
        is_any_blocked = is_any_blocked || !grid.open(tile + Cell{near % 3 - 1, near / 3 - 1});
      EXPECT_EQ(grid.rows().any_blocked_round(tile.y, tile.x), is_any_blocked);
    });
  }
}

}  // namespace
}  // namespace quarters::nav
