#pragma once

#include "games/blocks/bot/stack.hpp"

namespace quarters::blocks::bot {

// What a search for placements takes into account, beside steps and quarter turns.
struct Technique {
  bool half_turns = true;
  bool spins = true;
};

// The move generator: every distinct set of resting cells that a piece can reach from where it is, with no
// gravity to hurry it. The piece must fit.
class Placements {
 public:
  Placements(const Stack& stack, const Piece& piece, Technique technique = {});
  // With a game's own kicks and spins of a T. It takes no notice of instant gravity.
  Placements(const Stack& stack, const Piece& piece, Movement movement);

  int count() const {
    int count = 0;
    for (int i = 0; i < pairs_; ++i) {
      Pair in_each_byte{};
      unrolled<4>([&](int state) { in_each_byte += bits_in_each_byte(resting_[state][i]); });
      count += sum_of_bytes(in_each_byte);
    }
    return count;
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int state = 0; state < 4; ++state) {
      for (int i = 0; i < 2 * pairs_; ++i) {
        for (Word left = word_of(resting_, state, i); left != 0; left &= left - 1) {
          const int bit = std::countr_zero(left);
          visit(Placement{&(*shapes_)[state], state, i * bits_per_word + bit, spin_at(state, i, bit)});
        }
      }
    }
  }

  // Whether those cells can be reached, with that spin or a better one.
  bool has(const Placement& placement) const;

 private:
  template <int Pairs, class Source>
  friend class Flood;

  void find(const Stack& stack, const Piece& piece, Technique technique);

  // A bit for each corner, by state. Only `pairs_` of each state's are ever written or read.
  using Corners = std::array<std::array<Pair, all_pairs>, 4>;

  static Word word_of(const Corners& corners, int state, int word) {
    return corners[state][word / 2][word % 2];
  }

  Spin spin_at(int state, int word, int bit) const {
    if (!has_spins_ || ((word_of(spins_, state, word) >> bit) & 1) == 0) return Spin::none;
    return ((word_of(full_spins_, state, word) >> bit) & 1) != 0 ? Spin::full : Spin::mini;
  }

  const Shapes* shapes_;
  int pairs_ = 0;
  bool has_spins_ = false;
  // Empty for a state that has the cells of an earlier one.
  Corners resting_;
  Corners spins_;
  Corners full_spins_;
};

}  // namespace quarters::blocks::bot
