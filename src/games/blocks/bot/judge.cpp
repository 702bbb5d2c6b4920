#include "games/blocks/bot/judge.hpp"

#include <cstdlib>

namespace quarters::blocks::bot {
namespace {

constexpr unsigned whole_row = Well::full_bits;
constexpr unsigned left_wall = 1;
constexpr unsigned right_wall = 1U << (Well::width - 1);

constexpr auto cells_in = [] {
  std::array<std::uint8_t, whole_row + 1> counts{};
  for (unsigned row = 0; row <= whole_row; ++row) counts[row] = std::popcount(row);
  return counts;
}();

// What one pass down a stack shows.
struct StackFeatures {
  std::array<int, Well::width> heights{};
  // Empty cells under a filled one, and those of them that no piece can slide into.
  int holes = 0;
  int sealed_holes = 0;
  int rows_with_holes = 0;
  // For each hole, how far under the top of its column it is, up to a few rows.
  int burial = 0;
  // Changes between filled and empty, along the rows and down the columns.
  int row_edges = 0;
  int column_edges = 0;
};

StackFeatures features_of(const Stack& stack) {
  constexpr int deepest_burial = 5;
  StackFeatures features;
  unsigned covered = 0;
  unsigned above = 0;
  for (int y = stack.height() - 1; y >= 0; --y) {
    const unsigned row = stack.row(y);
    for (unsigned tops = row & ~covered; tops != 0; tops &= tops - 1)
      features.heights[std::countr_zero(tops)] = y + 1;
    const unsigned holes = covered & ~row;
    covered |= row;
    if (holes != 0) {
      const unsigned open = whole_row & ~covered;
      features.holes += cells_in[holes];
      features.sealed_holes += cells_in[holes & ~((open << 1 & open << 2) | (open >> 1 & open >> 2))];
      ++features.rows_with_holes;
      for (unsigned left = holes; left != 0; left &= left - 1)
        features.burial += std::min(features.heights[std::countr_zero(left)] - y - 1, deepest_burial);
    }
    // Beyond the two that an empty row has at its walls.
    features.row_edges +=
        cells_in[(row ^ (row << 1 | left_wall)) & whole_row] - ((row & right_wall) != 0 ? 2 : 1);
    features.column_edges += cells_in[row ^ above];
    above = row;
  }
  features.column_edges += cells_in[above ^ whole_row];
  return features;
}

// Danger grows slowly from half way up, and steeply where pieces appear.
int danger_of(int height) {
  const int high = std::max(height - 10, 0);
  const int very_high = std::max(height - 15, 0);
  return 25 * high * high + 200 * very_high * very_high;
}

// Dellacherie's features, with Thiery and Scherrer's two for holes.
int tidy_merit(const Stack& stack) {
  const StackFeatures features = features_of(stack);
  int pits = 0;
  for (int x = 0; x < Well::width; ++x) {
    const int left = x == 0 ? all_rows : features.heights[x - 1];
    const int right = x == Well::width - 1 ? all_rows : features.heights[x + 1];
    const int depth = std::max(std::min(left, right) - features.heights[x], 0);
    pits += depth * (depth + 1) / 2;
  }
  return -(23 * features.row_edges + 50 * features.column_edges + 33 * features.holes + 26 * pits +
           4 * features.burial + 60 * features.rows_with_holes);
}

// A surface that is even but for one shaft, with rows beside the shaft that wait only for an I.
int building_merit(const Stack& stack) {
  const StackFeatures features = features_of(stack);
  const auto& heights = features.heights;
  const auto shaft = static_cast<int>(std::min_element(heights.begin(), heights.end()) - heights.begin());
  int ready_rows = 0;
  while (ready_rows < 5 && heights[shaft] + ready_rows < stack.height() &&
         (stack.row(heights[shaft] + ready_rows) | 1U << shaft) == whole_row)
    ++ready_rows;

  int roughness = 0;
  int before = heights[shaft == 0 ? 1 : 0];
  for (int x = 0; x < Well::width; ++x) {
    if (x == shaft) continue;
    const int step = std::abs(heights[x] - before);
    roughness += step * (20 + 6 * step);
    before = heights[x];
  }
  const bool strands_a_column = shaft == 1 || shaft == Well::width - 2;
  return 50 * ready_rows - roughness - (strands_a_column ? 40 : 0) - 10 * features.row_edges -
         60 * features.holes - 110 * features.sealed_holes - 80 * features.rows_with_holes -
         15 * features.burial - 25 * stack.height();
}

// The highest place for a T that points down, under a lip on one side and open to the sky on the other.
std::optional<Placement> t_slot_of(const Stack& stack) {
  constexpr int pointing_down = 2;
  unsigned covered = 0;
  for (int y = stack.height() - 3; y >= 0; --y) {
    const unsigned lip = stack.row(y + 2);
    const unsigned bar = stack.row(y + 1);
    const unsigned point = stack.row(y);
    covered |= lip;
    const unsigned ways_in = (lip << 1 & ~covered >> 1) | (lip >> 1 & ~covered << 1);
    const unsigned centres =
        ~point & point << 1 & point >> 1 & ~(bar | bar << 1 | bar >> 1) & ~covered & ways_in;
    if (centres == 0) continue;
    return Placement{&shapes_of(Rules::modern, Kind::t)[pointing_down], pointing_down,
                     y * Well::width + std::countr_zero(centres) - 1};
  }
  return std::nullopt;
}

// A stack with a slot is judged as it will be once the T is in, so that the lip does not count as a fault.
int spinning_merit(const Stack& stack) {
  constexpr std::array by_rows_cleared{20, 110, 280};
  const std::optional<Placement> slot = t_slot_of(stack);
  if (!slot) return building_merit(stack);
  Stack after = stack;
  const int rows = std::min(after.lock(*slot), 2);
  return by_rows_cleared[rows] + building_merit(after);
}

}  // namespace

int merit_of_stack(Style style, const Stack& stack, int incoming) {
  const int merit = style == Style::tidy    ? tidy_merit(stack)
                    : style == Style::fours ? building_merit(stack)
                                            : spinning_merit(stack);
  return merit - danger_of(stack.height() + incoming);
}

int merit_of_move(Style style, Kind kind, const Placement& placement, const Clear& clear) {
  if (style == Style::tidy) return 30 * clear.rows - 16 * (2 * placement.row() + placement.shape->height);
  const bool is_t_spin = clear.rows > 0 && clear.spin == Spin::full;
  const int wasted_t = style == Style::spins && kind == Kind::t && !is_t_spin ? 120 : 0;
  const int wasted_rows = clear.rows > 0 && clear.rows < 4 && !is_t_spin ? 110 + 30 * clear.rows : 0;
  return 110 * attack_of(clear) - wasted_t - wasted_rows - 4 * placement.row();
}

}  // namespace quarters::blocks::bot
