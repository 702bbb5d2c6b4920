#include "core/trig.hpp"
#include "games/outpost/art/pioneers/models.hpp"
#include "games/outpost/art/pioneers/parts.hpp"

// Models of the units that walk on legs.
namespace quarters::outpost::art::pioneers {
namespace {

// x is how far the east foot is ahead, and y how fast it is falling behind. Both are 0 at rest.
Vec2 stride_of(const Pose& pose) {
  if (pose.gait == Gait::dying) return {0.5, -0.25 * pose.frame};
  return pose.gait == Gait::walking ? direction(15 + pose.frame * 360.0 / walking_frames) : Vec2{};
}

struct Legs {
  double hip_height;
  double spread;
  double thickness;
  // The value is negative for a knee that bends backwards.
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
    const Vec3 ankle{side * legs.spread * (pose.gait == Gait::dying ? 1.6 : 1), ahead, lift + 0.07};
    const Vec3 knee = mix(hip, ankle, 0.5F) + Vec3{0, legs.knee * (1 + 8 * lift), 0.02};
    model.rod(hip, knee, legs.thickness * 0.9, paint::iron)
        .sphere(knee, legs.thickness * 1.15, legs.armour)
        .cone(knee, ankle, legs.thickness, legs.thickness * 1.1, legs.armour)
        .box(ankle + Vec3{0, 0.03, -0.07}, {legs.thickness * 2.3, 0.23, 0.09}, paint::rubber, 0.035);
  }
  return model;
}

// The body is highest as the feet pass each other, and sways with them. The dying go over backwards.
Model on_legs(Model& body, const Pose& pose, const Legs& legs) {
  const Vec2 stride = stride_of(pose);
  body.turn(5 * stride.x)
      .roll(2.5 * stride.y)
      .move({0, 0, legs.hip_height + 0.015 + 0.03 * std::abs(stride.y)});
  Model model = legs_in(pose, legs).add(body);
  if (pose.gait != Gait::dying) return model;
  const double fall = std::array{0.2, 0.5, 0.82, 1.0}[pose.frame];
  model.turn(20 * fall).pitch(-86 * fall).move({0, 0.4 * fall, 0.1 * fall});
  if (pose.frame == dying_frames - 1) model.scorch(0.3);
  return model;
}

struct Arm {
  Vec3 elbow;
  Vec3 hand;
};

// The dying fling their arms out.
Arm arm_in(const Pose& pose, const Arm& alive) {
  if (pose.gait != Gait::dying) return alive;
  const double side = alive.elbow.x < 0 ? -1 : 1;
  const double forward = 0.2 - 0.08 * pose.frame;
  return {{0.36 * side, forward / 2, 0.27}, {0.48 * side, forward, 0.3 + 0.14 * side}};
}

}  // namespace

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

  if (pose.load == Load::gas) {
    body.cylinder({0, -0.26, 0.33}, 0.17, 0.06, paint::iron, 12)
        .cylinder({0, -0.26, 0.38}, 0.15, 0.24, paint::gas, 12)
        .lathe({0, -0.26, 0.6}, {{0.17, 0}, {0.17, 0.04}, {0.07, 0.1}, {0.05, 0.15}}, paint::steel, 12);
  } else if (pose.load == Load::minerals) {
    body.crystal({0, -0.25, 0.25}, {0.01, -0.28, 0.72}, 0.1, paint::pale_crystal)
        .crystal({-0.06, -0.25, 0.25}, {-0.2, -0.25, 0.58}, 0.08, paint::crystal)
        .crystal({0.06, -0.25, 0.25}, {0.19, -0.3, 0.56}, 0.075, paint::crystal);
  }
  body.pitch(working ? 9 + 4 * pose.frame : 0);
  return on_legs(body, pose, {0.3, 0.17, 0.058, -0.06, paint::steel});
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
  if (pose.gait != Gait::dying) body.add(rifle().pitch(firing ? 0 : -8).turn(angle).move(trigger));
  for (const double side : {-1.0, 1.0}) {
    const Arm arm = arm_in(pose, {{0.24 * side, 0.1, firing ? 0.19 : 0.12}, side < 0 ? trigger : foregrip});
    body.rod({0.22 * side, 0, 0.28}, arm.elbow, 0.056, paint::team_dark)
        .capsule(arm.elbow, arm.hand, 0.052, paint::steel);
  }
  body.pitch(pose.gait == Gait::walking ? 7 : -100 * recoil);
  return on_legs(body, pose, {0.42, 0.11, 0.064, 0.04, paint::team_dark});
}

