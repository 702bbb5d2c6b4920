#include "games/outpost/art/bloom/flesh.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/noise.hpp"

namespace quarters::outpost::art::bloom {
namespace {

// Successive turns by this many degrees spread evenly round a circle, however many there are.
constexpr double golden_turn = 137.5;

std::vector<Ring> with_corners_cut(const std::vector<Ring>& outline) {
  std::vector<Ring> rounder{outline.front()};
  for (std::size_t i = 1; i < outline.size(); ++i) {
    const Ring a = outline[i - 1];
    const Ring b = outline[i];
    for (const double share : {0.27, 0.73})
      rounder.push_back({mix(a.radius, b.radius, share), mix(a.z, b.z, share)});
  }
  rounder.erase(rounder.begin() + 1);
  rounder.back() = outline.back();
  return rounder;
}

}  // namespace

Vec3 around(double degrees, double radius, double z) {
  const Vec2 way = direction(degrees) * radius;
  return {way.x, way.y, z};
}

void Flesh::skin(std::span<const Vec3> points, int sides, const Material& material) {
  const int count = static_cast<int>(points.size());
  const auto beside = [sides](int i, int step) { return i - i % sides + (i + sides + step) % sides; };
  std::vector<Vec3> normals(points.size());
  for (int i = 0; i < count; ++i) {
    const int before = i < sides ? i : i - sides;
    const int after = i + sides < count ? i + sides : i;
    // A loop may have shrunk to a point, so its neighbours help to say which way it runs.
    Vec3 across;
    for (const int loop : {before, i, after}) across += points[beside(loop, 1)] - points[beside(loop, -1)];
    normals[i] = normalized(cross(across, points[after] - points[before]));
  }
  const auto join = [&](int a, int b, int c) {
    add(Triangle{{points[a], points[b], points[c]}, {normals[a], normals[b], normals[c]}, material});
  };
  for (int i = 0; i + sides < count; ++i) {
    join(i, beside(i, 1), beside(i, 1) + sides);
    join(i, beside(i, 1) + sides, i + sides);
  }
}

Flesh& Flesh::stem(const Curve& curve, Girth girth, const Material& material, float flat) {
  const float widest = std::max(girth.first, girth.middle);
  const int sides = widest < 0.06F ? 4 : widest < 0.16F ? 6 : 10;
  const int steps = sides == 4 ? 4 : sides == 6 ? 6 : 8;
  const float pull = 2 * girth.middle - (girth.first + girth.last) / 2;
  Vec3 side = cross(curve.to - curve.from + (curve.via - curve.from) * 0.1F, {0.001, 0.002, 1});
  std::vector<Vec3> points;
  for (int step = 0; step <= steps; ++step) {
    const float along = static_cast<float>(step) / steps;
    const Vec3 axis = normalized(mix(curve.via - curve.from, curve.to - curve.via, along));
    side = normalized(side - axis * dot(side, axis));
    const Vec3 other = cross(axis, side) * flat;
    const auto radius =
        static_cast<float>(mix(mix(girth.first, pull, along), mix(pull, girth.last, along), along));
    for (int i = 0; i < sides; ++i) {
      const auto angle = static_cast<float>(2 * pi * i / sides);
      points.push_back(curve.at(along) + (side * std::cos(angle) + other * std::sin(angle)) * radius);
    }
  }
  skin(points, sides, material);
  return *this;
}

Flesh& Flesh::leaf(const Curve& curve, float width, const Material& material) {
  return stem(curve, {0.25F * width, width}, material, 0.22F);
}

Flesh& Flesh::thorn(Vec3 from, Vec3 tip, float radius, const Material& material) {
  const Vec3 axis = normalized(tip - from);
  const Vec3 side = normalized(cross(axis, {0.3, 0.9, 0.1})) * radius;
  const Vec3 other = cross(axis, side);
  skin(std::array{from + side, from + other, from - side, from - other, tip, tip, tip, tip}, 4, material);
  return *this;
}

Flesh& Flesh::gourd(Vec3 base, std::vector<Ring> outline, const Material& material, int lobes) {
  double widest = 0;
  for (const Ring& ring : outline) widest = std::max(widest, ring.radius);
  outline = with_corners_cut(outline);
  const int sides = lobes > 0 ? 4 * lobes : 8 + round_to_int(std::min(widest, 1.0) * 18);
  std::vector<Vec3> points;
  for (const Ring& ring : outline) {
    for (int i = 0; i < sides; ++i) {
      const double groove = lobes == 0 ? 1 : std::array{0.88, 1.0, 1.04, 1.0}[i % 4];
      points.push_back(base + around(360.0 * i / sides + 10, ring.radius * groove, ring.z));
    }
  }
  skin(points, sides, material);
  return *this;
}

Flesh& Flesh::spots(Vec3 centre, Vec3 radii, int count, float size, const Material& material, float lowest) {
  for (int spot = 0; spot < count; ++spot) {
    const double height = mix(0.97, lowest, (spot + 0.3) / count);
    const Vec3 out = around(golden_turn * spot + 50, std::sqrt(1 - height * height), height);
    const Vec3 normal = normalized(out * Vec3{1 / radii.x, 1 / radii.y, 1 / radii.z});
    const float radius = size * (0.7F + 0.5F * chance(spot, count, 0));
    const Vec3 side = normalized(cross(normal, {0, 0, 1})) * radius;
    const Vec3 other = cross(normal, side);
    const Vec3 middle = centre + out * radii;
    std::array<Vec3, 21> points;
    for (int i = 0; i < 7; ++i) {
      const Vec3 way = around(360.0 * i / 7, 1);
      const Vec3 spoke = side * way.x + other * way.y;
      points[i] = middle + spoke * 1.15F - normal * (0.4F * radius);
      points[i + 7] = middle + spoke * 0.8F + normal * (0.12F * radius);
      points[i + 14] = middle + normal * (0.3F * radius);
    }
    skin(points, 7, material);
  }
  return *this;
}

Flesh& Flesh::cap(Vec3 base, float radius, float height, const Material& material) {
  std::vector<Ring> dome{{0.9 * radius, -0.14 * height}};
  for (const double degrees : {0, 28, 55, 78, 90}) {
    const Vec2 point = direction(degrees);
    dome.push_back({1.03 * radius * point.x, 1.02 * height * point.y});
  }
  if (radius < 0.14F) dome = {{radius, 0}, {radius, height}, {0, height}};
  gourd(base, dome, material);
  if (radius < 0.14F) return *this;
  gourd(base,
        {{0.2 * radius, -0.45 * radius}, {0.5 * radius, -0.28 * radius}, {0.96 * radius, -0.05 * height}},
        gills);
  return spots(base, {radius, radius, height}, 3 + round_to_int(radius * 12), 0.035F + 0.085F * radius,
               ivory);
}

Flesh& Flesh::toadstool(Vec3 foot, Vec3 top, float radius, const Material& material) {
  const Vec3 way = top - foot;
  stem({foot, foot + way * Vec3{0.8, 0.8, 0.4}, top}, {0.42F * radius, 0.27F * radius, 0.27F * radius},
       cream);
  add(Flesh()
          .cap({}, radius, 0.68F * radius, material)
          .roll(30 * way.x / way.z)
          .pitch(30 * way.y / way.z - 6)
          .move(top));
  return *this;
}

Flesh& Flesh::eyes(Vec3 east, float radius) {
  sphere(east, radius, ember).sphere(east * Vec3{-1, 1, 1}, radius, ember);
  return *this;
}

Model above_ground(const Model& model) {
  Model result;
  for (Triangle triangle : model.triangles()) {
    bool shows = false;
    for (Vec3& corner : triangle.corners) {
      shows = shows || corner.z > 0;
      corner.z = std::max(corner.z, 0.0F);
    }
    if (shows) result.add(triangle);
  }
  return result;
}

Model withered(const Model& model, float amount) {
  Model result;
  for (Triangle triangle : model.triangles()) {
    Material& material = triangle.material;
    const Light dry = material.team ? Light{0.12, 0.1, 0.08} : light_of(0x5c4838);
    material = {mix(material.albedo, dry, amount), material.gloss * (1 - amount), Pattern::mottled, 0,
                material.team};
    result.add(triangle);
  }
  return result;
}

}  // namespace quarters::outpost::art::bloom
