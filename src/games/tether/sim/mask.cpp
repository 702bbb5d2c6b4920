#include "games/tether/sim/mask.hpp"

namespace quarters::tether {

Mask::Mask(const PixelBox& box)
    : cover_(box),
      first_block_(corner_of({box.x - block_size, box.y - block_size})),
      blocks_{box.width / block_size + 3, box.height / block_size + 3} {
  near_solid_.resize(static_cast<std::size_t>(blocks_.x) * blocks_.y);
}

bool Mask::any_solid(const PixelBox& area) const {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) {
      if (solid({x, y})) return true;
    }
  }
  return false;
}

void Mask::paste(const Coverage& patch) {
  const PixelBox area = patch.box().intersection(box());
  if (area.empty()) return;
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) cover_[{x, y}] = patch[{x, y}];
  }

  const int margin = ceil_to_int(touch_radius);
  const Rect reached = area.area().grown(margin).moved(-first_block_);
  const PixelBox blocks =
      PixelBox::covering(Rect::between(reached.top_left() / block_size, reached.bottom_right() / block_size));
  const Cell origin = cell_at(first_block_);
  const int side = block_size + 2 * margin;
  for (int y = blocks.y; y < blocks.y + blocks.height; ++y) {
    for (int x = blocks.x; x < blocks.x + blocks.width; ++x) {
      const PixelBox near{origin.x + x * block_size - margin, origin.y + y * block_size - margin, side, side};
      near_solid_[block_index({x, y})] = any_solid(near) ? 1 : 0;
    }
  }
}

std::optional<Vec2> Mask::nearest_solid(Vec2 point, double radius) const {
  std::optional<Vec2> nearest;
  double least = radius * radius;
  const Cell last = cell_at(point + Vec2{radius - 0.5, radius - 0.5});
  for (int y = ceil_to_int(point.y - radius - 0.5); y <= last.y; ++y) {
    for (int x = ceil_to_int(point.x - radius - 0.5); x <= last.x; ++x) {
      if (!solid({x, y})) continue;
      const double apart = length_squared(centre_of({x, y}) - point);
      if (apart > least) continue;
      least = apart;
      nearest = centre_of({x, y});
    }
  }
  return nearest;
}

}  // namespace quarters::tether
