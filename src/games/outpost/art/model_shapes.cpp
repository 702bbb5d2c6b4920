#include "games/outpost/art/model.hpp"
#include "games/outpost/art/noise.hpp"
#include "games/outpost/art/placing.hpp"

// The slender solids of a model, and what is done to the whole of one.
namespace quarters::outpost::art {

Model& Model::petal(Vec3 from, Vec3 tip, double width, const Material& material, Vec3 flat) {
  const Vec3 axis = normalized(tip - from);
  const Vec3 side = normalized(cross(flat, axis));
  const Vec3 ridge = cross(axis, side) * 0.4F;
  std::vector<Loop> loops;
  for (const Ring ring : {Ring{0.3, 0}, Ring{1, 0.35}, Ring{0.8, 0.65}, Ring{0, 1}}) {
    const Vec3 middle = mix(from, tip, ring.z);
    const double out = ring.radius * width;
    loops.push_back({middle + side * out, middle + ridge * out, middle - side * out, middle - ridge * out});
  }
  loft(loops, material);
  return *this;
}

Model& Model::hoop(Vec3 centre, double radius, Vec2 section, const Material& material) {
  return crescent(centre, radius, section, 180, material);
}

Model& Model::crescent(Vec3 centre, double radius, Vec2 section, double reach, const Material& material) {
  const int steps = radius > 0.5 ? 28 : 16;
  std::vector<Loop> loops;
  for (int step = 0; step <= steps; ++step) {
    const double along = 2.0 * step / steps - 1;
    const Vec2 size = section * (reach < 180 ? 1 - along * along : 1);
    Loop& loop = loops.emplace_back();
    for (int i = 0; i < 6; ++i) {
      const Vec2 rim = direction(-60 * i);
      loop.push_back(centre + outwards(reach * along - 90, radius + rim.x * size.x, rim.y * size.y));
    }
  }
  loft(loops, material);
  return *this;
}

Model& Model::plate(Vec3 base, const std::vector<Vec2>& outline, double height, const Material& material) {
  Vec3 middle;
  Loop low;
  for (const Vec2 point : outline) {
    low.push_back(base + Vec3{point.x, point.y, 0});
    middle += low.back() * (1.0F / outline.size());
  }
  const double bevel = std::min(0.03, height / 2);
  Loop high;
  Loop top;
  for (const Vec3 point : low) {
    high.push_back(point + Vec3{0, 0, height - bevel});
    top.push_back(point + normalized(middle - point) * (1.5 * bevel) + Vec3{0, 0, height});
  }
  loft({low, high, top}, material);
  return *this;
}

Model& Model::repeat(int count) {
  Model copy = *this;
  for (int i = 1; i < count; ++i) add(copy.turn(360.0 / count));
  return *this;
}

Model& Model::shatter(double amount) {
  constexpr float shard = 0.24F;
  const auto share = static_cast<float>(amount);
  for (Triangle& triangle : triangles_) {
    // The triangles in one cell of a grid stay together.
    const Vec3 at = (triangle.corners[0] + triangle.corners[1] + triangle.corners[2]) * (1 / (3 * shard));
    const std::array cell{whole_below(at.x), whole_below(at.y), whole_below(at.z)};
    const auto luck = [&](int draw) { return chance(cell[0], cell[1], cell[2] * 3 + draw) - 0.5; };
    const Vec3 from = Vec3{cell[0] + 0.5, cell[1] + 0.5, cell[2] + 0.5} * shard;
    const double throw_by = 0.25 + 0.4 * from.z;
    const Vec3 way{throw_by * luck(0), throw_by * luck(1), (0.08 - from.z) * share};
    const Vec2 tumble = direction(amount * 170 * luck(2));
    const auto tumbled = [&](Vec3 v) {
      return Vec3{v.x, v.y * tumble.x + v.z * tumble.y, v.z * tumble.x - v.y * tumble.y};
    };
    for (Vec3& corner : triangle.corners) {
      corner = from + way * share + tumbled(corner - from) * (1 - 0.2F * share);
      corner.z = std::max(corner.z * (1 - 0.3F * share), 0.0F);
    }
    for (Vec3& normal : triangle.normals) normal = normalized(tumbled(normal) + Vec3{0, 0, 0.9 * share});
  }
  return *this;
}

Model& Model::tint(Light color) {
  for (Triangle& triangle : triangles_) {
    Light& albedo = triangle.material.albedo;
    if (triangle.material.team) continue;
    // Dark paint is lifted a little, or it would take no colour.
    const float brightness = 0.12F + 0.88F * std::max({albedo.x, albedo.y, albedo.z});
    albedo = mix(albedo, color * brightness, 0.8F);
  }
  return *this;
}

}  // namespace quarters::outpost::art
