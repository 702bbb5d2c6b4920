#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/json.hpp"

namespace quarters {

std::uint64_t hash_bytes(std::string_view bytes);

// Covers keys and values, so adding a `sparse` field keeps the hashes of everything that leaves it blank.
std::uint64_t hash_fields(const Members& members);

template <class T>
std::uint64_t hash_of(const T& value) {
  return hash_fields([&](Fields& fields) { fields.value(for_writing(value)); });
}

// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace quarters
