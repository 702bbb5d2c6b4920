#pragma once

#include <array>
#include <vector>

#include "games/outpost/art/material.hpp"

namespace quarters::outpost::art {

struct Triangle {
  std::array<Vec3, 3> corners;
  std::array<Vec3, 3> normals;
  Material material;
};

// One step of a turned shape's outline.
struct Ring {
  double radius = 0;
  double z = 0;
};

// A heap of solids. `base` is the middle of a solid's underside, and angles are in degrees.
class Model {
 public:
  const std::vector<Triangle>& triangles() const { return triangles_; }

  // `inset` draws the top in on every side, which slopes the walls.
  Model& box(Vec3 base, Vec3 size, const Material& material, double bevel = 0.015, double inset = 0);
  // The outline runs upwards. With eight sides or fewer, the shape has flat faces.
  Model& lathe(Vec3 base, const std::vector<Ring>& outline, const Material& material, int sides = 20);
  Model& cylinder(Vec3 base, double radius, double height, const Material& material, int sides = 20);
  Model& ellipsoid(Vec3 centre, Vec3 radii, const Material& material);
  Model& sphere(Vec3 centre, double radius, const Material& material);
  Model& cone(Vec3 from, Vec3 to, double from_radius, double to_radius, const Material& material);
  Model& rod(Vec3 from, Vec3 to, double radius, const Material& material);
  Model& capsule(Vec3 from, Vec3 to, double radius, const Material& material);
  Model& crystal(Vec3 from, Vec3 tip, double radius, const Material& material);
  Model& boulder(Vec3 base, Vec3 size, const Material& material, int seed);
  // A ridged leaf or blade, `width` to each side, whose flat looks towards `flat`.
  Model& petal(Vec3 from, Vec3 tip, double width, const Material& material, Vec3 flat = {0, 0, 1});
  // A level ring. `section` is half its width and half its height.
  Model& hoop(Vec3 centre, double radius, Vec2 section, const Material& material);
  // The part of a hoop that lies within `reach` degrees of north, drawn to a point at each end.
  Model& crescent(Vec3 centre, double radius, Vec2 section, double reach, const Material& material);
  // A level plate with a bevel. The outline is convex, and clockwise from above.
  Model& plate(Vec3 base, const std::vector<Vec2>& outline, double height, const Material& material);
  Model& add(const Model& part);
  Model& add(const Triangle& triangle);

  Model& move(Vec3 by);
  Model& scale(double factor);
  Model& stretch(Vec3 factors);
  // Clockwise from above.
  Model& turn(double degrees);
  // Tips the top towards the south.
  Model& pitch(double degrees);
  // Tips the top towards the east.
  Model& roll(double degrees);
  // Adds its own reflection from west to east.
  Model& mirror();
  // Adds copies of itself, to make `count` evenly round the origin.
  Model& repeat(int count);
  // Takes off everything above a height, and covers the cut in a material tinged by what was there.
  Model& cut(double height, const Material& cover);

  // Blackens it by an amount from 0 to 1, and puts its lamps out.
  Model& scorch(double amount);
  // Breaks it into shards, which lie on the ground when the amount reaches 1.
  Model& shatter(double amount);
  // Stains all but the owner's colour.
  Model& tint(Light color);

 private:
  using Loop = std::vector<Vec3>;

  // Joins loops of equal length, each clockwise from above, with flat faces.
  void loft(const std::vector<Loop>& loops, const Material& material);
  void face(Vec3 a, Vec3 b, Vec3 c, const Material& material);
  // Turns the x, y and z axes into these.
  Model& orient(Vec3 x, Vec3 y, Vec3 z);
  Model& lathe_along(Vec3 from, Vec3 to, const std::vector<Ring>& outline, const Material& material,
                     int sides);

  std::vector<Triangle> triangles_;
};

}  // namespace quarters::outpost::art
