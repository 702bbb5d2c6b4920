#pragma once

#include <optional>

#include "core/coverage.hpp"

namespace quarters::tether {

// Half the width at which the string is drawn.
inline constexpr double touch_radius = 1.5;

// Which pixels are solid: those that are at least half covered.
class Mask {
 public:
  Mask() = default;
  explicit Mask(const PixelBox& box);

  const PixelBox& box() const { return cover_.box(); }
  bool solid(Cell pixel) const { return cover_.at(pixel) >= 128; }
  // Replaces the part that the patch lies over.
  void paste(const Coverage& patch);

  // The centre of the nearest solid pixel within the radius.
  std::optional<Vec2> nearest_solid(Vec2 point, double radius) const;

  bool touches(Vec2 point) const {
    const Vec2 in_blocks = (point - first_block_) / block_size;
    if (in_blocks.x < 0 || in_blocks.y < 0 || in_blocks.x >= blocks_.x || in_blocks.y >= blocks_.y)
      return false;
    return near_solid_[block_index({static_cast<int>(in_blocks.x), static_cast<int>(in_blocks.y)})] != 0 &&
           nearest_solid(point, touch_radius);
  }

 private:
  static constexpr int block_size = 4;

  std::size_t block_index(Cell block) const {
    return static_cast<std::size_t>(block.y) * blocks_.x + block.x;
  }
  bool any_solid(const PixelBox& area) const;

  Coverage cover_;
  // Whether a point in each block could touch at all. Most cannot, and that is most of a step's work saved.
  std::vector<std::uint8_t> near_solid_;
  Vec2 first_block_;
  Cell blocks_;
};

}  // namespace quarters::tether
