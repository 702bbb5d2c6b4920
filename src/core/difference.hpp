#pragma once

#include <algorithm>
#include <cstddef>

namespace quarters {

// The one stretch in which two lists differ: what is left when the items that both begin and end with are set
// aside.
struct Difference {
  std::size_t first = 0;
  std::size_t removed = 0;
  std::size_t inserted = 0;
};

template <class List>
Difference difference_of(const List& before, const List& after) {
  const std::size_t shorter = std::min(before.size(), after.size());
  std::size_t head = 0;
  while (head < shorter && before[head] == after[head]) ++head;
  std::size_t tail = 0;
  while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;
  return {head, before.size() - head - tail, after.size() - head - tail};
}

}  // namespace quarters