Model flamer(const Pose& pose) {
  const bool firing = pose.gait == Gait::acting;
  Model fuel;
  fuel.capsule({0.125, -0.25, 0.1}, {0.125, -0.25, 0.52}, 0.115, paint::orange)
      .cylinder({0.125, -0.25, 0.36}, 0.123, 0.07, paint::rubber, 10)
      .cylinder({0.125, -0.25, 0.6}, 0.04, 0.08, paint::steel, 6);

  Model body;
  body.box({0, 0, -0.05}, {0.32, 0.22, 0.12}, paint::rubber, 0.03)
      .ellipsoid({0, 0, 0.19}, {0.23, 0.19, 0.2}, paint::iron)
      .box({0, 0.14, 0.07}, {0.24, 0.1, 0.2}, paint::team, 0.04)
      .sphere({0, 0.06, 0.41}, 0.125, paint::rubber)
      .box({0, 0.15, 0.41}, {0.16, 0.07, 0.05}, paint::warm_lamp)
      .add(fuel.ellipsoid({0.27, 0, 0.32}, {0.145, 0.16, 0.125}, paint::team).mirror());

  for (const double side : {-1.0, 1.0}) {
    const double swing = 0.06 * stride_of(pose).x * side;
    const double kick = 0.04 * pose.frame;
    const Arm arm =
        arm_in(pose, firing ? Arm{{0.29 * side, 0.1 - kick, 0.17}, {0.19 * side, 0.36 - kick, 0.18}}
                            : Arm{{0.32 * side, -swing, 0.12}, {0.3 * side, 0.23 - swing, 0.02}});
    const Vec3 tip = mix(arm.elbow, arm.hand, 1.5F);
    body.rod({0.27 * side, 0, 0.28}, arm.elbow, 0.065, paint::rubber)
        .capsule(arm.elbow, arm.hand, 0.078, paint::team_dark)
        .cone(arm.hand, tip, 0.045, 0.075, paint::brass)
        .sphere(tip, 0.04, paint::warm_lamp);
  }
  body.pitch(pose.gait == Gait::walking ? 8 : firing ? 6 - 6 * pose.frame : 2);
  return on_legs(body, pose, {0.37, 0.15, 0.08, 0.04, paint::iron});
}

Model medic(const Pose& pose) {
  const bool healing = pose.gait == Gait::acting;
  Model body;
  body.lathe({0, 0, -0.14}, {{0.2, 0}, {0.12, 0.2}}, paint::team, 10)
      .ellipsoid({0, 0.01, 0.19}, {0.155, 0.13, 0.18}, paint::hull)
      .box({0, -0.19, 0.06}, {0.3, 0.19, 0.33}, paint::hull, 0.04)
      .add(healing_cross(0.22).pitch(-90).move({0, -0.285, 0.23}))
      .box({0, -0.2, 0.39}, {0.26, 0.13, 0.03}, paint::team)
      .sphere({0, 0.02, 0.46}, 0.13, paint::hull)
      .ellipsoid({0, 0.08, 0.465}, {0.1, 0.09, 0.07}, paint::glass)
      .add(healing_cross(0.13).move({0, 0.01, 0.58}))
      .add(Model().ellipsoid({0.185, 0, 0.3}, {0.09, 0.1, 0.08}, paint::team).mirror());

  // A tall shield on one arm, and the healing wand in the other hand.
  const Arm guard = arm_in(pose, {{0.22, 0.04, 0.13}, {0.22, 0.18, 0.12}});
  Model shield;
  shield.box({}, {0.34, 0.52, 0.04}, paint::team, 0.035)
      .box({0, 0, 0.03}, {0.26, 0.43, 0.025}, paint::hull)
      .add(healing_cross(0.22).move({0, -0.02, 0.05}));
  body.rod({0.19, 0, 0.28}, guard.elbow, 0.048, paint::hull)
      .add(shield.pitch(72).turn(-32).move(guard.hand + Vec3{0.02, 0.02, 0}));

  const double reach = healing ? 0.05 * pose.frame : 0.07 * stride_of(pose).x;
  const Arm arm = arm_in(pose, healing ? Arm{{-0.2, 0.13, 0.22}, {-0.14, 0.29 + reach, 0.24}}
                                       : Arm{{-0.23, reach, 0.13}, {-0.23, 0.14 + reach, 0.05}});
  const Vec3 tip = mix(arm.elbow, arm.hand, 1.9F);
  body.rod({-0.19, 0, 0.28}, arm.elbow, 0.048, paint::iron)
      .capsule(arm.elbow, arm.hand, 0.048, paint::hull)
      .rod(arm.hand, tip, 0.026, paint::steel)
      .sphere(tip, healing ? 0.06 : 0.04, paint::green_lamp);
  body.pitch(pose.gait == Gait::walking ? 6 : healing ? 5 + 4 * pose.frame : 0);
  return on_legs(body, pose, {0.42, 0.095, 0.054, 0.04, paint::hull});
}

