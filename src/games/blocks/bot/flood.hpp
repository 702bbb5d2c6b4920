#pragma once

#include "games/blocks/bot/placements.hpp"

namespace quarters::blocks::bot {

// Spreads over all the places that a piece can get to, a whole plane of them at a time. A place is the bit of
// the piece's corner, in the plane of its state.
//
// `Source` gives the piece's shapes: as constants where speed matters, so that the tables fold into the code.
template <int Words, class Source>
class Flood {
 public:
  [[gnu::always_inline]] Flood(const Stack& stack, Source source, Technique technique)
      : source_(source), technique_(technique), filled_(Places::of([&](int i) { return stack.word(i); })) {
#pragma GCC unroll 4
    for (int state = 0; state < 4; ++state) {
      const int twin = shape(state).twin;
      free_[state] = twin == state ? room_for(shape(state)) : free_[twin];
    }
  }

  // For a piece that is clear of the stack, and so can fall down any column in any state.
  [[gnu::always_inline]] void start_in_the_open() {
#pragma GCC unroll 4
    for (int state = 0; state < 4; ++state) {
      const Places blocked = inside_well(shape(state)).without(free_[state]);
      reached_[state] = free_[state].without(blocked.with_shadow());
    }
  }

  void start_at(const Placement& start) {
    reached_[start.turns].words[start.cell / bits_per_word] = Word{1} << (start.cell % bits_per_word);
  }

  [[gnu::always_inline]] void run(Placements& found) {
    const bool seeks_spins = technique_.spins && source_.can_spin() && has_nook();
    spread(seeks_spins);
    found.words_ = Words;
#pragma GCC unroll 4
    for (int state = 0; state < 4; ++state) {
      if (shape(state).twin != state) continue;
      found.states_ = state + 1;
      store(resting(state) & reached_with_twins(state), found.resting_[state]);
    }
    if (seeks_spins) Flood(*this).mark_spins(found);
  }

 private:
  using Places = Plane<Words>;

  [[gnu::always_inline]] const Shape& shape(int state) const { return source_.shapes()[state]; }

  [[gnu::always_inline]] static void store(const Places& places, std::array<Word, all_words>& words) {
#pragma GCC unroll 8
    for (int i = 0; i < Words; ++i) words[i] = places.words[i];
  }

  [[gnu::always_inline]] static Word between_walls(const Shape& piece) {
    return in_every_row(Well::full_bits >> (piece.width - 1));
  }

  [[gnu::always_inline]] static Places inside_well(const Shape& piece) {
    Places inside;
#pragma GCC unroll 8
    for (int i = 0; i < Words; ++i)
      inside.words[i] = between_walls(piece) & rows_below(all_rows - piece.height + 1, i);
    return inside;
  }

  [[gnu::always_inline]] Places room_for(const Shape& piece) const {
    Places blocked;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) blocked = blocked | filled_.wrapped(-piece.cells[i].x, -piece.cells[i].y);
    return inside_well(piece).without(blocked);
  }

  [[gnu::always_inline]] Places resting(int state) const {
    return free_[state].without(free_[state].wrapped(0, 1));
  }

  [[gnu::always_inline]] Places reached_with_twins(int state) const {
    Places all;
#pragma GCC unroll 4
    for (int other = 0; other < 4; ++other) {
      if (shape(other).twin == shape(state).twin) all = all | reached_[other];
    }
    return all;
  }

  [[gnu::always_inline]] bool lacks_any(int state) const {
    return resting(state).without(reached_with_twins(state)).any();
  }

  [[gnu::always_inline]] bool lacks_any() const {
    return lacks_any(0) || lacks_any(1) || lacks_any(2) || lacks_any(3);
  }

  // Most searches end early: falling, or else sliding, has reached every resting place that there is.
  [[gnu::always_inline]] void spread(bool to_the_end) {
#pragma GCC unroll 4
    for (int state = 0; state < 4; ++state) {
      if (shape(state).twin == state && lacks_any(state)) slide(state);
    }
    std::array<Places, 4> turned_from{};
    for (bool grew = true; grew && (to_the_end || lacks_any());) {
#pragma GCC unroll 4
      for (int state = 0; state < 4; ++state) {
        if (!reached_[state].without(turned_from[state]).any()) continue;
        slide(state);
        turned_from[state] = reached_[state];
        turn(state, 1, reached_, nullptr);
        turn(state, 3, reached_, nullptr);
        if (technique_.half_turns) turn(state, 2, reached_, nullptr);
      }
      Places fresh;
#pragma GCC unroll 4
      for (int state = 0; state < 4; ++state) fresh = fresh | reached_[state].without(turned_from[state]);
      grew = fresh.any();
    }
  }

