#pragma once

#include "core/vectors.hpp"
#include "games/blocks/bot/placements.hpp"

namespace quarters::blocks::bot {

// Counts a modern piece's placements in many low stacks, as `Placements` does without half turns. It gathers
// the stacks, and works on as many at once as a vector has lanes.
class StackBatch {
 public:
  // A bit for each row, with the floor's the highest.
  using Column = std::uint16_t;
  static constexpr Column floor_bit = 0x8000;
  static constexpr std::size_t capacity = 32;
  // The second half of each is spare, so that a whole vector can be written from any lane on.
  using Columns = std::array<std::array<Column, 2 * capacity>, Well::width>;
  // A turn can be kicked into a stack from two rows above it.
  static constexpr int most_rows = 14;

  StackBatch(Kind kind, Vectors vectors) : shapes_(shapes_of(Rules::modern, kind)), vectors_(vectors) {}

  // The stack in which the placements that follow are locked.
  void start_from(const Stack& stack);
  // Adds the stack that a placement leaves. Before rows clear, it may be at most `most_rows` high.
  void add(const Placement& placement) {
    const int column = placement.column();
    const int row = placement.row();
    for (const Cell cell : placement.shape->cells)
      stacks_[column + cell.x][size_] |= floor_bit >> (row + cell.y);
    if (++size_ == capacity) count_gathered();
  }
  // The sum over all stacks so far.
  std::int64_t total();

 private:
  void count_gathered();
  void fill_free_lanes();
  int on_the_floor() const;

  const Shapes& shapes_;
  Vectors vectors_;
  std::array<Column, Well::width> start_{};
  // The lanes from `size_` on hold `start_`.
  alignas(64) Columns stacks_{};
  std::size_t size_ = 0;
  std::int64_t total_ = 0;
};

}  // namespace quarters::blocks::bot
