#include "games/outpost/view/camera.hpp"

namespace quarters::outpost {
namespace {

constexpr std::array<double, 6> zooms{24, 30, 38, 48, 60, 76};
// Tiles that may be seen beyond the map's edge.
constexpr double verge = 1.5;

double kept_within(double value, double low, double high) {
  return low <= high ? std::clamp(value, low, high) : (low + high) / 2;
}

}  // namespace

void Camera::resize(const Rect& area, double covered) {
  area_ = area;
  covered_ = covered;
  look_at(centre_);
}

void Camera::fit(double tiles) {
  units_a_tile_ = std::max(8.0, std::round(area_.width / tiles / 2) * 2);
  look_at(centre_);
}

void Camera::look_at(Vec2 place) {
  const Vec2 inset = sight().size() / 2 - Vec2{verge, verge};
  centre_ = {kept_within(place.x, inset.x, map_size_.x - inset.x + covered_ / units_a_tile_),
             kept_within(place.y, inset.y, map_size_.y - inset.y)};
}

void Camera::zoom(int steps, Vec2 point) {
  const Vec2 anchor = place_at(point);
  const auto current =
      static_cast<int>(std::lower_bound(zooms.begin(), zooms.end(), units_a_tile_) - zooms.begin());
  units_a_tile_ = zooms[std::clamp(current + steps, 0, static_cast<int>(zooms.size()) - 1)];
  look_at(centre_ + anchor - place_at(point));
}

Vec2 Camera::place_at(Vec2 point) const {
  const Vec2 offset = (point - area_.centre()) / units_a_tile_;
  return centre_ + Vec2{offset.x, offset.y / art::foreshortening};
}

void Camera::apply(gfx::Canvas& canvas) const {
  // On a whole pixel, so that the land and what stands on it scroll in step.
  canvas.translate(canvas.snapped(point_of({})));
  canvas.scale(units_a_tile_);
}

}  // namespace quarters::outpost
