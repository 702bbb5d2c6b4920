#include <gtest/gtest.h>

#include "games/outpost/art/terrain.hpp"

namespace quarters::outpost::art {
namespace {

// Three terraces from west to east. The first step is a cliff with a ramp in it, and the second is all ramp.
struct Terraces {
  std::vector<std::string> rows{16, "...........@@......................."};
  std::vector<std::string> heights{16, "000000000000111111111111222222222222"};

  Terraces() {
    for (int y = 6; y < 10; ++y) rows[y].assign(36, '.');
  }
  Tiles tiles() const { return Tiles(rows, heights); }
};

constexpr double terrace_scale = 30;

int gap_between(gfx::Color a, gfx::Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

gfx::Image tiles_painted(const Tiles& tiles, Cell tile, int side) {
  return TerrainPainter(tiles, terrace_scale).paint({tile.x * 30, tile.y * 24}, {side * 30, side * 24});
}

gfx::Color mean_of(const gfx::Image& image) {
  Light sum;
  for (const gfx::Color pixel : image.pixels) sum += light_of(pixel);
  return color_of(sum * (1.0F / image.pixels.size()));
}

TEST(OutpostRelief, EachLevelHasAColourOfItsOwnInTheArtAndFromAbove) {
  const Terraces land;
  const gfx::Image above = paint_overview(land.tiles(), 1);
  for (const auto& [one, other] : {std::pair{4, 16}, {16, 29}, {4, 29}}) {
    EXPECT_GT(gap_between(mean_of(tiles_painted(land.tiles(), {one, 6}, 4)),
                          mean_of(tiles_painted(land.tiles(), {other, 6}, 4))),
              20);
    EXPECT_GT(gap_between(above.at(one, 8), above.at(other, 8)), 15);
  }
  EXPECT_GT(gap_between(above.at(12, 8), above.at(16, 8)), 50) << "a ramp";
}

TEST(OutpostRelief, GroundSlopesOverSeveralTilesButNotThroughACliff) {
  const Terraces land;
  const Relief relief(land.tiles(), {0, 0, 36, 16});
  for (const float x : {10.5F, 11.5F, 12.5F})
    EXPECT_GT(relief.at(x + 1, 8).ground, relief.at(x, 8).ground + 0.1F);
  EXPECT_NEAR(relief.at(10.2F, 2).ground, 0, 0.01);
  EXPECT_NEAR(relief.at(13.8F, 2).ground, 1, 0.01);
  EXPECT_NEAR(relief.at(24, 2).ground, 1.5, 0.01);
}

TEST(OutpostRelief, LowGroundFarFromAStepLooksAsOnAFlatMap) {
  const Terraces land;
  EXPECT_EQ(tiles_painted(land.tiles(), {1, 4}, 5).pixels, tiles_painted(Tiles(land.rows), {1, 4}, 5).pixels);
  EXPECT_NE(land.tiles().identity(), Tiles(land.rows).identity());
}

TEST(OutpostRelief, BlocksOfHighGroundMeetWithoutSeams) {
  Terraces land;
  for (int y = 11; y < 16; ++y) land.heights[y].replace(0, 12, 12, '2');
  for (const int y : {10, 11}) land.rows[y].replace(0, 12, 12, '@');
  TerrainPainter painter(land.tiles(), terrace_scale);
  constexpr int block = 64;
  const gfx::Image whole = painter.paint({}, {18 * block, 7 * block});
  int worst = 0;
  each_tile_in({0, 0, 18, 7}, [&](Cell index) {
    const Cell corner{index.x * block, index.y * block};
    const gfx::Image part = painter.paint(corner, {block, block});
    each_tile_in({0, 0, block, block}, [&](Cell at) {
      worst = std::max(worst, gap_between(part.at(at.x, at.y), whole.at(corner.x + at.x, corner.y + at.y)));
    });
  });
  EXPECT_LE(worst, 3);
}

}  // namespace
}  // namespace quarters::outpost::art