  // Left, right and down, as far as they go.
  [[gnu::always_inline]] void slide(int state) {
    Places& reached = reached_[state];
    // A wider piece has no room in the last column, which stops a step from wrapping into another row.
    const bool can_wrap = shape(state).width == 1;
    for (;;) {
      const Places beside = can_wrap ? reached.moved(-1, 0) | reached.moved(1, 0)
                                     : Places::of([&](int i) { return reached[i] << 1 | reached[i] >> 1; });
      const Places gained = (beside | reached.wrapped(0, -1)) & free_[state].without(reached);
      if (!gained.any()) return;
      reached = reached | gained;
    }
  }

  // Turns from every place reached in that state. Each takes the first offset that has room.
  [[gnu::always_inline]] void turn(int state, int quarters, std::array<Places, 4>& arrived,
                                   std::array<Places, 4>* by_last_kick) const {
    const Turn& kicks = shape(state).turns[quarters - 1];
    const int to = (state + quarters) % 4;
    Places waiting = reached_[state];
#pragma GCC unroll 5
    for (int kick = 0; kick <= last_kick; ++kick) {
      if (kick >= kicks.tries) break;
      const Cell by = kicks.offsets[kick];
      const Places fitted = waiting.moved(by.x, by.y) & free_[to];
      arrived[to] = arrived[to] | fitted;
      if (kick == last_kick && by_last_kick != nullptr) (*by_last_kick)[to] = (*by_last_kick)[to] | fitted;
      waiting = waiting.without(fitted.wrapped(-by.x, -by.y));
      // There is room above a plane that stops short of the ceiling, though it has no bits to show it.
      if (Words < all_words && by.y > 0) {
        const Word columns = between_walls(shape(to)) & Well::full_bits;
        const Word in_reach = in_every_row(by.x >= 0 ? columns >> by.x : columns << -by.x);
        waiting.words[Words - 1] &= ~in_reach | rows_below(rows_per_word - by.y, 0);
      }
    }
  }

  struct Nooks {
    // Resting places of a T with three corners filled, and places with both of those beside its point.
    Places three_corners;
    Places both_in_front;
  };

  [[gnu::always_inline]] Nooks nooks(int state) const {
    // Clockwise, so that corners n and n + 1 lie beside the point after n turns.
    constexpr std::array<Cell, 4> corners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    const Places all = Places::of([](int /*word*/) { return whole_word; });
    std::array<Places, 4> is_filled;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      const Cell at = shape(state).centre + corners[(state + i) % 4];
      const Places in_well = all.moved(-at.x, std::max(-at.y, 0));
      is_filled[i] = filled_.moved(-at.x, -at.y) | all.without(in_well);
    }
    const Places in_front = is_filled[0] & is_filled[1];
    const Places three = (in_front & (is_filled[2] | is_filled[3])) |
                         (is_filled[2] & is_filled[3] & (is_filled[0] | is_filled[1]));
    return {three & resting(state), in_front};
  }

  [[gnu::always_inline]] bool has_nook() const {
    return (nooks(0).three_corners | nooks(1).three_corners | nooks(2).three_corners | nooks(3).three_corners)
        .any();
  }

  // Run on a copy, so that the search's own planes need no address.
  [[gnu::noinline]] void mark_spins(Placements& found) const {
    std::array<Places, 4> by_turn{};
    std::array<Places, 4> by_last_kick{};
    for (int state = 0; state < 4; ++state) {
      for (int quarters = 1; quarters <= 3; ++quarters) {
        if (quarters != 2 || technique_.half_turns) turn(state, quarters, by_turn, &by_last_kick);
      }
    }
    found.has_spins_ = true;
    for (int state = 0; state < 4; ++state) {
      const Nooks own = nooks(state);
      store(own.three_corners & by_turn[state], found.spins_[state]);
      store(own.both_in_front | by_last_kick[state], found.full_spins_[state]);
    }
  }

  Source source_;
  Technique technique_;
  Places filled_;
  std::array<Places, 4> free_;
  std::array<Places, 4> reached_;
};

}  // namespace quarters::blocks::bot
