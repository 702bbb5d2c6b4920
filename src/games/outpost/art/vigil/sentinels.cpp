#include "games/outpost/art/placing.hpp"
#include "games/outpost/art/vigil/models.hpp"
#include "games/outpost/art/vigil/parts.hpp"

// Models of the units that keep to the ground.
namespace quarters::outpost::art::vigil {
namespace {

// Four pointed legs, which step in diagonal pairs. `knee` and `foot` are those of the south-east one.
Model stilts(const Pose& pose, Vec3 hip, Vec3 knee, Vec3 foot, double width) {
  Model model;
  for (const Vec3 side : {Vec3{1, 1, 1}, Vec3{-1, 1, 1}, Vec3{1, -1, 1}, Vec3{-1, -1, 1}}) {
    const Vec2 step = sway_of(pose) * (side.x * side.y);
    const Vec3 shift{0, 1.3 * width * step.x, width * std::max(0.0, -step.y)};
    const Vec3 joint = knee * side + shift * 0.6F;
    const Vec3 toe = foot * side + shift;
    const Vec3 out = side * Vec3{1, 1, 0.6};
    model.rod(hip * side, joint, width * 0.36, gilt)
        .sphere(joint, width * 0.55, midnight)
        .petal(mix(toe, joint, 1.25F), toe, width, porcelain, out)
        .petal(mix(toe, joint, 1.4F) + out * (0.2 * width), mix(toe, joint, 0.5F) + out * (0.3 * width),
               width * 0.75, enamel, out);
  }
  return model;
}

// It stands on its grip.
Model glaive() {
  return Model()
      .rod({0, 0, -0.45}, {0, 0, 0.5}, 0.03, gilt)
      .sphere({0, 0, 0.46}, 0.055, midnight)
      .petal({0, 0, 0.46}, {0, 0.04, 0.98}, 0.1, radiance, {1, 1, 0});
}

}  // namespace

Model tender(const Pose& pose) {
  const int effort = effort_of(pose);
  Model body;
  const Vec3 wrist = effort > 0 ? Vec3{0.27, 0.06 + 0.07 * effort, 0.42} : Vec3{0.33, 0.02, 0.5};
  const Vec3 finger = effort > 0 ? Vec3{0.08, 0.4 + 0.08 * effort, 0.34} : Vec3{0.34, 0.14, 0.1};
  body.petal(wrist, finger, 0.1, porcelain, {1, 0, 0.6})
      .sphere(wrist, 0.065, enamel)
      .mirror()
      .add(mask({0, 0, 0.46}, 0.19))
      .add(Model()
               .lathe({}, {{0.235, 0}, {0.19, 0.11}, {0.05, 0.2}}, enamel, 12)
               .hoop({}, 0.235, {0.025, 0.025}, gilt)
               .sphere({0, 0, 0.22}, 0.045, gilt)
               .pitch(-32)
               .move({0, -0.05, 0.55}))
      .petal({0, -0.14, 0.5}, {0, -0.44, 0.36}, 0.1, enamel)
      .add(gem({0, 0, 0.17}, 0.08, 0.2, gilt));
  if (effort > 0) body.sphere({0, 0.42, 0.36}, 0.03 + 0.025 * effort, radiance);
  if (pose.load == Load::gas) {
    body.sphere({0, -0.04, 0.95}, 0.17, paint::gas).hoop({0, -0.04, 0.95}, 0.18, {0.02, 0.025}, gilt);
  } else if (pose.load == Load::minerals) {
    body.add(gem({0.17, 0, 0.92}, 0.09, 0.3, paint::crystal).repeat(3))
        .add(gem({0, 0, 1.02}, 0.13, 0.48, paint::pale_crystal));
  }
  return adrift(body.scale(1.08), pose, 12);
}

Model warden(const Pose& pose) {
  const int effort = effort_of(pose);
  const Vec2 sway = sway_of(pose);
  Model body;
  body.ellipsoid({0.24, 0, 0.97}, {0.13, 0.14, 0.1}, enamel)
      .petal({0.22, 0, 0.98}, {0.44, -0.04, 1.2}, 0.07, gilt, southward)
      .petal({0.1, 0, 0.68}, {0.22, 0, 0.34}, 0.12, enamel, eastward)
      .mirror()
      .lathe({}, {{0.06, 0.62}, {0.19, 0.88}, {0.17, 0.98}, {0.05, 1.03}}, porcelain, 10)
      .hoop({0, 0, 0.66}, 0.1, {0.035, 0.035}, gilt)
      .add(gem({0, 0.17, 0.88}, 0.05, 0.14, radiance))
      .petal({0, 0.09, 0.66}, {0, 0.16, 0.26}, 0.1, enamel, southward)
      .petal({0, -0.15, 1}, {0, -0.3 - 0.05 * sway.y, 0.3}, 0.19, enamel, southward)
      .add(mask({0, 0.02, 1.16}, 0.1))
      .add(Model().crescent({}, 0.15, {0.07, 0.03}, 85, enamel).pitch(90).turn(90).move({0, -0.02, 1.19}));

  const Vec3 hand =
      std::array{Vec3{-0.33, 0.14, 0.68}, Vec3{-0.3, 0.05, 1.02}, Vec3{-0.16, 0.16, 0.74}}[effort];
  const double swing = std::array{-6 + 8 * sway.x, -42.0, 100.0}[effort];
  const Vec3 guard{0.33, 0.1 - 0.08 * sway.x, 0.7};
  body.cone({-0.25, 0, 0.9}, hand, 0.04, 0.06, porcelain)
      .add(glaive().pitch(swing).roll(effort == 0 ? -14 : 0).move(hand))
      .petal(guard + Vec3{0, -0.04, 0.2}, guard + Vec3{0, 0.08, -0.28}, 0.1, porcelain, {1, 1, 0})
      .turn(std::array{5 * sway.x, 22.0, -16.0}[effort])
      .move({0, 0, 0.03 * std::abs(sway.y)});
  for (const double side : {-1.0, 1.0}) {
    const double lift = 0.12 * std::max(0.0, -sway.y * side);
    const Vec3 toe{0.12 * side, (effort > 0 ? 0.14 : 0.24 * sway.x) * side, lift};
    const Vec3 knee{0.11 * side, toe.y / 2 + 0.05 + lift, 0.36 + lift / 2};
    body.rod({0.07 * side, 0, 0.62}, knee, 0.04, midnight)
        .sphere(knee, 0.06, gilt)
        .cone(knee, toe, 0.072, 0.025, porcelain);
  }
  return mortal(body.stretch({1.18, 1.18, 1}), pose);
}

Model lancer(const Pose& pose) {
  const int effort = effort_of(pose);
  Model bow;
  bow.crescent({0, 0.3, 0}, 0.47, {0.13, 0.06}, 108, enamel)
      .crescent({0, 0.3, 0.02}, 0.35, {0.035, 0.05}, 112, gilt)
      .add(gem({0.44, 0.5, 0}, 0.045, 0.13, radiance).mirror())
      .stretch({1 - 0.07 * effort, 1, 1})
      .cone({0, -0.4, 0.02}, {0, 0.1, 0.02}, 0.02, 0.085, porcelain)
      .cone({0, 0.1, 0.02}, {0, 0.6, 0.02}, 0.085, 0.03, porcelain)
      .petal({0, 0.5, 0.02}, {0, 0.86, 0.02}, 0.045 + 0.02 * effort, radiance);
  Model body;
  body.petal({0.07, -0.03, 0.66}, {0.2, -0.2, 0.2}, 0.09, enamel, {1, -1, 0})
      .mirror()
      .lathe({}, {{0, 0.1}, {0.15, 0.56}, {0.07, 0.72}}, porcelain, 10)
      .hoop({0, 0, 0.42}, 0.13, {0.025, 0.025}, gilt)
      .add(bow.pitch(effort > 0 ? 0 : -12).move({0, effort == 2 ? -0.12 : -0.03, 0.76}))
      .add(mask({0, -0.08, 1.02}, 0.11))
      .petal({0, -0.08, 1.08}, {0, -0.36, 1.36}, 0.07, gilt, eastward);
  return adrift(body, pose, 10);
}

Model bulwark(const Pose& pose) {
  const int effort = effort_of(pose);
  const std::vector<Vec2> kite{{0.2, -0.32}, {0.2, 0.2}, {0, 0.42}, {-0.2, 0.2}, {-0.2, -0.32}, {0, -0.42}};
  Model shield = Model().plate({0, 0, -0.1}, kite, 0.14, porcelain);
  shield.add(Model().plate({0, 0, 0.05}, kite, 0.04, enamel).scale(0.76))
      .add(gem({0, -0.04, 0.07}, 0.07, 0.1, gilt))
      .pitch(74);
  const Vec3 mouth{0, effort == 2 ? 0.34 : 0.44, 0.62};
  Model body;
  body.add(shield.turn(-42 - 14 * effort).move({0.37 + 0.025 * effort, 0.2 - 0.04 * effort, 0.58}))
      .mirror()
      .ellipsoid({0, -0.08, 0.58}, {0.33, 0.36, 0.24}, porcelain)
      .hoop({0, -0.08, 0.58}, 0.34, {0.035, 0.04}, gilt)
      .lathe({0, -0.1, 0.74}, {{0.27, 0}, {0.2, 0.12}, {0, 0.2}}, enamel, 6)
      .add(gem({0, -0.1, 1.04}, 0.06, 0.16, gilt))
      .cone({0, 0.1, 0.62}, mouth, 0.1, 0.14, midnight)
      .add(halo(mouth, 0.13, 0.035, gilt))
      .sphere(mouth, 0.085 + 0.015 * effort, radiance)
      .roll(2.5 * sway_of(pose).y)
      .add(stilts(pose, {0.12, 0.1, 0.42}, {0.27, 0.24, 0.3}, {0.34, 0.32, 0}, 0.095));
  return mortal(body, pose);
}

Model shade(const Pose& pose) {
  const int effort = effort_of(pose);
  const Vec2 sway = sway_of(pose);
  Model sickle;
  sickle.crescent({0, 0.26, 0}, 0.26, {0.06, 0.025}, 78, radiance)
      .crescent({0, 0.26, 0.02}, 0.22, {0.04, 0.035}, 50, midnight)
      .turn(90)
      .roll(-20)
      .turn(std::array{0.0, -40.0, 38.0}[effort])
      .move(std::array{Vec3{0.42, 0.16, 0.6}, Vec3{0.5, 0.04, 0.86}, Vec3{0.24, 0.46, 0.58}}[effort]);
  Model body = sickle;
  body.petal({0.06, 0, 0.92}, {0.42, -0.04, 0.74}, 0.14, enamel)
      .petal({0.08, -0.08, 0.84}, {0.24 + 0.05 * sway.x, -0.42, 0.24}, 0.13, enamel, southward)
      .mirror()
      .petal({0, -0.1, 0.88}, {0, -0.56, 0.16 + 0.06 * sway.y}, 0.13, midnight, southward)
      .cone({0, 0.02, 0.84}, {0, -0.1, 0.1}, 0.15, 0.01, midnight)
      .petal({0, 0.16, 0.82}, {0, 0.1, 0.26}, 0.09, enamel, southward)
      .hoop({0, 0.02, 0.88}, 0.12, {0.03, 0.03}, gilt)
      .sphere({0, 0.06, 1}, 0.125, midnight)
      .cone({0, 0.05, 1.04}, {0, -0.1, 1.36}, 0.115, 0, midnight)
      .petal({0, 0.15, 1.12}, {0, 0.23, 0.84}, 0.085, porcelain, southward)
      .box({0, 0.2, 1.01}, {0.11, 0.04, 0.03}, radiance);
  return adrift(body, pose, 16);
}

Model cantor(const Pose& pose) {
  const int effort = effort_of(pose);
  Model rays;
  rays.petal({0.28, 0, 0}, {0.46 + 0.05 * effort, 0, 0}, 0.05, effort > 0 ? radiance : gilt)
      .repeat(10)
      .hoop({}, 0.28, {0.035, 0.03}, gilt)
      .turn(18 * effort + 6 * (pose.gait == Gait::walking ? pose.frame : 0))
      .pitch(82);
  const Vec3 hand{0.24 + 0.06 * effort, 0.2, 0.68 + 0.15 * effort};
  Model body;
  body.cone({0.12, 0, 0.86}, hand, 0.04, 0.085, porcelain)
      .sphere(hand + Vec3{0.02, 0.06, 0.07}, 0.045 + 0.015 * effort, radiance)
      .mirror()
      .lathe({}, {{0.31, 0.16}, {0.22, 0.3}, {0.17, 0.58}, {0.1, 0.76}}, enamel, 14)
      .hoop({0, 0, 0.17}, 0.3, {0.035, 0.035}, porcelain)
      .petal({0, 0.14, 0.8}, {0, 0.3, 0.18}, 0.075, porcelain, southward)
      .lathe({}, {{0.2, 0.74}, {0.15, 0.88}, {0.04, 0.95}}, porcelain, 12)
      .add(mask({0, 0.02, 1.07}, 0.1))
      .add(rays.move({0, -0.17, 1.1}));
  return adrift(body, pose, 7);
}

Model obelisk(const Pose& pose) {
  const int effort = effort_of(pose);
  Model body;
  body.petal({0, 0.3, 1.02}, {0, 0.19, 1.84}, 0.13, enamel, southward)
      .repeat(4)
      .lathe({}, {{0.04, 0.42}, {0.42, 0.8}}, midnight, 4)
      .lathe({}, {{0.5, 0.8}, {0.5, 0.9}, {0.42, 0.94}}, gilt, 4)
      .lathe({}, {{0.42, 0.94}, {0.27, 1.86}}, porcelain, 4)
      .lathe({}, {{0.32, 1.86}, {0.32, 1.92}}, gilt, 4)
      .add(halo({0, 0.3, 1.5}, 0.11, 0.035, gilt))
      .sphere({0, 0.28, 1.5}, 0.095, radiance)
      .sphere({0, 0, 2.04}, 0.14 + 0.035 * effort, radiance)
      .add(Model()
               .lathe({}, {{0.32, 0}, {0, 0.42}}, enamel, 4)
               .turn(22.5 * effort)
               .move({0, 0, 2.16 + 0.1 * effort}))
      .add(gem({0, 0.72, 1.12}, 0.09 + 0.02 * effort, 0.3, radiance))
      .add(Model()
               .petal({0.2, 0.2, 1}, {0.2, 1.05, 1.15}, 0.13, porcelain)
               .petal({0.1, -0.3, 1.1}, {0.5, -0.62, 2.2}, 0.17, enamel, southward)
               .petal({0.14, -0.34, 1}, {0.8, -0.7, 1.7}, 0.14, porcelain, southward)
               .mirror())
      .roll(1.5 * sway_of(pose).y)
      .add(stilts(pose, {0.2, 0.2, 0.78}, {0.56, 0.52, 0.82}, {0.7, 0.66, 0}, 0.16));
  return mortal(body, pose);
}

}  // namespace quarters::outpost::art::vigil