Model rocketeer(const Pose& pose) {
  const bool firing = pose.gait == Gait::acting;
  Model body;
  body.box({0, 0, -0.04}, {0.3, 0.2, 0.11}, paint::rubber, 0.03)
      .box({0, 0, 0.05}, {0.38, 0.3, 0.3}, paint::team, 0.07)
      .sphere({0.04, 0.03, 0.45}, 0.13, paint::olive)
      .box({0.04, 0.12, 0.42}, {0.17, 0.06, 0.06}, paint::cold_lamp)
      .ellipsoid({0.25, 0, 0.3}, {0.12, 0.13, 0.1}, paint::team)
      .box({0.08, -0.21, 0.04}, {0.3, 0.14, 0.26}, paint::team_dark, 0.03);
  for (const double x : {0.04, 0.18}) {
    body.rod({x, -0.22, 0.28}, {x, -0.22, 0.5}, 0.052, paint::hull)
        .cone({x, -0.22, 0.5}, {x, -0.22, 0.66}, 0.062, 0.005, paint::orange);
  }

  Model tube;
  tube.rod({0, -0.36, 0}, {0, 0.4, 0}, 0.1, paint::olive)
      .rod({0, -0.14, 0}, {0, 0.16, 0}, 0.112, paint::team)
      .rod({0, 0.3, 0}, {0, 0.44, 0}, 0.125, paint::yellow)
      .cone({0, -0.34, 0}, {0, -0.5, 0}, 0.1, 0.14, paint::rubber)
      .rod({0, 0.4, 0}, {0, 0.45, 0}, 0.09, paint::rubber);
  if (!firing || pose.frame == 0) tube.cone({0, 0.44, 0}, {0, 0.6, 0}, 0.08, 0.005, paint::orange);
  if (pose.gait != Gait::dying)
    body.add(tube.pitch(firing ? -3 : -18).move({-0.23, firing ? 0.04 - 0.1 * pose.frame : 0, 0.48}));
  for (const double side : {-1.0, 1.0}) {
    const Vec3 hand = side < 0 ? Vec3{-0.23, 0.22, 0.38} : Vec3{0.24, 0.2 - 0.08 * stride_of(pose).x, 0.08};
    const Arm arm = arm_in(pose, {{0.28 * side, 0.07, 0.14}, hand});
    body.rod({0.23 * side, 0, 0.28}, arm.elbow, 0.06, paint::team_dark)
        .capsule(arm.elbow, arm.hand, 0.056, paint::steel);
  }
  body.pitch(pose.gait == Gait::walking ? 7 : firing ? 3 - 9 * pose.frame : 0);
  return on_legs(body, pose, {0.4, 0.135, 0.072, 0.04, paint::olive});
}

Model ranger(const Pose& pose) {
  const bool firing = pose.gait == Gait::acting;
  const double recoil = firing ? 0.07 * pose.frame : 0;
  Model cape;
  cape.lathe({0, 0, -0.56}, {{0.29, 0}, {0.2, 0.36}, {0.19, 0.5}, {0.08, 0.58}}, paint::team, 7)
      .stretch({1, 0.62, 1})
      .pitch(pose.gait == Gait::walking ? 6 + 4 * stride_of(pose).y : 5);

  Model body;
  body.ellipsoid({0, 0.04, 0.16}, {0.14, 0.12, 0.2}, paint::rubber)
      .add(cape.move({0, -0.03, 0.36}))
      .lathe({0, 0, 0.25}, {{0.25, 0}, {0.1, 0.14}}, paint::olive, 7)
      .sphere({0, 0.02, 0.46}, 0.135, paint::team)
      .cone({0, 0, 0.49}, {0, -0.24, 0.5}, 0.12, 0.02, paint::team)
      .ellipsoid({0, 0.09, 0.46}, {0.09, 0.085, 0.085}, paint::rubber)
      .sphere({-0.03, 0.165, 0.48}, 0.035, paint::red_lamp);

  Model gun = rifle().stretch({0.9, 1.2, 0.9});
  gun.rod({0, 0.4, 0.01}, {0, 0.76, 0.01}, 0.024, paint::hull)
      .rod({0, 0.68, 0.01}, {0, 0.78, 0.01}, 0.04, paint::rubber)
      .rod({0, 0.02, 0.1}, {0, 0.26, 0.1}, 0.036, paint::brass);
  const Vec3 trigger = firing ? Vec3{-0.07, 0.14 - recoil, 0.24} : Vec3{-0.15, 0.17, 0.1};
  if (pose.gait != Gait::dying) body.add(gun.pitch(firing ? 0 : -32).turn(firing ? 0 : -42).move(trigger));
  for (const double side : {-1.0, 1.0}) {
    const Vec3 foregrip = trigger + (firing ? Vec3{0, 0.22, -0.03} : Vec3{0.13, 0.14, 0.08});
    const Arm arm = arm_in(pose, {{0.2 * side, 0.11, 0.15}, side < 0 ? trigger : foregrip});
    body.rod({0.16 * side, 0, 0.28}, arm.elbow, 0.055, paint::team_dark)
        .capsule(arm.elbow, arm.hand, 0.045, paint::olive);
  }
  body.pitch(pose.gait == Gait::walking ? 12 : 3 - 100 * recoil);
  return on_legs(body, pose, {0.42, 0.09, 0.05, 0.05, paint::iron});
}

}  // namespace quarters::outpost::art::pioneers
