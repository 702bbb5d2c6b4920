#include "games/blocks/bot/stack_batch.hpp"

#include <gtest/gtest.h>

#include "core/random.hpp"
#include "support/slow_build.hpp"

namespace quarters::blocks::bot {
namespace {

// With caves and overhangs, and with rows that a piece can fill.
Stack ragged_stack(Random& random) {
  Stack stack;
  const int rows = random.between(0, StackBatch::most_rows);
  const Shape dot{.height = 1, .bits = 1};
  for (int row = 0; row < rows; ++row) {
    const int percent_filled = random.below(3) == 0 ? 100 : random.between(10, 60);
    const int gap = random.below(Well::width);
    for (int x = 0; x < Well::width; ++x) {
      if (x != gap && random.below(100) < percent_filled) stack.lock({&dot, 0, row * Well::width + x});
    }
  }
  return stack;
}

TEST(BlocksStackBatch, CountsWhatTheMoveGeneratorFindsWithEveryKindOfVector) {
  constexpr Technique quarter_turns{.half_turns = false, .spins = false};
  const auto entering = [](int kind) { return Piece::appearing(static_cast<Kind>(kind)); };
  int clears = 0;
  for (const Vectors vectors : usable_vectors()) {
    Random random(3);
    for (int game = 0; game < (quarters::test::is_slow_build ? 30 : 1500); ++game) {
      const Piece last = entering(game % 7);
      StackBatch batch(last.kind, vectors);
      std::int64_t expected = 0;
      for (int stacks = random.between(1, 3); stacks > 0; --stacks) {
        const Stack stack = ragged_stack(random);
        batch.start_from(stack);
        Placements(stack, entering(random.below(7)), quarter_turns).for_each([&](const Placement& placement) {
          if (placement.row() + placement.shape->height > StackBatch::most_rows) return;
          batch.add(placement);
          Stack after = stack;
          clears += after.lock(placement);
          expected += Placements(after, last, quarter_turns).count();
        });
      }
      ASSERT_EQ(batch.total(), expected) << "game " << game << ", " << static_cast<int>(vectors) << " bytes";
    }
  }
  EXPECT_GT(clears, 0);
}

}  // namespace
}  // namespace quarters::blocks::bot
