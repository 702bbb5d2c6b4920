#include "games/outpost/sim/movement/sieve.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace quarters::outpost {
namespace {

using Lanes = Sieve::Lanes;
using WrappingLanes = Sieve::WrappingLanes;

enum Figure : std::uint8_t { xs, ys, ways_x, ways_y, girths, flocks, figure_count };

// Lengths are in thirty-seconds of a tile.
constexpr double grains_a_tile = 32;

std::int16_t in_grains(double tiles) {
  return static_cast<std::int16_t>(static_cast<int>(tiles * grains_a_tile));
}

// For each set of lanes, a bit for each: their numbers, and how many they are.
struct LaneSets {
  std::array<std::array<std::uint16_t, Sieve::lanes>, 256> numbers{};
  std::array<std::uint8_t, 256> counts{};
};

constexpr LaneSets lane_sets = [] {
  LaneSets sets;
  for (unsigned set = 0; set < 256; ++set) {
    for (std::uint16_t lane = 0; lane < Sieve::lanes; ++lane) {
      if ((set >> lane & 1) != 0) sets.numbers[set][sets.counts[set]++] = lane;
    }
  }
  return sets;
}();

template <class Vector>
Vector lanes_at(const void* first) {
  Vector lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

// For one that is far off it may wrap round, which at worst lets that one through.
WrappingLanes squared_gaps(const std::int16_t* others, WrappingLanes own) {
  const WrappingLanes gaps = lanes_at<WrappingLanes>(others) - own;
  return gaps * gaps;
}

unsigned set_of(Lanes are_in) {
#ifdef __wasm_simd128__
  return __builtin_wasm_bitmask_i16x8(are_in);
#elif defined(__SSE2__)
  return static_cast<unsigned>(__builtin_ia32_pmovmskb128(__builtin_ia32_packsswb128(are_in, Lanes{})));
#else
  using LaneBytes = std::int8_t __attribute__((vector_size(Sieve::lanes)));
  const auto bytes = __builtin_bit_cast(std::uint64_t, __builtin_convertvector(are_in, LaneBytes));
  // The product adds all the bytes up in the highest.
  return static_cast<unsigned>((bytes & 0x8040201008040201) * 0x0101010101010101 >> 56);
#endif
}

}  // namespace

void Sieve::resize(std::size_t count) {
  pitch_ = count + lanes;
  figures_.resize(figure_count * pitch_);
}

void Sieve::set(std::size_t index, Vec2 place, Vec2 way, double girth, int flock) {
  const auto figure = [&](Figure which) -> std::int16_t& { return figures_[which * pitch_ + index]; };
  figure(xs) = in_grains(place.x);
  figure(ys) = in_grains(place.y);
  figure(ways_x) = in_grains(way.x);
  figure(ways_y) = in_grains(way.y);
  // Rounding takes up to a grain off each girth, and adds up to one and a half to a distance.
  figure(girths) = in_grains(girth + 2 / grains_a_tile);
  figure(flocks) = static_cast<std::int16_t>(flock);
}

Sieve::Search Sieve::search_round(std::size_t index, double sight, bool minds_flock) const {
  constexpr std::int16_t no_flock = -1;
  const auto own = [&](Figure which) { return Lanes{} + figures_[which * pitch_ + index]; };
  return {.figures = figures_.data(),
          .pitch = pitch_,
          .x = __builtin_bit_cast(WrappingLanes, own(xs)),
          .y = __builtin_bit_cast(WrappingLanes, own(ys)),
          .index = WrappingLanes{} + static_cast<Index>(index),
          .way_x = own(ways_x),
          .way_y = own(ways_y),
          .girth = own(girths),
          .flock = minds_flock ? own(flocks) : Lanes{} + no_flock,
          .sight = Lanes{} + in_grains(sight + 3 / grains_a_tile)};
}

std::size_t Sieve::Search::sift(unsigned first, unsigned end, Index* found) const {
  // Ways are against each other at a cosine of -0.3, and their rough product is off by less than 0.1.
  constexpr auto least_agreement = static_cast<std::int16_t>(-0.2 * grains_a_tile * grains_a_tile);
  constexpr WrappingLanes lane_numbers{0, 1, 2, 3, 4, 5, 6, 7};
  std::size_t count = 0;
  for (unsigned at = first; at < end; at += lanes) {
    const auto figure = [&](Figure which) { return figures + which * pitch + at; };
    const Lanes agreement = lanes_at<Lanes>(figure(ways_x)) * way_x + lanes_at<Lanes>(figure(ways_y)) * way_y;
    const Lanes go_together = (lanes_at<Lanes>(figure(flocks)) == flock) & (agreement > least_agreement);
    const Lanes reach = (go_together & (lanes_at<Lanes>(figure(girths)) + girth)) | (~go_together & sight);
    const auto apart = __builtin_bit_cast(Lanes, squared_gaps(figure(xs), x) + squared_gaps(figure(ys), y));
    const WrappingLanes firsts = WrappingLanes{} + static_cast<Index>(at);
    const Lanes are_near = (apart < reach * reach) & (firsts + lane_numbers != index);
    const unsigned set = set_of(are_near) & (end - at < lanes ? (1U << (end - at)) - 1 : 0xff);
    if (set == 0) continue;
    const WrappingLanes chosen = firsts + lanes_at<WrappingLanes>(&lane_sets.numbers[set]);
    std::memcpy(found + count, &chosen, sizeof chosen);
    count += lane_sets.counts[set];
  }
  return count;
}

}  // namespace quarters::outpost
