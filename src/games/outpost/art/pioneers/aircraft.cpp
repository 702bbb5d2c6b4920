#include "core/trig.hpp"
#include "games/outpost/art/pioneers/models.hpp"
#include "games/outpost/art/pioneers/parts.hpp"

// Models of the units that fly, and of the buildings that serve them.
namespace quarters::outpost::art::pioneers {
namespace {

// From 0 to 1 in one round of the frames.
double flight_of(const Pose& pose) {
  return pose.gait == Gait::standing ? 0 : (pose.frame + 0.5) / walking_frames;
}

// It noses down and rocks as it flies, by `degrees`. The dying spin in and burn.
Model& airborne(Model& craft, const Pose& pose, double degrees) {
  if (pose.gait == Gait::dying) {
    const double along = (pose.frame + 1.0) / dying_frames;
    craft.roll(24 * along).pitch(10 * along).turn(50 * along).scorch(0.35 + 0.45 * along);
    return pose.frame < 2 ? craft : craft.scale(1.3 - 0.5 * along).shatter(along - 0.25);
  }
  if (pose.gait == Gait::acting)
    return craft.pitch(degrees * (0.6 - pose.frame)).move({0, -0.05 * pose.frame, 0});
  if (pose.gait == Gait::standing) return craft;
  const Vec2 sway = direction(360 * flight_of(pose));
  return craft.pitch(degrees).roll(0.5 * degrees * sway.x).move({0, 0.02 * sway.x, 0.03 * sway.y});
}

Model ducted_rotor(double radius, double phase) {
  return Model()
      .box({radius / 2, 0, 0}, {radius * 0.9, radius * 0.3, 0.015}, paint::hull, 0)
      .repeat(3)
      .turn(120 * phase)
      .cylinder({0, 0, -0.03}, radius, 0.02, paint::rubber, 14)
      .sphere({}, radius * 0.24, paint::yellow)
      .hoop({}, radius, {0.05, 0.08}, paint::team);
}

// It stands on the origin, and leans to the north.
Model fin(double size, const Material& material) {
  return Model()
      .plate({0, 0, -0.02}, {{0, 0.4 * size}, {-size, -0.25 * size}, {-size, -0.6 * size}, {0, -0.5 * size}},
             0.04, material)
      .roll(90);
}

}  // namespace

Model ferry(const Pose& pose) {
  Model craft;
  craft.box({0.34, 0.04, 0.4}, {0.3, 0.2, 0.06}, paint::steel)
      .add(ducted_rotor(0.26, flight_of(pose)).move({0.58, 0.04, 0.46}))
      .rod({0.17, -0.3, 0.42}, {0.22, -0.74, 0.46}, 0.045, paint::steel)
      .add(fin(0.24, paint::team).move({0.22, -0.68, 0.46}))
      .box({0.24, -0.05, 0.18}, {0.04, 0.5, 0.1}, paint::hazard)
      .sphere({0.13, 0.6, 0.2}, 0.035, paint::warm_lamp)
      .mirror()
      .box({0, -0.06, 0.1}, {0.48, 0.8, 0.32}, paint::olive.with(Pattern::ribs), 0.05)
      .box({0, -0.02, 0.4}, {0.42, 0.66, 0.12}, paint::hull, 0.06)
      .box({0, -0.06, 0.51}, {0.26, 0.46, 0.025}, paint::team)
      .box({0, -0.72, 0.45}, {0.44, 0.13, 0.03}, paint::hazard)
      .ellipsoid({0, 0.36, 0.28}, {0.23, 0.3, 0.19}, paint::hull)
      .ellipsoid({0, 0.44, 0.36}, {0.16, 0.18, 0.12}, paint::glass);
  return airborne(craft, pose, 7);
}

Model kestrel(const Pose& pose) {
  const double flame = pose.gait == Gait::walking ? 0.26 + 0.07 * (pose.frame % 2) : 0.12;
  Model craft;
  craft.plate({0, 0, 0.22}, {{0.06, 0.26}, {0.06, -0.32}, {0.62, -0.4}, {0.62, -0.24}}, 0.05, paint::team)
      .plate({0, 0, 0.25}, {{0.04, 0.48}, {0.04, 0.3}, {0.24, 0.28}}, 0.03, paint::yellow)
      .rod({0.62, -0.42, 0.25}, {0.62, -0.1, 0.25}, 0.036, paint::hull)
      .cone({0.62, -0.1, 0.25}, {0.62, 0.02, 0.25}, 0.04, 0.004, paint::orange)
      .rod({0.13, -0.46, 0.29}, {0.13, 0.04, 0.29}, 0.075, paint::steel)
      .rod({0.13, 0.03, 0.29}, {0.13, 0.07, 0.29}, 0.06, paint::rubber)
      .cone({0.13, -0.46, 0.29}, {0.13, -0.46 - flame, 0.29}, 0.06, 0.005, paint::warm_lamp)
      .add(fin(0.24, paint::team_dark).roll(22).move({0.14, -0.34, 0.33}))
      .mirror()
      .ellipsoid({0, 0.06, 0.28}, {0.115, 0.54, 0.11}, paint::hull)
      .cone({0, 0.5, 0.27}, {0, 0.72, 0.25}, 0.06, 0.008, paint::rubber)
      .ellipsoid({0, 0.24, 0.36}, {0.07, 0.17, 0.07}, paint::glass);
  return airborne(craft, pose, 7);
}

Model zeppelin(const Pose& pose) {
  // The envelope is turned upright, and then laid with its nose to the south.
  Model envelope;
  envelope.lathe({}, {{0.04, -1.25}, {0.26, -0.92}, {0.42, -0.5}}, paint::steel)
      .lathe({}, {{0.43, -0.5}, {0.48, -0.2}}, paint::team)
      .lathe({}, {{0.47, -0.2}, {0.49, 0.1}, {0.48, 0.35}}, paint::hull)
      .lathe({}, {{0.49, 0.35}, {0.44, 0.65}}, paint::team)
      .lathe({}, {{0.43, 0.65}, {0.34, 0.9}, {0.2, 1.06}}, paint::hull)
      .lathe({}, {{0.21, 1.06}, {0.1, 1.14}, {0, 1.17}}, paint::yellow);
  for (const Ring rib : {Ring{0.425, -0.5}, {0.48, -0.2}, {0.49, 0.35}, {0.435, 0.65}})
    envelope.hoop({0, 0, rib.z}, rib.radius, {0.02, 0.025}, paint::iron);
  envelope.add(fin(0.46, paint::team).pitch(-90).move({0, -0.16, -0.92}).repeat(4));

  const double recoil = pose.gait == Gait::acting ? 0.1 * pose.frame : 0;
  Model craft;
  craft.box({0.55, 0.05, 0.5}, {0.5, 0.46, 0.06}, paint::iron)
      .capsule({0.76, -0.25, 0.56}, {0.76, 0.22, 0.56}, 0.125, paint::olive)
      .add(ducted_rotor(0.2, flight_of(pose)).pitch(90).move({0.76, -0.36, 0.56}))
      .rod({0.76, 0.12, 0.56}, {0.76, 0.2, 0.56}, 0.135, paint::yellow)
      .rod({0.76, 0.3, 0.56}, {0.76, 0.72 - recoil, 0.56}, 0.045, paint::rubber)
      .box({0.21, 0.3, 0.16}, {0.03, 0.7, 0.07}, paint::warm_lamp)
      .mirror()
      .box({0, 0.3, 0.06}, {0.42, 1.2, 0.3}, paint::iron, 0.07)
      .rod({0, 0.8, 0.2}, {0, 1.28 - recoil, 0.2}, 0.075, paint::steel)
      .rod({0, 1.18 - recoil, 0.2}, {0, 1.32 - recoil, 0.2}, 0.1, paint::rubber)
      .add(envelope.pitch(90).move({0, 0, 0.72}))
      .box({0, 0.08, 1.17}, {0.22, 0.4, 0.1}, paint::steel, 0.04)
      .sphere({0, 0.14, 1.27}, 0.07, paint::glass)
      .sphere({0, -0.06, 1.29}, 0.035, paint::red_lamp);
  return airborne(craft, pose, 3.5);
}

Model windsock(double phase) {
  Model model;
  Vec3 from{0, 0, 0.14};
  for (int i = 0; i < 4; ++i) {
    const Vec3 to = from + Vec3{0.13, 0.02 * i * direction(360 * phase - 70 * i).y, -0.012 * i};
    model.cone(from, to, 0.1 - 0.016 * i, 0.084 - 0.016 * i, i % 2 == 0 ? paint::orange : paint::hull);
    from = to;
  }
  return model;
}

Model airfield() {
  Model pad;
  pad.box({0, 1.06, 0.3}, {0.1, 0.08, 0.06}, paint::cold_lamp)
      .box({0, 1.1, 0}, {0.2, 0.2, 0.26}, paint::iron, 0.03)
      .turn(22.5)
      .repeat(8)
      .lathe({}, {{1.05, 0}, {1.05, 0.18}}, paint::rubber, 8)
      .lathe({}, {{1.27, 0.18}, {1.27, 0.25}, {1.22, 0.29}}, paint::hazard, 8)
      .lathe({}, {{1.1, 0.29}, {1.09, 0.305}}, paint::iron.with(Pattern::plates), 8)
      .hoop({0, 0, 0.305}, 0.74, {0.15, 0.015}, paint::team)
      .add(Model().plate({0, 0, 0.3}, {{0, 0.2}, {0, -0.46}, {0.4, 0.36}}, 0.02, paint::hull).mirror());

  Model tower;
  tower.lathe({}, {{0.36, 0}, {0.26, 0.7}}, paint::hull.with(Pattern::plates), 8)
      .lathe({}, {{0.28, 0.7}, {0.46, 0.82}, {0.46, 0.86}}, paint::steel, 8)
      .lathe({}, {{0.38, 0.86}, {0.44, 1.1}}, paint::cold_lamp, 8)
      .add(Model().box({0, 0.42, 0.86}, {0.04, 0.05, 0.24}, paint::iron).turn(22.5).repeat(8))
      .lathe({}, {{0.48, 1.1}, {0.48, 1.15}, {0.3, 1.25}}, paint::team, 8)
      .add(mast({0, 0, 1.22}, 0.45));

  return pad.move({-0.62, 0.05, deck})
      .box({1.25, -0.35, deck}, {1.15, 1.7, 0.48}, paint::steel.with(Pattern::ribs), 0.05)
      .box({1.25, 0.16, deck + 0.46}, {1.05, 0.6, 0.07}, paint::team, 0.03)
      .add(fan({1.5, 0.16, deck + 0.5}, 0.17))
      .add(tower.move({1.25, -0.66, deck + 0.4}))
      .add(gate({1.25, 0.51, deck}, 0.6, 0.32))
      .rod({1.42, 1.2, deck}, {1.42, 1.2, 0.62}, 0.02, paint::hull)
      .add(barrel({0.62, 1.18, deck}, paint::orange))
      .add(barrel({0.86, 1.22, deck}, paint::orange));
}

Model scanner(double phase) {
  return Model()
      .crescent({0, 0.8, 0}, 0.9, {0.03, 0.36}, 58, paint::hull.with(Pattern::ribs))
      .crescent({0, 0.8, 0}, 0.9, {0.06, 0.09}, 58, paint::team)
      .rod({0, -0.1, -0.2}, {0, 0.45, 0}, 0.025, paint::iron)
      .sphere({0, 0.45, 0}, 0.06, paint::red_lamp)
      .pitch(-22)
      .move({0, 0, 0.5})
      .box({0, -0.12, 0}, {0.22, 0.3, 0.34}, paint::iron, 0.04)
      .turn(360 * phase - 120);
}

Model radar() {
  return Model()
      .rod({0.42, 0.42, 0.3}, {0.15, 0.15, 0.8}, 0.04, paint::yellow)
      .rod({0.42, 0.42, 0.4}, {-0.15, 0.15, 0.8}, 0.02, paint::steel)
      .repeat(4)
      .box({}, {1.2, 1.1, 0.36}, paint::hull.with(Pattern::plates), 0.06, 0.03)
      .box({0, 0, 0.34}, {1.1, 1, 0.07}, paint::team, 0.03)
      .cylinder({0, 0, 0.76}, 0.3, 0.07, paint::hazard)
      .box({-0.18, 0.54, 0.12}, {0.46, 0.04, 0.14}, paint::green_lamp)
      .move({0, -0.1, deck})
      .cylinder({0.46, 0.58, deck}, 0.17, 0.16, paint::iron, 12)
      .sphere({0.46, 0.58, 0.38}, 0.21, paint::hull)
      .add(crate({-0.42, 0.66, deck}, 0.22, paint::olive, 12));
}

}  // namespace quarters::outpost::art::pioneers
