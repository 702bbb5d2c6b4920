#include "games/tether/sim/string.hpp"

namespace quarters::tether {
namespace {

Vec2 pulled(Vec2 point, Vec2 leader) {
  const Vec2 gap = point - leader;
  const double squared = length_squared(gap);
  return squared > 1 ? leader + gap / std::sqrt(squared) : point;
}

// Each pull waits for a root and a division from the one before it. Taking several steps down the string
// together gives the processor other pulls to get on with, and changes no result.
template <std::size_t Steps>
void pull_along(const String& string, std::span<String> ahead) {
  std::array<Vec2, Steps> leaders;
  for (std::size_t step = 0; step < Steps; ++step) leaders[step] = ahead[step].front();
  for (std::size_t i = 1; i < string.size(); ++i) {
    Vec2 point = string[i];
#pragma GCC unroll 4
    for (std::size_t step = 0; step < Steps; ++step)
      ahead[step][i] = point = leaders[step] = pulled(point, leaders[step]);
  }
}

}  // namespace

std::size_t Walker::work_ahead(const String& string, Vec2 target, const Rect& field) {
  std::size_t steps = 0;
  for (Vec2 head = string.front(); steps < ahead_.size(); ++steps) {
    const double left = distance(head, target);
    // The allowance keeps rounding from costing the last step of a move of whole pixels.
    if (left < 1 - 1e-9) break;
    head += (target - head) / left;
    if (field.nearest_to(head) != head) break;
    ahead_[steps].resize(string.size());
    ahead_[steps].front() = head;
  }
  constexpr std::array pulls{pull_along<1>, pull_along<2>, pull_along<3>, pull_along<4>};
  if (steps > 0) pulls[steps - 1](string, ahead_);
  return steps;
}

}  // namespace quarters::tether
