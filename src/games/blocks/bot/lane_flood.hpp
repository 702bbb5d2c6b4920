#pragma once

#include <cstring>

#include "games/blocks/bot/stack_batch.hpp"

namespace quarters::blocks::bot {

// Spreads a piece over several stacks at once, each in its own lane of a vector. There is a vector for each
// column, so a step aside costs nothing and a fall is one addition. A place is the bit of the piece's corner.
template <int Bytes>
class LaneFlood {
 public:
  static constexpr std::size_t lanes = Bytes / sizeof(StackBatch::Column);

  // The piece starts above the stacks, and so can fall down any column in any state.
  LaneFlood(const StackBatch::Columns& stacks, std::size_t first_lane, const Shapes& shapes)
      : shapes_(shapes) {
    Row filled;
    unrolled<Well::width>([&](int x) { std::memcpy(&filled[x], &stacks[x][first_lane], Bytes); });
    remove_full_rows(filled);
    for (int state = 0; state < 4; ++state) {
      const Shape& shape = shapes[state];
      unrolled<Well::width + 2 * margin>([&](int x) { blocked_[state][x] = ~Lanes{}; });
      unrolled<Well::width>([&](int x) { reached_[state][x] = Lanes{}; });
      for (int x = 0; x + shape.width <= Well::width; ++x) {
        Lanes blocked{};
        unrolled<4>([&](int i) { blocked |= filled[x + shape.cells[i].x] << shape.cells[i].y; });
        blocked_[state][margin + x] = blocked;
        reached_[state][x] = (blocked - 1) & ~blocked;
      }
    }
  }

  std::int64_t count() {
    for (int state = 0; state < 4; ++state) slide(state);
    // The states with places from which no turn has been tried.
    for (unsigned fresh = shapes_[1].twin == 0 ? 0 : 15; fresh != 0;) {
      unsigned grown = 0;
      for (int state = 0; state < 4; ++state) {
        if (!turn_into(state, fresh | grown)) continue;
        slide(state);
        grown |= 1U << state;
      }
      fresh = grown;
    }
    return count_resting();
  }

 private:
  using Lanes [[gnu::vector_size(Bytes)]] = StackBatch::Column;
  // No kick moves a corner further aside.
  static constexpr int margin = 4;
  using Row = Lanes[Well::width];

  static bool any(const Lanes& bits) {
    std::array<Pair, Bytes / sizeof(Pair)> pairs;
    std::memcpy(&pairs, &bits, Bytes);
    Pair all{};
    unrolled<Bytes / sizeof(Pair)>([&](int i) { all |= pairs[i]; });
    return (all[0] | all[1]) != 0;
  }

  static void remove_full_rows(Row& filled) {
    for (;;) {
      Lanes full = ~Lanes{};
      unrolled<Well::width>([&](int x) { full &= filled[x]; });
      if (!any(full)) return;
      // What lies above the highest full row sinks onto it. A lane without one keeps all.
      const Lanes highest = full & -full;
      const Lanes kept = (-highest ^ highest) | (((highest | -highest) >> 15) - 1);
      unrolled<Well::width>([&](int x) { filled[x] = (filled[x] & kept) | (filled[x] << 1 & ~kept); });
    }
  }

  // Left, right and down, as far as they go.
  void slide(int state) {
    const Lanes* blocked = &blocked_[state][margin];
    Row reached;
    unrolled<Well::width>([&](int x) { reached[x] = reached_[state][x]; });
    for (bool is_first = true;; is_first = false) {
      Lanes gained{};
      const auto enter = [&](int x, int from) {
        const Lanes free = ~blocked[x];
        const Lanes entered = (reached[from] & free) | reached[x];
        // The carry runs down from each place for as long as there is room.
        const Lanes fallen = entered | (((entered + free) ^ free) & free);
        gained |= fallen ^ reached[x];
        reached[x] = fallen;
      };
      unrolled<Well::width - 1>([&](int x) { enter(x + 1, x); });
      if (!is_first && !any(gained)) break;
      gained = Lanes{};
      unrolled<Well::width - 1>([&](int x) { enter(Well::width - 2 - x, Well::width - 1 - x); });
      if (!any(gained)) break;
    }
    unrolled<Well::width>([&](int x) { reached_[state][x] = reached[x]; });
  }

