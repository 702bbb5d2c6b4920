#include "gfx/image.hpp"

#include <stb/stb_image_write.h>

namespace quarters::gfx {

std::string encode_png(const Image& image) {
  std::string png;
  const auto append = [](void* out, void* bytes, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &png, image.width, image.height, 4, image.pixels.data(), 0);
  return png;
}

}  // namespace quarters::gfx
