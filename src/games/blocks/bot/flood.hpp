#pragma once

#include "games/blocks/bot/placements.hpp"

namespace quarters::blocks::bot {

// Spreads over all the places that a piece can get to, a whole plane of them at a time. A place is the bit of
// the piece's corner, in the plane of its state.
//
// `Source` gives the piece's shapes: as constants where speed matters, so that the tables fold into the code.
template <int Pairs, class Source>
class Flood {
 public:
  Flood(const Stack& stack, Source source, Technique technique)
      : source_(source),
        technique_(technique),
        filled_(Places::of_words([&](int i) { return stack.word(i); })) {
    unrolled<4>([&](int state) {
      const int twin = shape(state).twin;
      free_[state] = twin == state ? room_for(shape(state)) : free_[twin];
    });
  }

  // Starts a piece that is clear of the stack, and so can fall down any column in any state.
  void start_in_the_open() {
    is_in_the_open_ = true;
    unrolled<4>([&](int state) {
      const Places blocked = inside_well(shape(state)).without(free_[state]);
      reached_[state] = free_[state].without(blocked.with_shadow());
    });
  }

  void start_at(const Placement& start) {
    reached_[start.turns] = Places::of_words(
        [&](int i) { return i == start.cell / bits_per_word ? Word{1} << (start.cell % bits_per_word) : 0; });
  }

  void run(Placements& found) {
    const bool seeks_spins = technique_.spins && source_.can_spin() && has_nook();
    spread(seeks_spins);
    found.pairs_ = Pairs;
    unrolled<4>([&](int state) {
      const bool is_first = shape(state).twin == state;
      store(is_first ? resting(state) & reached_with_twins(state) : Places{}, found.resting_[state]);
    });
    if (seeks_spins) mark_spins(found);
  }

 private:
  using Places = Plane<Pairs>;

  const Shape& shape(int state) const { return source_.shapes()[state]; }

  static void store(const Places& places, std::array<Pair, all_pairs>& pairs) {
    unrolled<Pairs>([&](int i) { pairs[i] = places.pairs[i]; });
  }

  static Word between_walls(const Shape& piece) { return in_every_row(Well::full_bits >> (piece.width - 1)); }

  static Places inside_well(const Shape& piece) {
    return Places::of_words(
        [&](int i) { return between_walls(piece) & rows_below(all_rows - piece.height + 1, i); });
  }

  Places room_for(const Shape& piece) const {
    Places blocked;
    unrolled<4>([&](int i) { blocked = blocked | filled_.wrapped(-piece.cells[i].x, -piece.cells[i].y); });
    return inside_well(piece).without(blocked);
  }

  Places resting(int state) const { return free_[state].without(free_[state].wrapped(0, 1)); }

  Places reached_with_twins(int state) const {
    Places all;
    unrolled<4>([&](int other) {
      if (shape(other).twin == shape(state).twin) all = all | reached_[other];
    });
    return all;
  }

  bool has_unreached(int state) const { return free_[state].without(reached_[state]).any(); }

  bool lacks_a_resting_place() const {
    Places lacking;
    unrolled<4>([&](int state) {
      if (shape(state).twin == state) lacking = lacking | resting(state).without(reached_with_twins(state));
    });
    return lacking.any();
  }

  // Turns cost most, so they stop as soon as every resting place has been reached.
  void spread(bool to_the_end) {
    unrolled<4>([&](int state) {
      const int twin = shape(state).twin;
      if (twin != state && is_in_the_open_) {
        reached_[state] = reached_[twin];
      } else if (has_unreached(state)) {
        slide(state);
      }
    });
    for (bool grew = true; grew && (to_the_end || lacks_a_resting_place());) {
      grew = false;
      unrolled<4>([&](int state) {
        if (!has_unreached(state)) return;
        const Places gained = turns_into(state).by_any_kick.without(reached_[state]);
        if (!gained.any()) return;
        reached_[state] = reached_[state] | gained;
        if (has_unreached(state)) slide(state);
        grew = true;
      });
    }
  }

