#include "games/blocks/bot/stack_batch.hpp"

#include "games/blocks/bot/lane_flood.hpp"

namespace quarters::blocks::bot {

void StackBatch::start_from(const Stack& stack) {
  // Each row's bits, spread over the columns.
  static constexpr auto spread = [] {
    std::array<std::array<Column, 8>, 256> all{};
    for (unsigned bits = 0; bits < all.size(); ++bits) {
      for (int x = 0; x < 8; ++x) all[bits][x] = (bits >> x & 1) * floor_bit;
    }
    return all;
  }();
  std::array<Column, 16> columns{};
  for (int y = stack.height() - 1; y >= 0; --y) {
    const unsigned row = stack.row(y);
    for (int x = 0; x < 8; ++x) columns[x] = columns[x] >> 1 | spread[row % 256][x];
    for (int x = 0; x < 8; ++x) columns[8 + x] = columns[8 + x] >> 1 | spread[row / 256][x];
  }
  std::copy_n(columns.begin(), start_.size(), start_.begin());
  fill_free_lanes();
}

void StackBatch::fill_free_lanes() {
  for (int x = 0; x < Well::width; ++x) std::fill_n(&stacks_[x][size_], capacity, start_[x]);
}

void StackBatch::count_gathered() {
  total_ += with_vectors(vectors_, [&](auto bytes) {
    using Flood = LaneFlood<decltype(bytes)::value>;
    std::int64_t count = 0;
    for (std::size_t lane = 0; lane < size_; lane += Flood::lanes)
      count += Flood(stacks_, lane, shapes_).count();
    return count;
  });
  size_ = 0;
  fill_free_lanes();
}

// The lanes that are left get empty stacks, whose placements are then taken off.
std::int64_t StackBatch::total() {
  if (size_ == 0) return total_;
  for (auto& column : stacks_) std::fill_n(&column[size_], capacity, 0);
  total_ -= static_cast<std::int64_t>(capacity - size_) * on_the_floor();
  size_ = capacity;
  count_gathered();
  return total_;
}

int StackBatch::on_the_floor() const {
  int count = 0;
  for (int state = 0; state < 4; ++state)
    count += shapes_[state].twin == state ? Well::width + 1 - shapes_[state].width : 0;
  return count;
}

}  // namespace quarters::blocks::bot
