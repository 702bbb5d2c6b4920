#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "games/blocks/sim/well.hpp"

// A bit for each cell of the well, six rows to a word. Here rows count up from the floor.
namespace quarters::blocks::bot {

using Word = std::uint64_t;

inline constexpr int rows_per_word = 6;
inline constexpr int bits_per_word = rows_per_word * Well::width;
inline constexpr int all_rows = Well::height - Well::top;
inline constexpr int all_words = (all_rows + rows_per_word - 1) / rows_per_word;
inline constexpr Word whole_word = (Word{1} << bits_per_word) - 1;

// The same columns in each row of a word.
constexpr Word in_every_row(unsigned columns) {
  return whole_word / Well::full_bits * (columns & Well::full_bits);
}

// The cells of that word which lie in the lowest `rows` rows of the well.
constexpr Word rows_below(int rows, int word) {
  const int bits = rows * Well::width - word * bits_per_word;
  return bits <= 0 ? 0 : bits >= bits_per_word ? whole_word : (Word{1} << bits) - 1;
}

constexpr int count_bits(Word word) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  // Without the instruction, std::popcount is a call into the compiler's library.
  word -= (word >> 1) & 0x5555555555555555;
  word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
  return static_cast<int>((((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
#else
  return std::popcount(word);
#endif
}

// A loop that is written out. Once it is inlined, small planes live in registers, and look-ups in constant
// tables fold into shifts and masks.
template <int Count, class Body>
void unrolled(const Body& body) {
  [&]<int... Index>(std::integer_sequence<int, Index...>) { (body(Index), ...); }
  (std::make_integer_sequence<int, Count>());
}

// The lowest `Words` words.
template <int Words>
struct Plane {
  std::array<Word, Words> words{};

  template <class WordAt>
  static Plane of(const WordAt& word_at) {
    Plane plane;
    unrolled<Words>([&](int i) { plane.words[i] = word_at(i); });
    return plane;
  }

  Word operator[](int i) const { return i >= 0 && i < Words ? words[i] : 0; }

  bool any() const {
    Word all = 0;
    unrolled<Words>([&](int i) { all |= words[i]; });
    return all != 0;
  }

  Plane operator&(const Plane& other) const {
    return of([&](int i) { return words[i] & other.words[i]; });
  }
  Plane operator|(const Plane& other) const {
    return of([&](int i) { return words[i] | other.words[i]; });
  }
  Plane without(const Plane& other) const {
    return of([&](int i) { return words[i] & ~other.words[i]; });
  }

  // By less than a word's rows. What crosses a wall comes back in at the other one, and the spare bits of
  // each word are left dirty: the caller masks both.
  Plane wrapped(int right, int up) const {
    const int bits = up * Well::width + right;
    Plane moved;
    unrolled<Words>([&](int i) {
      moved.words[i] = bits >= 0 ? words[i] << bits | (*this)[i - 1] >> (bits_per_word - bits)
                                 : words[i] >> -bits | (*this)[i + 1] << (bits_per_word + bits);
    });
    return moved;
  }

  // What crosses an edge is lost.
  Plane moved(int right, int up) const {
    const Word kept = in_every_row(right >= 0 ? Well::full_bits << right : Well::full_bits >> -right);
    return wrapped(right, up) & of([kept](int /*word*/) { return kept; });
  }

  // With every cell that lies under one of its own.
  Plane with_shadow() const {
    Plane shaded;
    Word from_above = 0;
    unrolled<Words>([&](int down) {
      const int i = Words - 1 - down;
      Word word = words[i] | from_above << (bits_per_word - Well::width);
      word |= word >> Well::width;
      word |= word >> 2 * Well::width;
      word |= word >> 4 * Well::width;
      shaded.words[i] = word;
      from_above = word & Well::full_bits;
    });
    return shaded;
  }
};

}  // namespace quarters::blocks::bot