  // Left, right and down, as far as they go.
  void slide(int state) {
    Places& reached = reached_[state];
    // A wider piece has no room in the last column, which stops a step from wrapping into another row.
    const bool can_wrap = shape(state).width == 1;
    for (;;) {
      const Places beside = can_wrap ? reached.moved(-1, 0) | reached.moved(1, 0)
                                     : reached.wrapped(-1, 0) | reached.wrapped(1, 0);
      const Places gained = (beside | reached.wrapped(0, -1)) & free_[state].without(reached);
      if (!gained.any()) return;
      reached = reached | gained;
      if (!has_unreached(state)) return;
    }
  }

  struct Arrivals {
    Places by_any_kick;
    Places by_last_kick;
  };

  Arrivals turns_into(int state) const {
    Arrivals arrivals;
    turn(1, state, arrivals);
    turn(3, state, arrivals);
    if (technique_.half_turns) turn(2, state, arrivals);
    return {arrivals.by_any_kick & free_[state], arrivals.by_last_kick & free_[state]};
  }

  // Turns the piece at every place that has been reached. Each turn takes the first offset that has room.
  void turn(int quarters, int to, Arrivals& arrivals) const {
    const int state = (to + 4 - quarters) % 4;
    const Turn& kicks = shape(state).turns[quarters - 1];
    Places waiting = reached_[state];
    unrolled<most_kicks>([&](int kick) {
      if (kick >= kicks.tries) return;
      const Cell by = kicks.offsets[kick];
      const Places fitting = free_[to].moved(-by.x, -by.y);
      const Places fitted = (waiting & fitting).wrapped(by.x, by.y);
      arrivals.by_any_kick = arrivals.by_any_kick | fitted;
      if (kick == last_kick && quarters != 2) arrivals.by_last_kick = arrivals.by_last_kick | fitted;
      waiting = waiting.without(fitting);
      if (Pairs < all_pairs && by.y > 0) waiting = waiting.without(kicked_over_the_top(shape(to), by));
    });
  }

  // There is room above a plane that stops short of the ceiling, though it has no bits to show it.
  static Places kicked_over_the_top(const Shape& to, Cell by) {
    const Word columns = between_walls(to) & Well::full_bits;
    const Word in_reach = in_every_row(by.x >= 0 ? columns >> by.x : columns << -by.x);
    return Places::of_words(
        [&](int i) { return in_reach & ~rows_below(2 * Pairs * rows_per_word - by.y, i); });
  }

  struct Nooks {
    // Resting places of a T with three corners filled, and places with both of those beside its point.
    Places three_corners;
    Places both_in_front;
  };

  Nooks nooks(int state) const {
    // Clockwise, so that corners n and n + 1 lie beside the point after n turns.
    constexpr std::array<Cell, 4> corners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    const Places all = Places::repeating(whole_word);
    std::array<Places, 4> is_filled;
    unrolled<4>([&](int i) {
      const Cell at = shape(state).centre + corners[(state + i) % 4];
      const Places in_well = all.moved(-at.x, std::max(-at.y, 0));
      is_filled[i] = filled_.moved(-at.x, -at.y) | all.without(in_well);
    });
    const Places in_front = is_filled[0] & is_filled[1];
    const Places three = (in_front & (is_filled[2] | is_filled[3])) |
                         (is_filled[2] & is_filled[3] & (is_filled[0] | is_filled[1]));
    return {three & resting(state), in_front};
  }

  bool has_nook() const {
    return (nooks(0).three_corners | nooks(1).three_corners | nooks(2).three_corners | nooks(3).three_corners)
        .any();
  }

  void mark_spins(Placements& found) const {
    found.has_spins_ = true;
    unrolled<4>([&](int state) {
      const Nooks own = nooks(state);
      const Arrivals arrivals = own.three_corners.any() ? turns_into(state) : Arrivals{};
      store(own.three_corners & arrivals.by_any_kick, found.spins_[state]);
      store(own.both_in_front | arrivals.by_last_kick, found.full_spins_[state]);
    });
  }

  Source source_;
  Technique technique_;
  bool is_in_the_open_ = false;
  Places filled_;
  std::array<Places, 4> free_;
  std::array<Places, 4> reached_;
};

}  // namespace quarters::blocks::bot
