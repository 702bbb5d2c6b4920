#include "platform/terminal/palette.hpp"

#include <array>

namespace quarters::terminal {
namespace {

int distance_between(gfx::Color a, gfx::Color b) {
  const auto squared = [](int difference) { return difference * difference; };
  return 3 * squared(a.r - b.r) + 4 * squared(a.g - b.g) + 2 * squared(a.b - b.b);
}

// From 16 on: a cube of six levels, and then 24 greys.
gfx::Color color_numbered(int number) {
  constexpr std::array<std::uint8_t, 6> levels{0, 95, 135, 175, 215, 255};
  const auto grey = static_cast<std::uint8_t>(8 + 10 * (number - 232));
  if (number >= 232) return {grey, grey, grey, 255};
  const auto index = static_cast<std::size_t>(number - 16);
  return {levels[index / 36], levels[index / 6 % 6], levels[index % 6], 255};
}

// The first eight are whatever the user has made them, so only their hues can be relied on.
int basic_color(gfx::Color color) {
  const int high = std::max({color.r, color.g, color.b});
  const int low = std::min({color.r, color.g, color.b});
  if (high - low < 64) return high > 110 ? 7 : 0;
  const int middle = low + (high - low) * 2 / 5;
  return (color.r > middle ? 1 : 0) + (color.g > middle ? 2 : 0) + (color.b > middle ? 4 : 0);
}

}  // namespace

int nearest_color(gfx::Color color, int colors) {
  // Even there the first eight numbers are the basic colours.
  if (colors >= 1 << 24) return std::max(color.r << 16 | color.g << 8 | color.b, 8);
  if (colors < 256) return basic_color(color);
  int best = 16;
  for (int number = 17; number < 256; ++number) {
    if (distance_between(color, color_numbered(number)) < distance_between(color, color_numbered(best)))
      best = number;
  }
  return best;
}

}  // namespace quarters::terminal
