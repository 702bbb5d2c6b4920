#include "games/outpost/art/model.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/noise.hpp"

namespace quarters::outpost::art {
namespace {

// Flat faces look due south, east and so on.
Vec3 spoke(int index, int sides) {
  const auto angle = static_cast<float>((index + 0.5) * 2 * pi / sides);
  return {std::cos(angle), std::sin(angle), 0};
}

std::vector<Vec3> clipped_rectangle(Vec3 centre, double x, double y, double clip) {
  std::vector<Vec3> loop{{x, y - clip, 0},  {x - clip, y, 0},  {clip - x, y, 0},  {-x, y - clip, 0},
                         {-x, clip - y, 0}, {clip - x, -y, 0}, {x - clip, -y, 0}, {x, clip - y, 0}};
  for (Vec3& point : loop) point += centre;
  return loop;
}

}  // namespace

void Model::face(Vec3 a, Vec3 b, Vec3 c, const Material& material) {
  const Vec3 area = cross(b - a, c - a);
  if (dot(area, area) < 1e-14F) return;
  const Vec3 normal = normalized(area);
  triangles_.push_back({{a, b, c}, {normal, normal, normal}, material});
}

void Model::loft(const std::vector<Loop>& loops, const Material& material) {
  const std::size_t count = loops.front().size();
  if (triangles_.empty()) triangles_.reserve(2 * count * loops.size());
  for (std::size_t level = 1; level < loops.size(); ++level) {
    const Loop& low = loops[level - 1];
    const Loop& high = loops[level];
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t next = (i + 1) % count;
      face(low[i], low[next], high[next], material);
      face(low[i], high[next], high[i], material);
    }
  }
  for (std::size_t i = 2; i < count; ++i) {
    face(loops.back()[0], loops.back()[i - 1], loops.back()[i], material);
    face(loops.front()[0], loops.front()[i], loops.front()[i - 1], material);
  }
}

Model& Model::box(Vec3 base, Vec3 size, const Material& material, double bevel, double inset) {
  const auto edge = std::min<double>({bevel, size.x * 0.45, size.y * 0.45, size.z * 0.9});
  const double x = size.x / 2;
  const double y = size.y / 2;
  loft({clipped_rectangle(base, x, y, edge),
        clipped_rectangle(base + Vec3{0, 0, size.z - edge}, x - inset, y - inset, edge),
        clipped_rectangle(base + Vec3{0, 0, size.z}, x - inset - edge, y - inset - edge, edge * 0.4)},
       material);
  return *this;
}

Model& Model::lathe(Vec3 base, const std::vector<Ring>& outline, const Material& material, int sides) {
  Loop spokes;
  for (int i = 0; i < sides; ++i) spokes.push_back(spoke(i, sides));
  std::vector<Loop> loops;
  for (const Ring& ring : outline) {
    Loop& loop = loops.emplace_back();
    for (const Vec3 out : spokes) loop.push_back(base + out * ring.radius + Vec3{0, 0, ring.z});
  }
  const std::size_t first = triangles_.size();
  loft(loops, material);
  if (sides <= 8) return *this;

  for (std::size_t i = first; i < triangles_.size(); ++i) {
    Triangle& triangle = triangles_[i];
    const Vec3 flat = triangle.normals[0];
    for (int corner = 0; corner < 3; ++corner) {
      const Vec3 out = normalized((triangle.corners[corner] - base) * Vec3{1, 1, 0});
      triangle.normals[corner] = normalized(out * dot(out, flat) + Vec3{0, 0, flat.z});
    }
  }
  return *this;
}

Model& Model::cylinder(Vec3 base, double radius, double height, const Material& material, int sides) {
  const double edge = std::min({0.025, radius / 4, height / 2});
  return lathe(base, {{radius, 0}, {radius, height - edge}, {radius - edge, height}}, material, sides);
}

Model& Model::ellipsoid(Vec3 centre, Vec3 radii, const Material& material) {
  const float largest = std::max({radii.x, radii.y, radii.z});
  const int bands = largest < 0.08F ? 3 : 4 + static_cast<int>(std::min(largest, 0.6F) * 12);
  std::vector<Ring> outline;
  for (int band = 0; band <= bands; ++band) {
    const Vec2 point = direction(band * 180.0 / bands - 90);
    outline.push_back({point.x, point.y});
  }
  const std::size_t first = triangles_.size();
  lathe({}, outline, material, bands * 2);
  const Vec3 inverse{1 / radii.x, 1 / radii.y, 1 / radii.z};
  for (std::size_t i = first; i < triangles_.size(); ++i) {
    for (int corner = 0; corner < 3; ++corner) {
      Vec3& point = triangles_[i].corners[corner];
      triangles_[i].normals[corner] = normalized(point * inverse);
      point = centre + point * radii;
    }
  }
  return *this;
}

Model& Model::sphere(Vec3 centre, double radius, const Material& material) {
  return ellipsoid(centre, {radius, radius, radius}, material);
}

