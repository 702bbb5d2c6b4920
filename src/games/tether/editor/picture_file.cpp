#include "games/tether/editor/picture_file.hpp"

#include <stb/stb_image.h>

#include "core/bytes.hpp"
#include "core/error_rows.hpp"
#include "core/limits.hpp"

namespace quarters::tether {
namespace {

// Enough for a photograph from a phone.
constexpr std::int64_t most_megapixels = 25;
constexpr int longest_picture_side = 16'384;
// Each scan of a JPEG goes over the whole picture, and each byte of a GIF may stand for thousands of pixels.
constexpr int most_jpeg_scans = 64;
constexpr std::size_t most_gif_bytes = limits::mebibyte;

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }
bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xff\xd8\xff"); }
bool is_gif(std::string_view bytes) { return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a"); }

[[noreturn]] void refuse_as_damaged() { throw InputError(errors::picture_damaged()); }

void check_jpeg(std::string_view bytes) {
  constexpr std::string_view scan("\xff\xda\0", 3);
  int scans = 0;
  for (std::size_t at = bytes.find(scan); at != std::string_view::npos; at = bytes.find(scan, at + 1)) {
    if (++scans > most_jpeg_scans) throw InputError(errors::picture_scans(most_jpeg_scans));
  }
}

void check_gif(std::string_view bytes) {
  if (bytes.size() > most_gif_bytes) throw InputError(errors::picture_gif());
  // stb would leave what is missing blank.
  if (bytes[bytes.find_last_not_of(std::string_view("\0\r\n", 3))] != ';') refuse_as_damaged();
}

// A camera stores its pixels as the sensor lay, and says in a tag which way is up.
int orientation_of(std::string_view jpeg) {
  constexpr std::string_view heading("Exif\0\0", 6);
  constexpr std::size_t orientation_tag = 0x112;
  const std::size_t start = jpeg.substr(0, 1 << 16).find(heading);
  if (start == std::string_view::npos) return 1;
  const std::string_view tiff = jpeg.substr(start + heading.size(), 1 << 16);
  const auto number = [tiff](std::size_t at, std::size_t length) {
    std::size_t value = 0;
    for (std::size_t index = 0; index < length && at + length <= tiff.size(); ++index)
      value =
          value << 8 | static_cast<unsigned char>(tiff[at + (tiff[0] == 'M' ? index : length - 1 - index)]);
    return value;
  };
  const std::size_t table = std::min(number(4, 4), tiff.size());
  for (std::size_t entry = 0; entry < number(table, 2); ++entry) {
    const std::size_t at = table + 2 + 12 * entry;
    if (number(at, 2) == orientation_tag && number(at + 8, 2) - 1 < 8)
      return static_cast<int>(number(at + 8, 2));
  }
  return 1;
}

}  // namespace

PictureFile::PictureFile(std::string_view bytes) : pixels_(nullptr, stbi_image_free) {
  if (!is_png(bytes) && !is_jpeg(bytes) && !is_gif(bytes)) throw InputError(errors::picture_kind());
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(std::min(bytes.size(), limits::replay_bytes));
  if (stbi_info_from_memory(data, length, &stored_.x, &stored_.y, nullptr) == 0 ||
      stored_.x * 1.0 * stored_.y == 0)
    refuse_as_damaged();
  if (std::int64_t{stored_.x} * stored_.y > most_megapixels * 1'000'000) {
    throw InputError(errors::picture_large(stored_.x, stored_.y, most_megapixels));
  }
  if (is_png(bytes)) check_png(bytes, longest_picture_side);
  if (is_gif(bytes)) check_gif(bytes);
  if (is_jpeg(bytes)) {
    check_jpeg(bytes);
    orientation_ = orientation_of(bytes);
  }
  pixels_.reset(stbi_load_from_memory(data, length, &stored_.x, &stored_.y, nullptr, STBI_rgb_alpha));
  if (!pixels_) refuse_as_damaged();
}

std::array<std::uint8_t, 4> PictureFile::at(Cell pixel) const {
  if (is_on_its_side()) std::swap(pixel.x, pixel.y);
  // For each orientation, whether the stored columns and rows run backwards.
  constexpr std::array<Cell, 8> flips{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {0, 1}, {1, 1}, {1, 0}}};
  const Cell flip = flips[static_cast<std::size_t>(orientation_ - 1)];
  const int x = flip.x != 0 ? stored_.x - 1 - pixel.x : pixel.x;
  const int y = flip.y != 0 ? stored_.y - 1 - pixel.y : pixel.y;
  const std::uint8_t* first = pixels_.get() + 4 * (static_cast<std::size_t>(y) * stored_.x + x);
  return {first[0], first[1], first[2], first[3]};
}

}  // namespace quarters::tether
