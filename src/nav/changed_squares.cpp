#include "nav/changed_squares.hpp"

namespace quarters::nav {

ChangedSquares::ChangedSquares(const Corners& before, const Corners& after)
    : last_tile_{after.grid().width() - 1, after.grid().height() - 1},
      pitch_((last_tile_.x / 64 + 1) * 64 / side + 1),
      sums_(pitch_ * (last_tile_.y / side + 2)) {
  for (int top = 0; top <= last_tile_.y; top += side) {
    std::uint16_t* sum = &sums_[(top / side + 1) * pitch_ + 1];
    int in_row = 0;
    for (int x = 0; x <= last_tile_.x; x += 64) {
      std::uint64_t changed = 0;
      for (int y = top; y <= std::min(top + side - 1, last_tile_.y); ++y) {
        changed |= before.grid().rows().window(y, x) ^ after.grid().rows().window(y, x);
        changed |= before.plain().rows().window(y, x) ^ after.plain().rows().window(y, x);
      }
      for (int square = 0; square < 64 / side; ++square, ++sum, changed >>= side) {
        in_row += changed % (1U << side) != 0 ? 1 : 0;
        *sum = sum[-pitch_] + in_row;
      }
    }
  }
}

bool ChangedSquares::any_between(Cell one, Cell other) const {
  const unsigned left = std::max(std::min(one.x, other.x), 0) / side;
  const unsigned right = std::min(std::max(one.x, other.x), last_tile_.x) / side + 1;
  const std::uint16_t* top = &sums_[std::max(std::min(one.y, other.y), 0) / side * pitch_];
  const std::uint16_t* bottom =
      &sums_[(std::min(std::max(one.y, other.y), last_tile_.y) / side + 1) * pitch_];
  return static_cast<std::uint16_t>(bottom[right] - bottom[left] - top[right] + top[left]) != 0;
}

unsigned ChangedSquares::octants_in_reach(Cell from, const Reaches& reaches) const {
  int most = 0;
  for (const Reach reach : reaches) most = std::max<int>(most, reach.along);
  if (most < Reach::unlimited && !any_between(from - Cell{most, most}, from + Cell{most, most})) return 0;
  unsigned octants = 0;
#pragma GCC unroll 8
  for (int octant = 0; octant < 8; ++octant) {
    const auto [along, across] = reaches[octant];
    const Cell way = diagonal_step_of(octant);
    const Cell size = straight_step_of(octant).y == 0 ? Cell{along, across} : Cell{across, along};
    const bool has_any = any_between(from, from + Cell{way.x * size.x, way.y * size.y});
    octants |= static_cast<unsigned>(has_any || along == Reach::unlimited) << octant;
  }
  return octants;
}

}  // namespace quarters::nav
