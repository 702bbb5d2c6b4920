#include "core/trig.hpp"
#include "games/outpost/art/pioneers/models.hpp"

namespace quarters::outpost::art::pioneers {
namespace {

// From 0 to 1 in one round of the driving frames.
double travel_of(const Pose& pose) {
  return pose.gait == Gait::walking ? (pose.frame + 0.5) / driving_frames : 0;
}

// The body rocks on its springs as it drives, and back on them as it fires.
Model& rock(Model& body, const Pose& pose, double degrees) {
  if (pose.gait == Gait::acting) return body.pitch(pose.frame == 1 ? -2.5 * degrees : 1.3 * degrees);
  if (pose.gait != Gait::walking) return body;
  const Vec2 sway = direction(360 * travel_of(pose));
  return body.pitch(degrees * (sway.x - 1) / 2).roll(degrees * sway.y).move({0, 0, 0.015});
}

// The blast throws the gun up and off, and the hull jumps and comes down burnt.
Model assembled(Model& hull, Model& gun, Vec3 mount, const Pose& pose) {
  if (pose.gait != Gait::dying) return hull.add(gun.move(mount));
  const double along = (pose.frame + 1.0) / dying_frames;
  const double leap = 4 * along * (1 - along);
  gun.roll(28 * along + 40 * leap)
      .turn(70 * along)
      .move(mount + Vec3{0.3 * along, -0.12 * along, 0.75 * leap - 0.12 * along});
  return hull.roll(-9 * along)
      .pitch(8 * leap)
      .move({0, 0, 0.14 * leap - 0.07 * along})
      .add(gun)
      .scorch(0.45 + 0.4 * along);
}

// This is the one on the vehicle's east side.
Model wheel(Vec3 hub, double radius, double travel) {
  Model model;
  model.cylinder({0, 0, -0.075}, radius, 0.15, paint::rubber, 12)
      .cylinder({0, 0, 0.06}, radius * 0.52, 0.025, paint::hull, 6);
  for (int i = 0; i < 6; ++i) {
    model.add(
        Model().box({radius - 0.01, 0, -0.08}, {0.05, 0.07, 0.16}, paint::iron, 0).turn(60 * (i - travel)));
  }
  return model.roll(90).move(hub);
}

// This is the one on the vehicle's east side.
Model track(double travel) {
  constexpr double x = 0.35;
  Model model;
  model.box({x, 0, 0}, {0.22, 0.84, 0.23}, paint::rubber);
  for (const double y : {-0.42, 0.42})
    model.rod({x - 0.11, y, 0.115}, {x + 0.11, y, 0.115}, 0.115, paint::rubber);
  for (const double y : {-0.39, -0.13, 0.13, 0.39})
    model.rod({x, y, 0.11}, {x + 0.125, y, 0.11}, 0.075, paint::steel);
  for (int i = 0; i < 3; ++i) {
    for (const double end : {-1.0, 1.0}) {
      const Model cleat = Model().box({0, 0, 0.105}, {0.23, 0.04, 0.025}, paint::steel, 0);
      model.add(Model(cleat).pitch(45 * (i + travel) - (end < 0 ? 135 : 0)).move({x, 0.42 * end, 0.115}));
    }
  }
  return model.box({x, 0, 0.22}, {0.26, 0.72, 0.07}, paint::team, 0.03);
}

// The legs that brace a deployed tank, `out` from 0 to 1.
Model outriggers(double out) {
  Model model;
  for (const double angle : {-90.0, 90.0, 180.0}) {
    const Vec3 knee{0, 0.42 + 0.2 * out, 0.34};
    const Vec3 foot{0, 0.44 + 0.34 * out, 0.24 * (1 - out)};
    model.add(Model()
                  .rod({0, 0.2, 0.28}, knee, 0.06, paint::yellow)
                  .rod(knee, foot + Vec3{0, 0, 0.03}, 0.045, paint::hull)
                  .sphere(knee, 0.075, paint::iron)
                  .box(foot, {0.24, 0.2, 0.05}, paint::hazard)
                  .turn(angle));
  }
  return model;
}

// Two short barrels, which draw in as the long one comes out and rises.
Model tank_gun(double out, double recoil) {
  Model gun;
  gun.box({0, -0.04, 0}, {0.48, 0.52, 0.18}, paint::team, 0.05, 0.035)
      .box({0, -0.32, 0.03}, {0.32, 0.12, 0.12}, paint::iron, 0.02)
      .cylinder({0.08, -0.1, 0.17}, 0.085, 0.04, paint::hull, 10)
      .box({-0.11, 0.04, 0.18}, {0.08, 0.07, 0.035}, paint::cold_lamp)
      .rod({-0.16, -0.24, 0.15}, {-0.17, -0.28, 0.46}, 0.01, paint::rubber);
  if (out < 1) {
    const double end = 0.68 - 0.4 * out - recoil;
    gun.box({0, 0.22, 0.02}, {0.28, 0.12, 0.14}, paint::iron, 0.03)
        .add(Model()
                 .rod({0.07, 0.2, 0.09}, {0.07, end, 0.09}, 0.04, paint::hull)
                 .rod({0.07, end - 0.08, 0.09}, {0.07, end + 0.02, 0.09}, 0.054, paint::rubber)
                 .mirror());
  }
  if (out > 0) {
    const double end = 0.35 + 0.7 * out - 1.6 * recoil;
    gun.add(Model()
                .box({0, 0.12, -0.09}, {0.22, 0.42, 0.19}, paint::iron, 0.04)
                .rod({}, {0, end, 0}, 0.062, paint::hull)
                .rod({0, end * 0.55, 0}, {0, end * 0.55 + 0.1, 0}, 0.078, paint::team)
                .box({0, end - 0.04, -0.07}, {0.2, 0.15, 0.14}, paint::rubber, 0.03)
                .pitch(-25 * out)
                .move({0, 0.04, 0.16}));
  }
  return gun;
}

}  // namespace

Model buggy(const Pose& pose) {
  Model side;
  side.rod({0.15, 0.12, 0.28}, {0.12, -0.02, 0.52}, 0.02, paint::hull)
      .rod({0.12, -0.02, 0.52}, {0.14, -0.28, 0.5}, 0.02, paint::hull)
      .rod({0.14, -0.28, 0.5}, {0.16, -0.4, 0.28}, 0.02, paint::hull)
      .sphere({0.1, 0.52, 0.23}, 0.04, paint::warm_lamp)
      .box({0.3, -0.3, 0.39}, {0.19, 0.3, 0.04}, paint::team, 0.02)
      .rod({0.09, -0.42, 0.26}, {0.11, -0.58, 0.34}, 0.035, paint::steel);

  Model body;
  body.box({0, -0.04, 0.13}, {0.34, 0.9, 0.1}, paint::iron, 0.03)
      .add(Model()
               .box({0, 0, 0}, {0.34, 0.46, 0.13}, paint::team, 0.04, 0.035)
               .box({0, 0, 0.125}, {0.08, 0.38, 0.012}, paint::hull, 0)
               .pitch(12)
               .move({0, 0.32, 0.19}))
      .box({0, -0.14, 0.2}, {0.4, 0.5, 0.12}, paint::team_dark, 0.04)
      .sphere({0, 0, 0.4}, 0.095, paint::yellow)
      .ellipsoid({0, 0.05, 0.41}, {0.075, 0.065, 0.045}, paint::visor)
      .rod({-0.2, 0.58, 0.16}, {0.2, 0.58, 0.16}, 0.028, paint::steel)
      .add(side.mirror());

  const double recoil = pose.gait == Gait::acting ? 0.09 * pose.frame : 0;
  Model gun;
  gun.rod({0, -0.1, 0.06}, {0, 0.08, 0.06}, 0.09, paint::olive)
      .rod({0, 0, 0.06}, {0, 0.32, 0.06}, 0.048, paint::rubber)
      .rod({0, 0.27, 0.06}, {0, 0.34, 0.06}, 0.062, paint::orange)
      .pitch(pose.gait == Gait::acting ? -22 : -6)
      .move({0, -recoil, 0});

  const double travel = travel_of(pose);
  Model wheels = wheel({0.3, -0.3, 0.19}, 0.18, travel).add(wheel({0.28, 0.35, 0.15}, 0.14, travel));
  wheels.rod({0, 0.35, 0.16}, {0.26, 0.35, 0.15}, 0.028, paint::steel).mirror();
  return assembled(rock(body, pose, 2.5).add(wheels), gun, {0, -0.22, 0.53}, pose);
}

Model tank(const Pose& pose) {
  const double out = static_cast<double>(pose.deployed) / deploying_steps;
  Model hull;
  hull.box({0, 0, 0.08}, {0.54, 0.96, 0.25}, paint::steel, 0.06, 0.03)
      .box({0, -0.36, 0.32}, {0.36, 0.16, 0.025}, paint::iron.with(Pattern::ribs))
      .box({0, 0.38, 0.3}, {0.3, 0.1, 0.04}, paint::hazard)
      .add(track(travel_of(pose)).box({0.18, 0.465, 0.2}, {0.08, 0.03, 0.05}, paint::warm_lamp).mirror())
      .cylinder({0, -0.02, 0.3}, 0.2, 0.05 + 0.1 * out, paint::rubber, 12);
  if (out > 0) {
    // It slews round to one diagonal as it digs in, so that only its gun turns afterwards.
    hull.add(outriggers(out)).turn(out * (std::remainder(-45 - turn_from_south(pose.facing), 360)));
  } else {
    rock(hull, pose, 1.2);
  }
  const double recoil = pose.gait == Gait::acting ? 0.14 * pose.frame : 0;
  Model gun = tank_gun(out, recoil);
  return assembled(hull, rock(gun, pose, 1.5), {0, -0.02 - recoil / 4, 0.34 + 0.1 * out}, pose).scale(1.08);
}

}  // namespace quarters::outpost::art::pioneers
