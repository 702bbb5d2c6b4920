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

  int count() const {
    int count = 0;
    for (int state = 0; state < states_; ++state) {
      for (int i = 0; i < words_; ++i) count += count_bits(resting_[state][i]);
    }
    return count;
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int state = 0; state < states_; ++state) {
      for (int i = 0; i < words_; ++i) {
        for (Word left = resting_[state][i]; left != 0; left &= left - 1) {
          const int bit = std::countr_zero(left);
          visit(Placement{&(*shapes_)[state], state, i * bits_per_word + bit, spin_at(state, i, bit)});
        }
      }
    }
  }

  // Whether those cells can be reached, with that spin or a better one.
  bool has(const Placement& placement) const;

 private:
  template <int Words, class Source>
  friend class Flood;

  Spin spin_at(int state, int word, int bit) const {
    if (!has_spins_ || ((spins_[state][word] >> bit) & 1) == 0) return Spin::none;
    return ((full_spins_[state][word] >> bit) & 1) != 0 ? Spin::full : Spin::mini;
  }

  // A bit for each corner, by state. Only `states_` by `words_` of them are ever written or read.
  using Corners = std::array<std::array<Word, all_words>, 4>;

  const Shapes* shapes_;
  int states_ = 0;
  int words_ = 0;
  bool has_spins_ = false;
  Corners resting_;
  Corners spins_;
  Corners full_spins_;
};

}  // namespace quarters::blocks::bot
