#include <stdexcept>
#include <string>

#include "core/trig.hpp"
#include "games/outpost/art/models.hpp"

// Units are modelled facing south.
namespace quarters::outpost::art {
namespace {

// x is how far the east foot is ahead, and y how fast it is falling behind. Both are 0 at rest.
Vec2 stride_of(const Pose& pose) {
  return pose.gait == Gait::walking ? direction(15 + pose.frame * 360.0 / walking_frames) : Vec2{};
}

struct Legs {
  double hip_height;
  double spread;
  double thickness;
  // Negative for a knee that bends backwards.
  double knee;
  Material armour;
};

Model legs_in(const Pose& pose, const Legs& legs) {
  Model model;
  for (const double side : {-1.0, 1.0}) {
    const Vec2 step = stride_of(pose) * side;
    const double ahead = pose.gait == Gait::acting ? 0.11 * side : 0.2 * step.x;
    const double lift = 0.12 * std::max(0.0, -step.y);
    const Vec3 hip{side * legs.spread * 0.85, 0, legs.hip_height};
    const Vec3 ankle{side * legs.spread, ahead, lift + 0.07};
    const Vec3 knee = mix(hip, ankle, 0.5F) + Vec3{0, legs.knee * (1 + 8 * lift), 0.02};
    model.rod(hip, knee, legs.thickness * 0.9, paint::iron)
        .sphere(knee, legs.thickness * 1.15, legs.armour)
        .cone(knee, ankle, legs.thickness, legs.thickness * 1.1, legs.armour)
        .box(ankle + Vec3{0, 0.03, -0.07}, {legs.thickness * 2.3, 0.23, 0.09}, paint::rubber, 0.035);
  }
  return model;
}

// The body is highest as the feet pass each other, and sways with them.
Model& ride(Model& body, const Pose& pose, double hip_height) {
  const Vec2 stride = stride_of(pose);
  return body.turn(5 * stride.x).roll(2.5 * stride.y).move({0, 0, hip_height + 0.03 * std::abs(stride.y)});
}

Model worker(const Pose& pose) {
  const bool working = pose.gait == Gait::acting;
  const double thrust = working ? 0.07 + 0.06 * pose.frame : 0.05 * stride_of(pose).x;
  const double grip = working ? 0.02 : -thrust;

  Model body;
  body.cylinder({0, 0, -0.05}, 0.15, 0.08, paint::rubber, 10)
      .box({0, -0.01, 0.02}, {0.42, 0.4, 0.27}, paint::yellow, 0.08)
      .ellipsoid({0, 0.1, 0.24}, {0.135, 0.15, 0.125}, paint::glass)
      .box({0, -0.26, 0.04}, {0.36, 0.18, 0.29}, paint::team, 0.03)
      .box({0, -0.26, 0.32}, {0.26, 0.1, 0.015}, paint::rubber)
      .sphere({0.12, -0.1, 0.32}, 0.035, paint::warm_lamp)
      .add(Model().box({0.27, 0, 0.13}, {0.16, 0.26, 0.17}, paint::team, 0.05).mirror());

  const Vec3 chuck{-0.24, 0.2 + thrust, 0.08};
  body.rod({-0.28, 0, 0.12}, chuck, 0.05, paint::iron)
      .rod(chuck, chuck + Vec3{0.005, 0.06, 0}, 0.085, paint::yellow)
      .cone(chuck + Vec3{0.005, 0.06, 0}, chuck + Vec3{0.05, 0.29, 0}, 0.075, 0.005, paint::hull);

  const Vec3 wrist{0.26, 0.22 + grip, 0.08};
  body.rod({0.28, 0, 0.12}, wrist, 0.05, paint::iron).sphere(wrist, 0.065, paint::yellow);
  for (const double side : {-1.0, 1.0}) {
    const Vec3 knuckle = wrist + Vec3{0.07 * side, 0.1, 0};
    body.rod(wrist, knuckle, 0.03, paint::steel)
        .cone(knuckle, wrist + Vec3{0.025 * side, 0.2, 0}, 0.032, 0.012, paint::hull);
  }

  if (pose.carrying) {
    body.crystal({0, -0.25, 0.25}, {0.01, -0.28, 0.72}, 0.1, paint::pale_crystal)
        .crystal({-0.06, -0.25, 0.25}, {-0.2, -0.25, 0.58}, 0.08, paint::crystal)
        .crystal({0.06, -0.25, 0.25}, {0.19, -0.3, 0.56}, 0.075, paint::crystal);
  }
  body.pitch(working ? 9 + 4 * pose.frame : 0);
  return legs_in(pose, {0.3, 0.17, 0.058, -0.06, paint::steel}).add(ride(body, pose, 0.33));
}

Model rifle() {
  return Model()
      .box({0, 0.08, -0.05}, {0.075, 0.4, 0.11}, paint::rubber, 0.02)
      .box({0, 0.12, 0.055}, {0.05, 0.2, 0.03}, paint::steel)
      .box({0, 0.12, -0.14}, {0.05, 0.07, 0.1}, paint::iron)
      .rod({0, 0.25, 0.01}, {0, 0.45, 0.01}, 0.025, paint::steel)
      .rod({0, 0.42, 0.01}, {0, 0.49, 0.01}, 0.036, paint::rubber);
}

Model rifleman(const Pose& pose) {
  const bool firing = pose.gait == Gait::acting;
  const double recoil = firing && pose.frame == 1 ? 0.05 : 0;

  Model body;
  body.box({0, 0, -0.04}, {0.25, 0.18, 0.11}, paint::rubber, 0.03)
      .ellipsoid({0, 0.01, 0.19}, {0.185, 0.15, 0.18}, paint::team)
      .box({0, -0.17, 0.08}, {0.25, 0.13, 0.29}, paint::team_dark, 0.035)
      .sphere({0, 0.02, 0.46}, 0.135, paint::hull)
      .ellipsoid({0, 0.08, 0.485}, {0.112, 0.095, 0.07}, paint::visor)
      .rod({0.09, -0.2, 0.35}, {0.1, -0.22, 0.62}, 0.01, paint::rubber)
      .add(Model()
               .ellipsoid({0.215, 0, 0.3}, {0.11, 0.12, 0.095}, paint::team)
               .cylinder({0.06, -0.24, 0.1}, 0.045, 0.22, paint::steel, 9)
               .mirror());

  // At ease the rifle lies across the chest.
  const Vec3 trigger = firing ? Vec3{-0.08, 0.17 - recoil, 0.25} : Vec3{-0.12, 0.16, 0.13};
  const double angle = firing ? 0 : -38;
  const Vec2 along = direction(90 + angle);
  const Vec3 foregrip = trigger + Vec3{along.x, along.y, -0.15} * 0.2F;
  body.add(rifle().pitch(firing ? 0 : -8).turn(angle).move(trigger));
  for (const double side : {-1.0, 1.0}) {
    const Vec3 elbow{0.24 * side, 0.1, firing ? 0.19 : 0.12};
    body.rod({0.22 * side, 0, 0.28}, elbow, 0.056, paint::team_dark)
        .capsule(elbow, side < 0 ? trigger : foregrip, 0.052, paint::steel);
  }
  body.pitch(pose.gait == Gait::walking ? 7 : -100 * recoil);
  return legs_in(pose, {0.42, 0.11, 0.064, 0.04, paint::team_dark}).add(ride(body, pose, 0.43));
}

struct UnitDesign {
  std::string_view kind;
  Model (*model)(const Pose&);
  Vec3 muzzle;
};

const UnitDesign& unit_design(std::string_view kind) {
  static constexpr std::array<UnitDesign, 2> designs{{
      {"worker", worker, {-0.19, 0.58, 0.3}},
      {"rifleman", rifleman, {-0.08, 0.68, 0.69}},
  }};
  for (const UnitDesign& design : designs) {
    if (design.kind == kind) return design;
  }
  throw std::logic_error("no model of the unit " + std::string(kind));
}

double turn_from_south(int facing) { return facing * 360.0 / facings - 180; }

}  // namespace

Model unit_model(std::string_view kind, const Pose& pose) {
  Model model = unit_design(kind).model(pose);
  model.turn(turn_from_south(pose.facing));
  return model;
}

Vec3 muzzle(std::string_view kind, int facing) {
  const Vec3 tip = unit_design(kind).muzzle;
  const Vec2 turned = rotated({tip.x, tip.y}, direction(turn_from_south(facing)));
  return {turned.x, turned.y, tip.z};
}

}  // namespace quarters::outpost::art
