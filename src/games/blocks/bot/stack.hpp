#pragma once

#include <optional>

#include "games/blocks/bot/shape.hpp"

namespace quarters::blocks::bot {

// A well's filled cells without their letters: small enough to copy at every node of a search.
class Stack {
 public:
  Stack() = default;
  explicit Stack(const Well& well);

  // The number of rows up to its highest cell.
  int height() const { return height_; }
  Word word(int index) const { return words_[index]; }
  // Bit x is set where column x is filled. Rows count up from the floor.
  unsigned row(int y) const {
    return (words_[y / rows_per_word] >> (y % rows_per_word * Well::width)) & Well::full_bits;
  }
  int cells() const;

  bool fits(const Placement& placement) const {
    const auto [index, low, high] = split(placement);
    return ((words_[index] & low) | (words_[index + 1] & high)) == 0;
  }
  // Gives the same piece as the sim's `entering`.
  std::optional<Piece> entering(Kind kind, Rules rules) const;

  // Removes the rows that are then full, and returns their number.
  int lock(const Placement& placement) {
    const auto [index, low, high] = split(placement);
    words_[index] |= low;
    words_[index + 1] |= high;
    height_ = std::max(height_, placement.row() + placement.shape->height);
    const bool clears = has_full_rows_ || has_full_row(words_[index]) || has_full_row(words_[index + 1]);
    return clears ? remove_full_rows() : 0;
  }

  friend bool operator==(const Stack&, const Stack&) = default;

 private:
  // A piece's cells in the word of its corner, and in the next.
  struct Split {
    int index;
    Word low;
    Word high;
  };

  static Split split(const Placement& placement) {
    const int bit = placement.cell % bits_per_word;
    const Word bits = placement.shape->bits;
    return {placement.cell / bits_per_word, (bits << bit) & whole_word, bits >> (bits_per_word - bit)};
  }

  // Adding one to a row's first nine columns carries into the tenth only if they are all filled.
  static bool has_full_row(Word word) {
    constexpr Word last_column = in_every_row(1U << (Well::width - 1));
    return (((word & ~last_column) + in_every_row(1)) & word & last_column) != 0;
  }

  void add_row(unsigned bits);
  int remove_full_rows();

  // The last is spare, so that a piece can always be split and a pair always read.
  std::array<Word, all_words + 1> words_{};
  int height_ = 0;
  // A set board may begin with some. They go at the first lock.
  bool has_full_rows_ = false;
};

}  // namespace quarters::blocks::bot
