#pragma once

#include <stb/stb_image_write.h>

#include <string>

#include "gfx/image.hpp"

namespace quarters::test {

inline std::string jpeg_of(const gfx::Image& image) {
  std::string jpeg;
  const auto append = [](void* out, void* bytes, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
  };
  stbi_write_jpg_to_func(append, &jpeg, image.width, image.height, 4, image.pixels.data(), 60);
  return jpeg;
}

// Black on white, with the table cleared before each pixel so that every code is a byte.
inline std::string gif_of(const gfx::Image& image) {
  using namespace std::string_literals;
  const std::string size{static_cast<char>(image.width), 0, static_cast<char>(image.height), 0};
  std::string gif = "GIF89a" + size + "\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0"s + size + "\0\x07"s;
  for (const gfx::Color pixel : image.pixels) gif += "\x02\x80"s + (pixel == gfx::black ? '\0' : '\1');
  return gif + "\x01\x81\0;"s;
}

}  // namespace quarters::test
