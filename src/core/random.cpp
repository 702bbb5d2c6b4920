#include "core/random.hpp"

#include <bit>

#include "core/fields.hpp"

namespace quarters {

Random::Random(std::int64_t seed) {
  // SplitMix64, so that neighbouring seeds start far apart.
  auto counter = static_cast<std::uint64_t>(seed);
  for (std::uint32_t& word : words_) {
    counter += 0x9e3779b97f4a7c15;
    std::uint64_t bits = (counter ^ (counter >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    word = static_cast<std::uint32_t>((bits ^ (bits >> 31)) >> 32);
  }
}

std::uint32_t Random::next() {
  const std::uint32_t result = std::rotl(words_[1] * 5, 7) * 9;
  const std::uint32_t shifted = words_[1] << 9;
  words_[2] ^= words_[0];
  words_[3] ^= words_[1];
  words_[1] ^= words_[2];
  words_[0] ^= words_[3];
  words_[2] ^= shifted;
  words_[3] = std::rotl(words_[3], 11);
  return result;
}

int Random::below(int count) {
  return static_cast<int>((std::uint64_t{next()} * static_cast<std::uint64_t>(count)) >> 32);
}

void Random::describe(Fields& fields) { fields.required("words", words_); }

}  // namespace quarters
