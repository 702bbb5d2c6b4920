#pragma once

#include <string>

#include "core/bytes.hpp"

// PNG files, made a chunk at a time. Their checksums are zero, which the decoder does not mind.
namespace quarters::test {

inline std::string big_endian(std::size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

inline std::string png_chunk(const std::string& name, const std::string& data) {
  return big_endian(data.size()) + name + data + big_endian(0);
}

inline std::string deflated(const std::string& bytes) { return packed(bytes).substr(4); }

// Grey, with a bit for each pixel.
inline std::string png_of(std::size_t side, const std::string& deflated_rows) {
  return "\x89PNG\r\n\x1a\n" +
         png_chunk("IHDR", big_endian(side) + big_endian(side) + std::string("\1\0\0\0\0", 5)) +
         png_chunk("IDAT", "\x78\x9c" + deflated_rows + big_endian(0)) + png_chunk("IEND", "");
}

inline std::string black_rows(std::size_t side) { return std::string(((side + 7) / 8 + 1) * side, '\0'); }

inline std::string black_png(std::size_t side) { return png_of(side, deflated(black_rows(side))); }

}  // namespace quarters::test
