#pragma once

#include <string>
#include <utility>

#include "core/random.hpp"
#include "games/blocks/sim/piece.hpp"

namespace quarters::blocks {

// The seven letters in any order.
inline std::string shuffled_bag(Random& random) {
  std::string bag(kind_letters);
  for (std::size_t size = bag.size(); size > 1; --size)
    std::swap(bag[size - 1], bag[static_cast<std::size_t>(random.below(static_cast<int>(size)))]);
  return bag;
}

}  // namespace quarters::blocks