  // Makes the quarter turns into a state from those in the set, and tells whether they got anywhere new.
  bool turn_into(int to, unsigned from_states) {
    const Lanes* blocked = &blocked_[to][margin];
    Lanes* reached = &reached_[to][0];
    Lanes lacking{};
    unrolled<Well::width>([&](int x) { lacking |= ~(blocked[x] | reached[x]); });
    if ((from_states & (0b1010 >> to % 2)) == 0 || !any(lacking)) return false;
    Lanes arrived[Well::width + 2 * margin] = {};
    for (const int quarters : {1, 3}) {
      const int from = (to + 4 - quarters) % 4;
      if ((from_states >> from & 1) != 0)
        kick(shapes_[from].turns[quarters - 1], reached_[from], blocked, arrived + margin);
    }
    Lanes gained{};
    unrolled<Well::width>([&](int x) {
      const Lanes entered = arrived[margin + x] & ~(blocked[x] | reached[x]);
      gained |= entered;
      reached[x] |= entered | (((entered + ~blocked[x]) ^ ~blocked[x]) & ~blocked[x]);
    });
    return any(gained);
  }

  // Each place takes the first offset that has room. There is room above a lane, and none below.
  static void kick(const Turn& turn, const Row& places, const Lanes* blocked, Lanes* arrived) {
    Row waiting;
    unrolled<Well::width>([&](int x) { waiting[x] = places[x]; });
    for (const Cell by : std::span(turn.offsets).first(static_cast<std::size_t>(turn.tries))) {
      const Lanes* there = blocked + by.x;
      Lanes* onto = arrived + by.x;
      if (by.y == 0) {
        unrolled<Well::width>([&](int x) {
          onto[x] |= waiting[x];
          waiting[x] &= there[x];
        });
        continue;
      }
      if (by.y > 0) {
        // Only a wall reaches the top row, and it goes on above.
        unrolled<Well::width>([&](int x) {
          onto[x] |= waiting[x] >> by.y;
          waiting[x] &= there[x] << by.y | -(there[x] & 1);
        });
        continue;
      }
      const auto floor = static_cast<StackBatch::Column>(~(0xffffU >> -by.y));
      unrolled<Well::width>([&](int x) {
        onto[x] |= waiting[x] << -by.y;
        waiting[x] &= there[x] >> -by.y | floor;
      });
    }
  }

  std::int64_t count_resting() const {
    Lanes counts{};
    for (int state = 0; state < 4; ++state) {
      if (shapes_[state].twin != state) continue;
      // A state has the cells of the one after next, of all, or of none.
      const int twin = state < 2 && shapes_[state + 2].twin == state ? state + 2 : state;
      Lanes in_bytes{};
      unrolled<Well::width>([&](int x) {
        Lanes bits = (reached_[state][x] | reached_[twin][x]) &
                     (blocked_[state][margin + x] >> 1 | StackBatch::floor_bit);
        // No two resting places touch.
        bits = (bits | bits >> 1) & 0x5555;
        bits = (bits + (bits >> 2)) & 0x3333;
        in_bytes += (bits + (bits >> 4)) & 0x0f0f;
      });
      counts += (in_bytes & 0xff) + (in_bytes >> 8);
    }
    std::array<StackBatch::Column, lanes> each;
    std::memcpy(&each, &counts, Bytes);
    StackBatch::Column total = 0;
    for (const StackBatch::Column one : each) total += one;
    return total;
  }

  const Shapes& shapes_;
  Lanes blocked_[4][Well::width + 2 * margin];
  Row reached_[4];
};

}  // namespace quarters::blocks::bot
