#include "games/outpost/art/vigil/parts.hpp"

#include "core/trig.hpp"

namespace quarters::outpost::art::vigil {
namespace {

std::vector<Vec2> chamfered(Vec2 size, double inset) {
  const double x = size.x / 2 - inset;
  const double y = size.y / 2 - inset;
  const double cut = 0.32 - 0.3 * inset;
  return {{x, y - cut},  {x - cut, y},  {cut - x, y},  {-x, y - cut},
          {-x, cut - y}, {cut - x, -y}, {x - cut, -y}, {x, cut - y}};
}

}  // namespace

Model dais(Vec2 size) {
  return Model()
      .plate({}, chamfered(size, 0.02), 0.08, porcelain)
      .plate({}, chamfered(size, 0.11), terrace - 0.015, gilt)
      .plate({0, 0, terrace - 0.02}, chamfered(size, 0.18), 0.02, paving);
}

Model gem(Vec3 centre, double radius, double height, const Material& material) {
  return Model()
      .lathe({}, {{0, -height / 2}, {radius, 0}, {0, height / 2}}, material, 4)
      .turn(45)
      .move(centre);
}

Model halo(Vec3 centre, double radius, double thickness, const Material& material) {
  return Model().hoop({}, radius, {thickness, thickness}, material).pitch(90).move(centre);
}

Model needle(Vec3 base, double radius, double height) {
  return Model()
      .lathe({}, {{radius * 1.35, 0}, {radius * 1.25, 0.1}}, gilt, 4)
      .lathe({}, {{radius, 0.1}, {radius * 0.7, height * 0.7}}, porcelain, 4)
      .lathe({}, {{radius * 0.85, height * 0.7}, {radius * 0.7, height}, {0, height + radius * 0.5}}, enamel,
             4)
      .turn(45)
      .add(gem({0, 0, height + radius * 1.7}, radius * 0.5, radius * 1.8, radiance))
      .move(base);
}

Model mask(Vec3 centre, double size, const Material& material) {
  return Model()
      .ellipsoid({}, {1 * size, 1 * size, 1.2 * size}, material)
      .ellipsoid({0, 0.5 * size, 0.15 * size}, {0.7 * size, 0.6 * size, 0.62 * size}, midnight)
      .sphere({0, 0.9 * size, 0.25 * size}, 0.33 * size, radiance)
      .move(centre);
}

Vec2 sway_of(const Pose& pose) {
  return pose.gait == Gait::walking ? direction(15 + pose.frame * 360.0 / walking_frames) : Vec2{};
}

int effort_of(const Pose& pose) { return pose.gait == Gait::acting ? 1 + pose.frame : 0; }

Model adrift(Model& body, const Pose& pose, double degrees) {
  const Vec2 sway = sway_of(pose);
  if (pose.gait == Gait::walking)
    body.pitch(degrees).roll(2 * sway.x).move({0, -0.008 * degrees, 0.035 * sway.y});
  return mortal(body, pose);
}

Model mortal(Model& body, const Pose& pose) {
  if (pose.gait != Gait::dying) return body;
  body.shatter(std::array{0.22, 0.52, 0.8, 1.0}[pose.frame]);
  return pose.frame < 2 ? body : body.scorch(0.22 * (pose.frame - 1));
}

}  // namespace quarters::outpost::art::vigil
