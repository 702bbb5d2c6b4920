#include "core/bytes.hpp"

#include <stb/stb_image.h>

#include <boost/beast/core/detail/base64.hpp>
#include <memory>

#include "core/error.hpp"
#include "core/format.hpp"

// stb_image_write has this, and does not declare it.
extern "C" unsigned char* stbi_zlib_compress(unsigned char* data, int size, int* out_size, int quality);

namespace quarters {
namespace {

namespace base64 = boost::beast::detail::base64;

using Allocated = std::unique_ptr<unsigned char, decltype(&std::free)>;

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text(base64::encoded_size(bytes.size()), '=');
  base64::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

std::optional<std::string> from_base64(std::string_view text) {
  std::string letters(text.substr(0, text.find_last_not_of("= \t\r\n") + 1));
  std::erase_if(letters, [](char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
  });
  std::string bytes(base64::decoded_size(letters.size()) + 3, '\0');
  const auto [written, read] = base64::decode(bytes.data(), letters.data(), letters.size());
  if (read != letters.size()) return std::nullopt;
  bytes.resize(written);
  return bytes;
}

std::string deflated(std::string_view bytes) {
  constexpr int effort = 32;
  std::vector<unsigned char> input(bytes.begin(), bytes.end());
  int size = 0;
  const Allocated packed(stbi_zlib_compress(input.data(), static_cast<int>(input.size()), &size, effort),
                         std::free);
  return {packed.get(), packed.get() + size};
}

std::optional<std::string> inflated(std::string_view bytes, std::size_t size) {
  std::string plain(size, '\0');
  const int written = stbi_zlib_decode_buffer(plain.data(), static_cast<int>(size), bytes.data(),
                                              static_cast<int>(bytes.size()));
  return written == static_cast<int>(size) ? std::optional(plain) : std::nullopt;
}

AlphaImage decode_png_alpha(std::string_view png, int longest_side) {
  const auto* data = reinterpret_cast<const unsigned char*>(png.data());
  const auto size = static_cast<int>(png.size());
  AlphaImage image;
  if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) == 0)
    throw InputError("it is not a PNG image");
  if (image.width > longest_side || image.height > longest_side) {
    throw InputError(format("the image is {0} x {1} pixels; it may be at most {2} x {2}", image.width,
                            image.height, longest_side));
  }

  constexpr int grey_and_alpha = 2;
  const Allocated pixels(
      stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, grey_and_alpha), std::free);
  if (!pixels) throw InputError("the PNG image is damaged or cut off");
  for (int i = 0; i < image.width * image.height; ++i)
    image.alpha.push_back(pixels.get()[grey_and_alpha * i + 1]);
  return image;
}

}  // namespace quarters
