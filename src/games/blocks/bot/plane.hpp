#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "games/blocks/sim/well.hpp"

// A bit for each cell of the well, six rows to a word. Here rows count up from the floor.
namespace quarters::blocks::bot {

using Word = std::uint64_t;
// Two words in one vector register, which every 64-bit processor has.
using Pair [[gnu::vector_size(2 * sizeof(Word))]] = Word;

inline constexpr int rows_per_word = 6;
inline constexpr int bits_per_word = rows_per_word * Well::width;
inline constexpr int all_rows = Well::height - Well::top;
inline constexpr int all_words = (all_rows + rows_per_word - 1) / rows_per_word;
inline constexpr int all_pairs = (all_words + 1) / 2;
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

// Each byte's count of set bits. Plain x86-64 has no instruction for it, so std::popcount would be a call.
inline Pair bits_in_each_byte(Pair pair) {
  pair -= (pair >> 1) & 0x5555555555555555;
  pair = (pair & 0x3333333333333333) + ((pair >> 2) & 0x3333333333333333);
  return (pair + (pair >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

// No byte may be over 127.
inline int sum_of_bytes(Pair pair) {
  const Word bytes = pair[0] + pair[1];
  const Word shorts = (bytes & 0x00ff00ff00ff00ff) + ((bytes >> 8) & 0x00ff00ff00ff00ff);
  return static_cast<int>((shorts * 0x0001000100010001) >> 48);
}

// A loop that is written out. Once it is inlined, small planes live in registers, and look-ups in constant
// tables fold into shifts and masks.
template <int Count, class Body>
void unrolled(const Body& body) {
  [&]<int... Index>(std::integer_sequence<int, Index...>) { (body(Index), ...); }
  (std::make_integer_sequence<int, Count>());
}

// The lowest `Pairs` pairs of words.
template <int Pairs>
struct Plane {
  std::array<Pair, Pairs> pairs{};

  template <class WordAt>
  static Plane of_words(const WordAt& word_at) {
    return of([&](int i) { return Pair{word_at(2 * i), word_at(2 * i + 1)}; });
  }
  static Plane repeating(Word word) {
    return of_words([word](int /*index*/) { return word; });
  }

  bool any() const {
    Pair all{};
    unrolled<Pairs>([&](int i) { all |= pairs[i]; });
    return (all[0] | all[1]) != 0;
  }

  Plane operator&(const Plane& other) const {
    return of([&](int i) { return pairs[i] & other.pairs[i]; });
  }
  Plane operator|(const Plane& other) const {
    return of([&](int i) { return pairs[i] | other.pairs[i]; });
  }
  Plane without(const Plane& other) const {
    return of([&](int i) { return pairs[i] & ~other.pairs[i]; });
  }

  // By less than a word's rows. What crosses a wall may come back in at the other one, and the spare bits of
  // each word are left dirty: the caller masks both.
  Plane wrapped(int right, int up) const {
    const int bits = up * Well::width + right;
    if (up > 0) return of([&](int i) { return pairs[i] << bits | words_below(i) >> (bits_per_word - bits); });
    if (up < 0)
      return of([&](int i) { return pairs[i] >> -bits | words_above(i) << (bits_per_word + bits); });
    return of([&](int i) { return right >= 0 ? pairs[i] << right : pairs[i] >> -right; });
  }

  // What crosses an edge is lost.
  Plane moved(int right, int up) const {
    const unsigned kept = right >= 0 ? Well::full_bits << right : Well::full_bits >> -right;
    return wrapped(right, up) & repeating(in_every_row(kept));
  }

  // This plane, with every cell added that lies under one of its own.
  Plane with_shadow() const {
    const auto shade_word = [](Pair pair) {
      pair |= pair >> Well::width;
      pair |= pair >> 2 * Well::width;
      return pair | pair >> 4 * Well::width;
    };
    Plane shaded;
    Pair from_above{};
    unrolled<Pairs>([&](int down) {
      const int i = Pairs - 1 - down;
      const Pair own = shade_word(pairs[i]);
      const Pair columns = own & Well::full_bits;
      const Pair over = from_above | __builtin_shufflevector(columns, Pair{}, 1, 2);
      shaded.pairs[i] = own | shade_word(over << (bits_per_word - Well::width));
      const Pair all = columns | over;
      from_above = __builtin_shufflevector(all, all, 0, 0);
    });
    return shaded;
  }

 private:
  template <class PairAt>
  static Plane of(const PairAt& pair_at) {
    Plane plane;
    unrolled<Pairs>([&](int i) { plane.pairs[i] = pair_at(i); });
    return plane;
  }

  Pair pair_or_none(int i) const { return i >= 0 && i < Pairs ? pairs[i] : Pair{}; }
  // The neighbour of each word of a pair.
  Pair words_below(int i) const { return __builtin_shufflevector(pair_or_none(i - 1), pairs[i], 1, 2); }
  Pair words_above(int i) const { return __builtin_shufflevector(pairs[i], pair_or_none(i + 1), 1, 2); }
};

}  // namespace quarters::blocks::bot
