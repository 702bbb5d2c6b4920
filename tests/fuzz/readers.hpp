#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quarters::test {

// One of our readers, with a little use of what it has read. Whatever the bytes, it may only throw an
// InputError.
struct Reader {
  std::string_view name;
  void (*read)(std::string_view bytes) = nullptr;
  // Sound inputs, for a fuzzer to start from.
  std::vector<std::string> (*samples)() = nullptr;
};

std::span<const Reader> readers();

}  // namespace quarters::test
