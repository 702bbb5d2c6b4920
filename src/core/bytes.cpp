#include "core/bytes.hpp"

#include <stb/stb_image.h>

#include <boost/beast/core/detail/base64.hpp>
#include <boost/beast/zlib/deflate_stream.hpp>
#include <cstring>
#include <memory>

#include "core/error.hpp"
#include "core/format.hpp"

namespace quarters {
namespace {

namespace base64 = boost::beast::detail::base64;
namespace zlib = boost::beast::zlib;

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

std::string packed(std::string_view bytes) {
  const auto size = static_cast<std::uint32_t>(bytes.size());
  zlib::deflate_stream stream;
  std::string out(sizeof size + stream.upper_bound(size), '\0');
  std::memcpy(out.data(), &size, sizeof size);
  zlib::z_params flow{.next_in = bytes.data(),
                      .avail_in = size,
                      .next_out = out.data() + sizeof size,
                      .avail_out = out.size() - sizeof size};
  boost::beast::error_code end_of_stream;
  stream.write(flow, zlib::Flush::finish, end_of_stream);
  out.resize(sizeof size + flow.total_out);
  return out;
}

std::optional<std::string> unpacked(std::string_view bytes, std::size_t limit) {
  std::uint32_t size = 0;
  if (bytes.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, bytes.data(), sizeof size);
  if (size > limit) return std::nullopt;
  // stb reads a little past the stream's end.
  const std::string stream = std::string(bytes.substr(sizeof size)) + std::string(4, '\0');
  std::string plain(size, '\0');
  const int written = stbi_zlib_decode_noheader_buffer(plain.data(), static_cast<int>(size), stream.data(),
                                                       static_cast<int>(stream.size()));
  return written == static_cast<int>(size) ? std::optional(std::move(plain)) : std::nullopt;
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
