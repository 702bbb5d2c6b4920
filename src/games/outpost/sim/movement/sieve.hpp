#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"

namespace quarters::outpost {

// Rough copies of the bodies, which pick out a body's neighbours eight at a time. It may let through one that
// does not matter, and never holds back one that does.
class Sieve {
 public:
  static constexpr int lanes = 8;
  using Index = std::uint16_t;
  // 128 bits, which every processor has, and WebAssembly too. The unsigned kind may wrap round.
  using Lanes = std::int16_t __attribute__((vector_size(2 * lanes)));
  using WrappingLanes = std::uint16_t __attribute__((vector_size(2 * lanes)));

  // One body's figures, in every lane.
  struct Search {
    // Writes the indices from `first` up to `end` that get through, and returns how many. There must be room
    // for `lanes` more than that.
    std::size_t sift(unsigned first, unsigned end, Index* found) const;

    const std::int16_t* figures;
    std::size_t pitch;
    WrappingLanes x, y, index;
    Lanes way_x, way_y, girth, flock, sight;
  };

  void resize(std::size_t count);
  // `way` is no longer than 1. Two of one flock whose ways are not against each other matter to each other
  // only within the sum of their girths.
  void set(std::size_t index, Vec2 place, Vec2 way, double girth, int flock);
  // For the others within `sight`, which is at most 3 tiles. With `minds_flock`, only for those that matter.
  Search search_round(std::size_t index, double sight, bool minds_flock) const;

 private:
  // Each figure of all the bodies lies together, with room for a last load to run on.
  std::vector<std::int16_t> figures_;
  std::size_t pitch_ = 0;
};

}  // namespace quarters::outpost