Model& Model::lathe_along(Vec3 from, Vec3 to, const std::vector<Ring>& outline, const Material& material,
                          int sides) {
  const Vec3 axis = normalized(to - from);
  const Vec3 side = normalized(cross(axis, std::abs(axis.y) < 0.9F ? Vec3{0.3, 1, 0} : Vec3{1, 0, 0}));
  return add(Model().lathe({}, outline, material, sides).orient(side, cross(axis, side), axis).move(from));
}

Model& Model::cone(Vec3 from, Vec3 to, double from_radius, double to_radius, const Material& material) {
  const int sides = from_radius > 0.15 ? 20 : 9;
  return lathe_along(from, to, {{from_radius, 0}, {to_radius, length(to - from)}}, material, sides);
}

Model& Model::rod(Vec3 from, Vec3 to, double radius, const Material& material) {
  return cone(from, to, radius, radius, material);
}

Model& Model::capsule(Vec3 from, Vec3 to, double radius, const Material& material) {
  return rod(from, to, radius, material).sphere(from, radius, material).sphere(to, radius, material);
}

Model& Model::crystal(Vec3 from, Vec3 tip, double radius, const Material& material) {
  const double span = length(tip - from);
  const double shoulder = std::max(span * 0.55, span - radius * 1.7);
  return lathe_along(from, tip, {{radius * 0.65, 0}, {radius, shoulder}, {0, span}}, material, 5);
}

Model& Model::boulder(Vec3 base, Vec3 size, const Material& material, int seed) {
  constexpr int sides = 7;
  std::vector<Loop> loops;
  for (const Ring ring : {Ring{0.46, 0}, Ring{0.5, 0.4}, Ring{0.3, 0.9}, Ring{0, 1}}) {
    const int level = static_cast<int>(loops.size());
    Loop& loop = loops.emplace_back();
    for (int i = 0; i < sides; ++i) {
      const double reach = ring.radius * (0.75 + 0.4 * chance(i, level, seed));
      const double z = ring.z * (1 + ring.radius * (chance(i, level, seed + 99) - 0.5));
      loop.push_back(base + (spoke(i + seed, sides) * reach + Vec3{0, 0, z}) * size);
    }
  }
  loft(loops, material);
  return *this;
}

Model& Model::add(const Model& part) {
  triangles_.insert(triangles_.end(), part.triangles_.begin(), part.triangles_.end());
  return *this;
}

Model& Model::add(const Triangle& triangle) {
  triangles_.push_back(triangle);
  return *this;
}

Model& Model::move(Vec3 by) {
  for (Triangle& triangle : triangles_) {
    for (Vec3& corner : triangle.corners) corner += by;
  }
  return *this;
}

Model& Model::scale(double factor) {
  for (Triangle& triangle : triangles_) {
    for (Vec3& corner : triangle.corners) corner = corner * factor;
  }
  return *this;
}

Model& Model::stretch(Vec3 factors) {
  const Vec3 inverse{1 / factors.x, 1 / factors.y, 1 / factors.z};
  for (Triangle& triangle : triangles_) {
    for (Vec3& corner : triangle.corners) corner = corner * factors;
    for (Vec3& normal : triangle.normals) normal = normalized(normal * inverse);
  }
  return *this;
}

Model& Model::orient(Vec3 x, Vec3 y, Vec3 z) {
  for (Triangle& triangle : triangles_) {
    for (Vec3& v : triangle.corners) v = x * v.x + y * v.y + z * v.z;
    for (Vec3& v : triangle.normals) v = x * v.x + y * v.y + z * v.z;
  }
  return *this;
}

Model& Model::turn(double degrees) {
  const Vec2 by = direction(degrees);
  return orient({by.x, by.y, 0}, {-by.y, by.x, 0}, {0, 0, 1});
}

Model& Model::pitch(double degrees) {
  const Vec2 by = direction(degrees);
  return orient({1, 0, 0}, {0, by.x, -by.y}, {0, by.y, by.x});
}

Model& Model::roll(double degrees) {
  const Vec2 by = direction(degrees);
  return orient({by.x, 0, -by.y}, {0, 1, 0}, {by.y, 0, by.x});
}

Model& Model::mirror() { return add(Model(*this).orient({-1, 0, 0}, {0, 1, 0}, {0, 0, 1})); }

Model& Model::cut(double height, const Material& cover) {
  // Pressing the upper faces flat closes the cut without working out its outline.
  const auto level = static_cast<float>(height);
  for (Triangle& triangle : triangles_) {
    bool above = true;
    for (Vec3& corner : triangle.corners) {
      above = above && corner.z > level;
      corner.z = std::min(corner.z, level);
    }
    if (!above) continue;
    triangle.normals.fill({0, 0, 1});
    triangle.material = {mix(cover.albedo, triangle.material.albedo, 0.3F), cover.gloss, cover.pattern};
  }
  return *this;
}

Model& Model::scorch(double amount) {
  for (Triangle& triangle : triangles_) {
    Material& material = triangle.material;
    const Light burnt = material.team ? Light{0.05, 0.05, 0.05} : light_of(0x37303a);
    const auto share = static_cast<float>(material.glow > 0 && !material.team ? 1 : amount);
    material = {mix(material.albedo, burnt, share), material.gloss * (1 - share), Pattern::mottled, 0,
                material.team};
  }
  return *this;
}

}  // namespace quarters::outpost::art
