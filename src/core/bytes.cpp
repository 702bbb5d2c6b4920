#include "core/bytes.hpp"

#include <stb/stb_image.h>

#include <array>
#include <boost/beast/core/detail/base64.hpp>
#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>
#include <cstring>
#include <memory>

#include "core/error_rows.hpp"
#include "core/packer.hpp"

namespace quarters {
namespace {

namespace base64 = boost::beast::detail::base64;
namespace zlib = boost::beast::zlib;

using Allocated = std::unique_ptr<unsigned char, decltype(&std::free)>;

// Hands a deflate stream to `take` in pieces, and returns the stream's length. Nothing if it is damaged,
// holds more than `limit` bytes, or has far more blocks than those need: each takes time, even when it is
// empty.
template <class Take>
std::optional<std::size_t> inflate(std::string_view stream, std::size_t limit, Take take) {
  // The library reads a little past the stream's end.
  const std::string padded = std::string(stream) + std::string(8, '\0');
  zlib::inflate_stream inflater;
  zlib::z_params flow{.next_in = padded.data(), .avail_in = padded.size()};
  std::array<char, 1 << 14> piece{};
  for (std::size_t turns = 0; turns < 64 + flow.total_out / 16 + limit / 1024; ++turns) {
    flow.next_out = piece.data();
    flow.avail_out = piece.size();
    boost::beast::error_code state;
    inflater.write(flow, zlib::Flush::block, state);
    if (flow.total_out > limit) break;
    take(std::string_view(piece.data(), piece.size() - flow.avail_out));
    if (state == zlib::error::end_of_stream) {
      const std::size_t bits_to_spare = flow.data_type % 64;
      const std::size_t length = flow.total_in - bits_to_spare / 8;
      return length <= stream.size() ? std::optional(length) : std::nullopt;
    }
    if (state && (state != zlib::error::need_buffers || flow.avail_in == 0)) break;
  }
  return std::nullopt;
}

std::size_t number_at(std::string_view png, std::size_t place) {
  std::size_t number = 0;
  for (const unsigned char byte : png.substr(place, 4)) number = number << 8 | byte;
  return number;
}

[[noreturn]] void fail_as_damaged() { throw InputError(errors::image_damaged()); }

struct PngParts {
  std::string_view header;
  // Deflated, without zlib's two bytes in front.
  std::string pixels;
};

PngParts parts_of(std::string_view png) {
  constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";
  if (!png.starts_with(signature)) throw InputError(errors::image_not_png());
  png.remove_prefix(signature.size());

  PngParts parts;
  bool is_apples = false;
  // A chunk is its size, its name, its data and a checksum.
  constexpr std::size_t frame = 12;
  while (png.size() < 8 || png.substr(4, 4) != "IEND") {
    if (png.size() < frame || number_at(png, 0) > png.size() - frame) fail_as_damaged();
    const std::string_view name = png.substr(4, 4);
    const std::string_view data = png.substr(8, number_at(png, 0));
    if (name == "IHDR" && parts.header.empty()) parts.header = data;
    if (name == "IDAT") parts.pixels += data;
    is_apples = is_apples || name == "CgBI";
    png.remove_prefix(frame + data.size());
  }
  if (parts.header.size() != 13) fail_as_damaged();
  if (!is_apples) parts.pixels.erase(0, 2);
  return parts;
}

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

struct Packer::Stream {
  zlib::deflate_stream deflater;
  std::uint32_t size = 0;
  std::string out = std::string(sizeof size, '\0');

  void write(std::string_view piece, zlib::Flush flush) {
    size += static_cast<std::uint32_t>(piece.size());
    zlib::z_params flow{.next_in = piece.data(), .avail_in = piece.size()};
    std::array<char, 1 << 14> room{};
    boost::beast::error_code state;
    do {
      flow.next_out = room.data();
      flow.avail_out = room.size();
      deflater.write(flow, flush, state);
      out.append(room.data(), room.size() - flow.avail_out);
    } while (flow.avail_out == 0 && state != zlib::error::end_of_stream);
  }
};

Packer::Packer(Effort effort) : stream_(std::make_unique<Stream>()) {
  if (effort == Effort::quick) stream_->deflater.reset(4, 15, 8, zlib::Strategy::normal);
}

Packer::Packer(Packer&& other) noexcept = default;
Packer& Packer::operator=(Packer&& other) noexcept = default;
Packer::~Packer() = default;

void Packer::add(std::string_view piece) {
  if (!piece.empty()) stream_->write(piece, zlib::Flush::none);
}

std::string Packer::finish() {
  stream_->write("", zlib::Flush::finish);
  std::memcpy(stream_->out.data(), &stream_->size, sizeof stream_->size);
  return std::move(stream_->out);
}

std::string packed(std::string_view bytes) {
  Packer packer;
  packer.add(bytes);
  return packer.finish();
}

std::optional<std::string> unpacked(std::string_view bytes, std::size_t limit) {
  return take_unpacked(bytes, limit);
}

std::optional<std::string> take_unpacked(std::string_view& bytes, std::size_t limit) {
  std::uint32_t size = 0;
  if (bytes.size() < sizeof size) return std::nullopt;
  std::memcpy(&size, bytes.data(), sizeof size);
  if (size > limit) return std::nullopt;
  std::string plain;
  const auto length =
      inflate(bytes.substr(sizeof size), size, [&](std::string_view piece) { plain += piece; });
  if (!length || plain.size() != size) return std::nullopt;
  bytes.remove_prefix(sizeof size + *length);
  return plain;
}

void check_png(std::string_view png, int longest_side) {
  const PngParts parts = parts_of(png);
  const std::size_t width = number_at(parts.header, 0);
  const std::size_t height = number_at(parts.header, 4);
  if (std::max(width, height) > static_cast<std::size_t>(longest_side)) {
    throw InputError(errors::image_too_large(width, height, longest_side));
  }

  // stb would inflate all that there is, whatever the header says.
  constexpr std::array<std::size_t, 8> channels_by_type{1, 0, 3, 1, 2, 0, 4, 0};
  const std::size_t bits = std::min<std::size_t>(static_cast<unsigned char>(parts.header[8]), 16) *
                           channels_by_type[parts.header[9] & 7];
  // Each row has a byte in front, interlacing makes more rows, and some programs leave a few bytes over.
  const std::size_t needed = (width * bits / 8 + 8) * height + 4096;
  if (!inflate(parts.pixels, needed, [](std::string_view /*piece*/) {})) fail_as_damaged();
}

AlphaImage decode_png_alpha(std::string_view png, int longest_side) {
  check_png(png, longest_side);
  const auto* data = reinterpret_cast<const unsigned char*>(png.data());
  const auto size = static_cast<int>(png.size());
  AlphaImage image;
  constexpr int grey_and_alpha = 2;
  const Allocated pixels(
      stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, grey_and_alpha), std::free);
  if (!pixels) fail_as_damaged();
  image.alpha.resize(static_cast<std::size_t>(image.width) * image.height);
  for (std::size_t i = 0; i < image.alpha.size(); ++i) image.alpha[i] = pixels.get()[grey_and_alpha * i + 1];
  return image;
}

}  // namespace quarters
