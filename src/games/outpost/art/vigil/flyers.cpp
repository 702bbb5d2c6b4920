#include "games/outpost/art/vigil/models.hpp"
#include "games/outpost/art/vigil/parts.hpp"

namespace quarters::outpost::art::vigil {

Model glint(const Pose& pose) {
  const int effort = effort_of(pose);
  Model body;
  body.petal({0, -0.2, 0}, {0, -0.52 - 0.05 * effort, 0}, 0.12, enamel)
      .repeat(3)
      .add(gem({0, 0.34, 0}, 0.045, 0.12, radiance).repeat(3))
      .hoop({}, 0.23, {0.03, 0.03}, gilt)
      .turn(10 * sway_of(pose).x + 20 * effort)
      .add(mask({}, 0.17).pitch(-25))
      .move({0, 0, 0.3});
  return adrift(body, pose, 10);
}

Model ark(const Pose& pose) {
  const Vec2 sway = sway_of(pose);
  const int effort = effort_of(pose);
  Model hull;
  hull.lathe({}, {{0.1, 0.1}, {0.26, 0.2}, {0.33, 0.38}}, porcelain, 16)
      .hoop({0, 0, 0.38}, 0.32, {0.03, 0.03}, gilt)
      .cylinder({0, 0, 0.37}, 0.3, 0.02, midnight, 16)
      .stretch({1.05, 2.15, 1});
  Model body;
  for (int i = -1; i <= 1; ++i) {
    const double y = 0.25 * i;
    body.petal({0.3, y, 0.34}, {0.76, 1.35 * y - 0.14 + 0.12 * sway.x, 0.24 + 0.08 * sway.y}, 0.085,
               porcelain)
        .rod({0.19, y, 0.38}, {0.19, y, 0.56}, 0.025, gilt);
  }
  body.mirror()
      .add(hull)
      .ellipsoid({0, 0, 0.46}, {0.15, 0.3, 0.08}, radiance)
      .ellipsoid({0, 0, 0.6 + 0.08 * effort}, {0.25, 0.44, 0.13}, enamel)
      .petal({0, -0.36, 0.735 + 0.08 * effort}, {0, 0.44, 0.735 + 0.08 * effort}, 0.045, gilt)
      .petal({0, 0.56, 0.3}, {0, 0.88, 0.72}, 0.11, gilt, eastward)
      .add(gem({0, 0.88, 0.8}, 0.055, 0.16, radiance))
      .add(Model().petal({0, -0.56, 0.38}, {0.2, -0.92, 0.66}, 0.11, enamel).mirror());
  return adrift(body, pose, 4);
}

Model seraph(const Pose& pose) {
  const int effort = effort_of(pose);
  const double beat = 0.14 * sway_of(pose).x + 0.1 * effort;
  Model body;
  for (int i = 0; i < 3; ++i) {
    const Vec3 root{0.13, 0.08 - 0.1 * i, 0.42 - 0.03 * i};
    const Vec3 tip = std::array{Vec3{0.86, 0.34, 0.6}, Vec3{0.84, -0.22, 0.5}, Vec3{0.46, -0.66, 0.4}}[i] +
                     Vec3{0, 0.05 * effort, beat * (1 - 0.4 * i)};
    const Vec3 above{0, 0, 0.035};
    body.petal(root, tip, 0.14 - 0.015 * i, i == 1 ? porcelain : enamel)
        .petal(root + above, mix(root, tip, 0.55F) + above, 0.075, i == 1 ? gilt : porcelain);
  }
  body.mirror()
      .ellipsoid({0, 0.02, 0.42}, {0.13, 0.28, 0.13}, porcelain)
      .petal({0, -0.16, 0.4}, {0, -0.78, 0.3}, 0.06, gilt)
      .add(mask({0, 0.33, 0.5}, 0.11))
      .hoop({0, 0.26, 0.8}, 0.13, {0.024, 0.02}, radiance)
      .petal({0, 0.3, 0.32}, {0, 0.7, 0.3}, 0.04 + 0.025 * effort, effort > 0 ? radiance : gilt);
  return adrift(body, pose, 8);
}

}  // namespace quarters::outpost::art::vigil
