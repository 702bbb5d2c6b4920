#include "learning/blocks/afterstate.hpp"

namespace quarters::learning::for_blocks {
namespace {

// Plain x86-64 has no instruction for it. A row with its walls has eleven edges.
constexpr auto bit_counts = [] {
  std::array<std::uint8_t, 2 << blocks::Well::width> counts{};
  for (unsigned bits = 0; bits < counts.size(); ++bits)
    counts[bits] = static_cast<std::uint8_t>(std::popcount(bits));
  return counts;
}();

}  // namespace

void describe_afterstate(blocks::bot::Stack stack, const blocks::bot::Placement& placement,
                         std::uint8_t* features) {
  constexpr int width = blocks::Well::width;
  constexpr unsigned full = blocks::Well::full_bits;
  const int cleared = stack.lock(placement);
  int across = 0;
  int upwards = 0;
  int holes = 0;
  int wells = 0;
  unsigned above = 0;
  unsigned covered = 0;
  // Entry n has the columns in which a well is more than n rows deep so far.
  std::array<unsigned, blocks::bot::all_rows + 1> deeper;
  std::size_t depth = 0;
  for (int y = stack.height() - 1; y >= 0; --y) {
    const unsigned row = stack.row(y);
    across += bit_counts[(row << 1 | 1) ^ (row | 1U << width)];
    upwards += bit_counts[row ^ above];
    holes += bit_counts[covered & ~row];
    unsigned walled = ~row & (row << 1 | 1) & (row >> 1 | 1U << (width - 1)) & full;
    std::size_t reached = 0;
    for (; walled != 0; ++reached) {
      wells += bit_counts[walled];
      const unsigned before = reached < depth ? deeper[reached] : 0;
      deeper[reached] = walled;
      walled &= before;
    }
    depth = reached;
    covered |= row;
    above = row;
  }
  upwards += bit_counts[above ^ full];
  // An empty row has an edge at each wall.
  across += 2 * std::max(blocks::Well::height - stack.height(), 0);
  for (const int feature : {2 * placement.row() + placement.shape->height, cleared, across, upwards, holes,
                            wells, stack.height(), static_cast<int>(placement.spin)})
    *features++ = static_cast<std::uint8_t>(std::min(feature, 255));
}

}  // namespace quarters::learning::for_blocks
