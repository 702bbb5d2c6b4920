#include "gfx/canvas.hpp"

#include <gmock/gmock.h>

#include "gfx/rasterise.hpp"
#include "host/headless.hpp"

namespace quarters::gfx {
namespace {

class Drawing : public testing::Test {
 protected:
  // In pixels.
  double lit_area() const {
    double area = 0;
    for (const Color pixel : rasterise(canvas.list()).pixels) area += pixel.r / 255.0;
    return area;
  }

  host::Headless outside;
  Canvas canvas{outside};
};

TEST_F(Drawing, SnappedNeighboursLeaveNoSeam) {
  canvas.begin(150, 150, 1);
  for (int pixels = 100; pixels < 250; ++pixels) {
    const auto row = [&](double y) {
      return canvas.snapped(Rect{0, y, 1, 1}.scaled(pixels / 60.0).moved({7, 41}));
    };
    for (int y = 1; y < 60; ++y) ASSERT_EQ(row(y - 1).bottom(), row(y).y) << pixels << " pixels, row " << y;
  }
}

TEST_F(Drawing, SmoothShapesCoverTheirTrueAreaAtAnyPixelRatio) {
  for (const double ratio : {1.0, 1.5, 3.0}) {
    canvas.begin(150, 150, ratio);
    canvas.circle({25.3, 24.1}, 20, white);
    EXPECT_NEAR(lit_area() / ratio / ratio, 1256.6, 12);
  }
}

TEST_F(Drawing, NothingIsDrawnOutsideTheClipOrTheScreen) {
  canvas.begin(50, 50, 1);
  canvas.rect({-300.5, 60.5, 20, 20}, white);
  canvas.clip({10, 10, 5, 4});
  canvas.rect({0, 0, 50, 50}, white);
  EXPECT_EQ(lit_area(), 20);
}

TEST_F(Drawing, TextWrapsAtSpacesAndBetweenChineseCharacters) {
  EXPECT_THAT(canvas.typeface().wrap("one two three\nfour", 4),
              testing::ElementsAre("one two", "three", "four"));
  EXPECT_THAT(canvas.typeface().wrap("四款游戏，无需", 4), testing::ElementsAre("四款游", "戏，无需"));
}

TEST_F(Drawing, TheAtlasStaysWithinItsBudget) {
  std::size_t released = 0;
  for (int frame = 0; frame < 100; ++frame) {
    canvas.begin(50, 50, 1);
    released += canvas.list().released.size();
    canvas.atlas().get(sprite_key("large", frame), [] { return Picture{Image(500, 500)}; });
  }
  EXPECT_GT(released, 80U);
}

}  // namespace
}  // namespace quarters::gfx
