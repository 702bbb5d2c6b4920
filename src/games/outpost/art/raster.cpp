#include "games/outpost/art/raster.hpp"

namespace quarters::outpost::art {

Raster::Raster(const Model& model, Vec3 seen_from, double scale, int samples_across, int margin)
    : across_(samples_across),
      slant_(seen_from.x / seen_from.z, seen_from.y / seen_from.z, 0),
      samples_a_tile_(scale * samples_across, scale * samples_across * foreshortening, 1) {
  Vec3 low;
  Vec3 high;
  for (const Triangle& triangle : model.triangles()) {
    for (const Vec3 corner : triangle.corners) {
      const Vec3 point = placed(corner);
      low = {std::min(low.x, point.x), std::min(low.y, point.y), 0};
      high = {std::max(high.x, point.x), std::max(high.y, point.y), 0};
    }
  }
  const auto pixels = [&](float samples) { return ceil_to_int(samples / samples_across) + margin; };
  origin_ = {pixels(-low.x), pixels(-low.y)};
  samples_ = {(origin_.x + pixels(high.x)) * samples_across, (origin_.y + pixels(high.y)) * samples_across};

  int index = 0;
  for (const Triangle& triangle : model.triangles()) {
    const auto faces_us = [&](int corner) { return dot(triangle.normals[corner], seen_from) > 0; };
    if (faces_us(0) || faces_us(1) || faces_us(2)) fill(triangle, index);
    ++index;
  }
}

Vec3 Raster::placed(Vec3 point) const {
  return (point - slant_ * point.z) * samples_a_tile_ + Vec3(origin_.x, origin_.y, 0) * across_;
}

Vec3 Raster::point_at(int x, int y) const {
  const float z = at(x, y).z;
  return Vec3{(x + 0.5F - origin_.x * across_) / samples_a_tile_.x,
              (y + 0.5F - origin_.y * across_) / samples_a_tile_.y, z} +
         slant_ * z;
}

Vec3 Raster::normal_at(const Triangle& triangle, int x, int y) const {
  if (dot(triangle.normals[0], triangle.normals[1] + triangle.normals[2]) > 1.9999F)
    return triangle.normals[0];
  const Vec3 here{x + 0.5F, y + 0.5F, 0};
  const Vec3 a = placed(triangle.corners[0]) - here;
  const Vec3 b = placed(triangle.corners[1]) - here;
  const Vec3 c = placed(triangle.corners[2]) - here;
  return normalized(triangle.normals[0] * std::abs(cross(b, c).z) +
                    triangle.normals[1] * std::abs(cross(c, a).z) +
                    triangle.normals[2] * std::abs(cross(a, b).z));
}

float Raster::exposure(Vec3 point) const {
  const Vec3 place = placed(point);
  const int x = std::clamp(static_cast<int>(place.x), 2, samples_.width - 3);
  const int y = std::clamp(static_cast<int>(place.y), 2, samples_.height - 3);
  int clear = 0;
  for (const Cell tap : {Cell{0, 0}, Cell{-1, -1}, Cell{1, -1}, Cell{1, 1}, Cell{-1, 1}}) {
    clear += static_cast<int>(at(x + tap.x, y + tap.y).z <= point.z);
  }
  return static_cast<float>(clear) / 5;
}

void Raster::fill(const Triangle& triangle, int index) {
  Vec3 top = placed(triangle.corners[0]);
  Vec3 middle = placed(triangle.corners[1]);
  Vec3 bottom = placed(triangle.corners[2]);
  if (middle.y < top.y) std::swap(top, middle);
  if (bottom.y < top.y) std::swap(top, bottom);
  if (bottom.y < middle.y) std::swap(middle, bottom);

  const auto first_after = [](float edge) { return whole_below(edge + 0.5F); };
  const int first_row = first_after(top.y);
  const int end_row = first_after(bottom.y);
  if (first_row == end_row) return;
  const auto step_along = [](Vec3 from, Vec3 to) {
    return (to - from) * (1 / std::max(to.y - from.y, 1e-6F));
  };
  const Vec3 long_step = step_along(top, bottom);
  const Vec3 upper_step = step_along(top, middle);
  const Vec3 lower_step = step_along(middle, bottom);
  for (int y = first_row; y < end_row; ++y) {
    const float row = y + 0.5F;
    Vec3 left = top + long_step * (row - top.y);
    Vec3 right = row <= middle.y ? top + upper_step * (row - top.y) : middle + lower_step * (row - middle.y);
    if (right.x < left.x) std::swap(left, right);
    const int start = first_after(left.x);
    const int end = first_after(right.x);
    if (start == end) continue;
    const float slope = (right.z - left.z) / std::max(right.x - left.x, 1e-6F);
    float z = left.z + slope * (start + 0.5F - left.x);
    Sample* samples = &samples_.at(0, y);
    for (int x = start; x < end; ++x, z += slope) {
      if (z >= samples[x].z) samples[x] = {z, index};
    }
  }
}

}  // namespace quarters::outpost::art
