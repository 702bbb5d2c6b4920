#include "games/outpost/control/camera.hpp"

namespace quarters::outpost {
namespace {

constexpr std::array<double, 17> zooms{1.5, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 24, 30, 38, 48, 60, 76};
constexpr double furthest_usual_zoom = 24;
// Tiles that may be seen beyond the map's edge.
constexpr double verge = 1.5;

double kept_within(double value, double low, double high) {
  return low <= high ? std::clamp(value, low, high) : (low + high) / 2;
}

}  // namespace

void Camera::resize(const Rect& area, const Rect& clear) {
  area_ = area;
  clear_ = clear;
  look_at(centre_);
}

void Camera::fit(double tiles) {
  units_a_tile_ = std::max(8.0, std::round(area_.width / tiles / 2) * 2);
  look_at(centre_);
}

void Camera::look_at(Vec2 place) {
  const Vec2 low = centre_ - place_at(clear_.top_left()) - Vec2{verge, verge};
  const Vec2 high = map_size_ + centre_ - place_at(clear_.bottom_right()) + Vec2{verge, verge};
  centre_ = {kept_within(place.x, low.x, high.x), kept_within(place.y, low.y, high.y)};
}

void Camera::show(Vec2 place) {
  const bool is_small = std::min(area_.width, area_.height) < 600;
  look_at(is_small ? place + centre_ - place_at(clear_.centre()) : place);
}

void Camera::zoom(int steps, Vec2 point) {
  const Vec2 anchor = place_at(point);
  const auto current =
      static_cast<int>(std::lower_bound(zooms.begin(), zooms.end(), units_a_tile_) - zooms.begin());
  if (steps != 0)
    units_a_tile_ =
        std::max(zooms[std::clamp(current + steps, 0, static_cast<int>(zooms.size()) - 1)], furthest_zoom());
  look_at(centre_ + anchor - place_at(point));
}

void Camera::set_zoom(double units) {
  units_a_tile_ =
      units <= furthest_zoom() ? furthest_zoom() : *std::lower_bound(zooms.begin(), zooms.end() - 1, units);
  look_at(centre_);
}

double Camera::furthest_zoom() const {
  const Vec2 stage = on_stage(map_size_);
  return std::clamp(std::floor(4 * std::min(clear_.width / stage.x, clear_.height / stage.y)) / 4,
                    zooms.front(), furthest_usual_zoom);
}

double Camera::distance() const { return std::max(1.0, furthest_usual_zoom / units_a_tile_); }

Vec2 Camera::place_at(Vec2 point) const {
  return centre_ + off_stage((point - area_.centre()) / units_a_tile_);
}

void Camera::apply(gfx::Canvas& canvas) const {
  // On a whole pixel, so that the land and what stands on it scroll in step.
  canvas.translate(canvas.snapped(point_of({})));
  canvas.scale(units_a_tile_);
}

}  // namespace quarters::outpost
