#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "core/geometry.hpp"

namespace quarters::tether {

// A PNG, a JPEG or the first frame of a GIF, the way up that a viewer shows it.
class PictureFile {
 public:
  // Throws an InputError if it is none of them, is damaged, or would take too much work.
  explicit PictureFile(std::string_view bytes);

  Cell size() const { return is_on_its_side() ? Cell{stored_.y, stored_.x} : stored_; }
  // Red, green, blue and opacity.
  std::array<std::uint8_t, 4> at(Cell pixel) const;

 private:
  bool is_on_its_side() const { return orientation_ > 4; }

  std::unique_ptr<std::uint8_t, void (*)(void*)> pixels_;
  Cell stored_;
  // From 1 to 8, as in Exif.
  int orientation_ = 1;
};

}  // namespace quarters::tether
