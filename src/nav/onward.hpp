#pragma once

#include "nav/corners.hpp"

// Which of a corner's links a shortest path can go on by.
namespace quarters::nav {

// Whether a shortest path can take one step after the other, at a tile with these tips.
constexpr bool can_follow(int step_in, int step_out, unsigned tips) {
  const int turn = (step_out - step_in + 16) % 8;
  if (turn <= 1 || turn == 7) return true;
  if (step_in % 2 != 0 || (turn != 2 && turn != 6)) return false;
  const int inside = (step_in + (turn == 2 ? 3 : 5)) % 8;
  return (tips >> (inside / 2) & 1) != 0;
}

// A link can take its two kinds of step in any order, so every pair must be possible.
constexpr bool can_follow_link(int in, int out, unsigned tips) {
  return can_follow((in + 1) / 2, (out + 1) / 2, tips) && can_follow((in + 1) / 2, out / 2 + 1, tips) &&
         can_follow(in / 2 + 1, (out + 1) / 2, tips) && can_follow(in / 2 + 1, out / 2 + 1, tips);
}

// The headings from `first` clockwise to `last`.
struct Fan {
  std::uint8_t first;
  std::uint8_t last;
};

// The headings worth going on in, by a corner's tips and the heading that reached it.
inline constexpr auto onward_fans = [] {
  std::array<std::array<Fan, heading_count>, 16> fans{};
  for (unsigned tips = 0; tips < fans.size(); ++tips) {
    for (int in = 0; in < heading_count; ++in) {
      const auto farthest_turning = [&](int by) {
        int out = in;
        while (can_follow_link(in, (out + by) % heading_count, tips)) out = (out + by) % heading_count;
        return static_cast<std::uint8_t>(out);
      };
      fans[tips][in] = {farthest_turning(heading_count - 1), farthest_turning(1)};
    }
  }
  return fans;
}();

// The headings of arrival whose fans hold one of these headings.
inline unsigned ways_in_to(unsigned headings, unsigned tips) {
  static constexpr auto fan_bits = [] {
    std::array<std::array<std::uint16_t, heading_count>, 16> bits{};
    for (std::size_t each = 0; each < bits.size(); ++each) {
      for (int in = 0; in < heading_count; ++in) {
        const auto [first, last] = onward_fans[each][in];
        const unsigned unwrapped = (2U << (last < first ? last + heading_count : last)) - (1U << first);
        bits[each][in] = static_cast<std::uint16_t>(unwrapped | unwrapped >> heading_count);
      }
    }
    return bits;
  }();
  unsigned ways = 0;
  for (int in = 0; in < heading_count; ++in) ways |= ((fan_bits[tips][in] & headings) != 0 ? 1U : 0U) << in;
  return ways;
}

}  // namespace quarters::nav
