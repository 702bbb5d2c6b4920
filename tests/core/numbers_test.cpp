#include <gtest/gtest.h>

#include "core/coverage.hpp"
#include "core/random.hpp"
#include "core/trig.hpp"

namespace quarters {
namespace {

Contour contour_of(const Rect& box) {
  return {box.top_left(), {box.right(), box.y}, box.bottom_right(), {box.x, box.bottom()}};
}

TEST(Trig, AgreesWithLibmAndIsExactAtQuarterTurns) {
  for (int tenths = -7200; tenths <= 7200; tenths += 37) {
    const double degrees = tenths / 10.0;
    EXPECT_NEAR(direction(degrees).x, std::cos(degrees * pi / 180), 1e-14);
    EXPECT_NEAR(direction(degrees).y, std::sin(degrees * pi / 180), 1e-14);
  }
  EXPECT_EQ(direction(90), (Vec2{0, 1}));
  EXPECT_EQ(direction(-180), (Vec2{-1, 0}));
}

TEST(Random, CoversItsRangeEvenly) {
  Random random(7);
  std::array<int, 7> counts{};
  for (int i = 0; i < 70'000; ++i) ++counts.at(static_cast<std::size_t>(random.between(3, 9) - 3));
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Coverage, IsTheAreaOfEachPixelThatIsInside) {
  Coverage cover({0, 0, 8, 8});
  cover.fill({contour_of({1.5, 1, 3.25, 2.5})});
  EXPECT_EQ((cover[{1, 1}]), 128);
  EXPECT_EQ((cover[{2, 2}]), 255);
  EXPECT_EQ((cover[{4, 1}]), 191);
  EXPECT_EQ((cover[{1, 3}]), 64);
  EXPECT_EQ((cover[{5, 1}]), 0);
}

TEST(Coverage, FillsAStarDrawnInOneLineByTheNonZeroRule) {
  Contour pentagram;
  for (int i = 0; i < 5; ++i) pentagram.push_back(Vec2{20, 20} + direction(144 * i) * 18);
  Coverage cover({0, 0, 40, 40});
  cover.fill({pentagram});
  EXPECT_EQ((cover[{20, 20}]), 255);
}

TEST(Coverage, AHalfErasedPixelIsStillHalfCovered) {
  Coverage cover({0, 0, 4, 4});
  cover.fill({contour_of({0, 0, 4, 4})});
  cover.fill({contour_of({1.5, 0, 4, 4})}, Coverage::Ink::erase);
  EXPECT_EQ((cover[{1, 1}]), 128);
  EXPECT_EQ((cover[{2, 1}]), 0);
}

}  // namespace
}  // namespace quarters
