#include "boards/referee/trail.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/hash.hpp"

namespace quarters::boards {
namespace {

// Two runs have one pair of openings to agree in, but thousands of pairs of other stretches.
constexpr int bits_of_an_opening = 48;
constexpr int bits_of_a_stretch = 64;

// Of the timed stretches, and again of the untimed.
constexpr std::size_t most_kept = 10;
constexpr std::size_t most_sought = 200;

template <class Number>
std::uint64_t hash_of_numbers(std::span<const Number> numbers) {
  return hash_bytes({reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()});
}

std::uint64_t hash_of_pair(std::uint64_t first, std::uint64_t second) {
  return hash_of_numbers<std::uint64_t>(std::array{first, second});
}

// The lowest hash of a part of a run is among the lowest of any other run that holds its stretch.
void pick(std::vector<std::uint64_t> stretches, Fingerprints& prints) {
  const std::size_t parts = std::min(most_kept, stretches.size());
  for (std::size_t part = 0; part < parts; ++part) {
    const std::size_t first = part * stretches.size() / parts;
    const auto within = std::span(stretches).subspan(first, (part + 1) * stretches.size() / parts - first);
    prints.kept.push_back(hash_text(*std::min_element(within.begin(), within.end())));
  }
  std::sort(stretches.begin(), stretches.end());
  stretches.resize(std::min(most_sought, stretches.size()));
  for (const std::uint64_t stretch : stretches) prints.sought.push_back(hash_text(stretch));
}

}  // namespace

void Trail::add(std::initializer_list<std::int64_t> place, int delay, Bits bits) {
  untimed_.hashes.push_back(hash_of_numbers<std::int64_t>(place));
  untimed_.bits.push_back(bits.place);
  timed_.hashes.push_back(hash_of_pair(untimed_.hashes.back(), static_cast<std::uint64_t>(delay)));
  timed_.bits.push_back(bits.place + bits.timing);
}

std::vector<std::uint64_t> Trail::Moves::stretches(int least_bits, std::uint64_t course) const {
  std::vector<std::uint64_t> found;
  int held = 0;
  for (std::size_t first = 0, end = 0; first < hashes.size(); held -= bits[first++]) {
    while (held < least_bits && end < hashes.size()) held += bits[end++];
    if (held < least_bits) break;
    if (bits[first] > 0)
      found.push_back(hash_of_pair(course, hash_of_numbers(std::span(hashes).subspan(first, end - first))));
  }
  return found;
}

Fingerprints Trail::fingerprints(const std::string& course) const {
  Fingerprints prints;
  const std::uint64_t on = hash_bytes(course);
  if (const auto openings = timed_.stretches(bits_of_an_opening, on); !openings.empty())
    prints.kept.push_back(hash_text(openings.front()));
  pick(timed_.stretches(bits_of_a_stretch, on), prints);
  pick(untimed_.stretches(bits_of_a_stretch, on), prints);
  return prints;
}

}  // namespace quarters::boards
