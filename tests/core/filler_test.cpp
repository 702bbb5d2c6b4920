#include "core/filler.hpp"

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "core/trig.hpp"

namespace quarters {
namespace {

// The plain rule, on which the hashes of stored runs depend: 16 lines to a pixel, and 256 parts to each.
void fill_line_by_line(Coverage& cover, const Outline& outline, Coverage::Ink ink) {
  const PixelBox box = cover.box();
  for (int y = box.y; y < box.y + box.height; ++y) {
    std::vector<int> covered(box.width);
    for (int line = 16 * y; line < 16 * (y + 1); ++line) {
      std::vector<std::pair<int, int>> crossings;
      for (const Contour& contour : outline) {
        for (std::size_t i = 0; i < contour.size(); ++i) {
          Vec2 from = contour[i];
          Vec2 to = contour[(i + 1) % contour.size()];
          const int winding = from.y < to.y ? 1 : -1;
          if (winding < 0) std::swap(from, to);
          if (line < ceil_to_int(from.y * 16 - 0.5) || line >= ceil_to_int(to.y * 16 - 0.5)) continue;
          const double x = from.x + (to.x - from.x) / (to.y - from.y) * ((line + 0.5) / 16 - from.y);
          crossings.emplace_back(round_to_int(x * 256) - 256 * box.x, winding);
        }
      }
      std::sort(crossings.begin(), crossings.end());
      int winding = 0;
      for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
        winding += crossings[i].second;
        for (int x = 0; winding != 0 && x < box.width; ++x)
          covered[x] += std::clamp(crossings[i + 1].first - 256 * x, 0, 256) -
                        std::clamp(crossings[i].first - 256 * x, 0, 256);
      }
    }
    for (int x = 0; x < box.width; ++x)
      cover.blend({box.x + x, y}, (covered[x] * 255 + (ink == Coverage::Ink::erase ? 2047 : 2048)) / 4096,
                  ink);
  }
}

TEST(Filler, GivesEveryPixelWhatThePlainRuleDoes) {
  Random random(1);
  const auto any_place = [&] { return Vec2{random.below(4000) / 10.0 - 120, random.below(600) / 10.0 - 25}; };
  for (int picture = 0; picture < 40; ++picture) {
    const PixelBox box{static_cast<int>(random.below(100)) - 70, -6, 1 + static_cast<int>(random.below(260)),
                       14};
    Coverage plain(box);
    Coverage quick(box);
    {
      Filler filler(quick, box);
      for (int shape = 0; shape < 6; ++shape) {
        Outline outline(1 + random.below(2));
        const Vec2 centre = any_place();
        for (int i = 0; i < 20; ++i) outline[0].push_back(centre + direction(18 * i) * (10 + 20 * shape));
        for (int i = 0; outline.size() > 1 && i < 6; ++i) outline[1].push_back(any_place());
        const auto ink = random.below(3) == 0 ? Coverage::Ink::erase : Coverage::Ink::paint;
        const int times = 1 + shape % 2;
        filler.fill(outline, ink, times);
        for (int i = 0; i < times; ++i) fill_line_by_line(plain, outline, ink);
      }
    }
    for (int y = box.y; y < box.y + box.height; ++y) {
      for (int x = box.x; x < box.x + box.width; ++x)
        ASSERT_EQ(quick.at({x, y}), plain.at({x, y})) << picture << ": " << x << ", " << y;
    }
  }
}

TEST(Filler, RoundingNeverCarriesItPastTheRightEdge) {
  for (int tenths = 1; tenths < 700; ++tenths) {
    Coverage cover({-80, 0, 83, 2});
    const double left = -tenths / 10.0;
    cover.fill({{{left, 0}, {50, 0}, {50, 1}, {left, 1}}});
    ASSERT_EQ(cover.at({2, 0}), 255);
    ASSERT_EQ(cover.at({-80, 1}), 0) << left;
  }
}

}  // namespace
}  // namespace quarters
