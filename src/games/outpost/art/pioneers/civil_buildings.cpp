#include "core/trig.hpp"
#include "games/outpost/art/pioneers/models.hpp"
#include "games/outpost/art/pioneers/parts.hpp"

namespace quarters::outpost::art::pioneers {

Model radar_dish(double phase) {
  Model bowl;
  bowl.lathe({}, {{0.05, 0}, {0.24, 0.05}, {0.36, 0.15}, {0.33, 0.15}, {0.2, 0.08}, {0, 0.05}}, paint::hull)
      .rod({}, {0, 0, 0.34}, 0.016, paint::iron)
      .sphere({0, 0, 0.34}, 0.04, paint::orange);
  return Model()
      .cone({}, {0, 0, 0.3}, 0.11, 0.05, paint::iron)
      .add(bowl.pitch(42).turn(48 + 360 * phase).move({0, 0, 0.28}));
}

Model headquarters() {
  Model wing;
  wing.box({1.4, 0.35, deck}, {0.85, 1.35, 0.52}, paint::hull.with(Pattern::plates), 0.07, 0.06)
      .box({1.45, 0.35, deck + 0.5}, {0.5, 1.05, 0.07}, paint::team, 0.03)
      .box({1.45, 1.0, deck + 0.2}, {0.42, 0.05, 0.1}, paint::cold_lamp)
      .add(fan({1.46, 0.6, deck + 0.55}, 0.17))
      .box({1.46, 0.1, deck + 0.56}, {0.3, 0.36, 0.05}, paint::iron.with(Pattern::ribs))
      .lathe({1.42, -0.82, deck}, {{0.36, 0}, {0.36, 0.72}, {0.28, 0.86}, {0.1, 0.92}}, paint::steel)
      .cylinder({1.42, -0.82, deck + 0.48}, 0.372, 0.14, paint::team)
      .capsule({1.42, -0.82, 1.02}, {0.8, -0.55, 1.02}, 0.05, paint::orange);

  Model core;
  core.lathe({0, 0, deck}, {{1.3, 0}, {1.3, 0.16}}, paint::iron, 8)
      .lathe({0, 0, deck}, {{1.24, 0.16}, {1.14, 0.68}}, paint::hull.with(Pattern::plates), 8)
      .lathe({0, 0, deck}, {{1.19, 0.68}, {1.19, 0.76}, {1.04, 0.88}}, paint::team, 8)
      .lathe({0, 0, deck}, {{0.98, 0.88}, {0.95, 0.92}}, paint::steel.with(Pattern::plates), 8)
      .lathe({0, 0, 1}, {{0.7, 0}, {0.68, 0.12}}, paint::iron, 24)
      .lathe({0, 0, 1}, {{0.63, 0.12}, {0.68, 0.3}}, paint::cold_lamp, 24)
      .lathe({0, 0, 1}, {{0.76, 0.3}, {0.76, 0.35}, {0.68, 0.4}}, paint::hull, 24)
      .ellipsoid({0, 0, 1.36}, {0.58, 0.58, 0.36}, paint::hull)
      .lathe({0, 0, 1.6}, {{0.4, 0.02}, {0.3, 0.11}, {0.16, 0.15}}, paint::team, 24)
      .cylinder({0, 0, 1.72}, 0.13, 0.08, paint::iron)
      .add(mast({0, 0, 1.78}, 0.42));
  for (int i = 0; i < 12; ++i) {
    core.add(Model().box({0, 0.66, 1.1}, {0.05, 0.08, 0.22}, paint::iron).turn(15 + i * 30));
  }
  for (const double angle : {-45.0, 45.0}) {
    core.add(Model().box({0, 1.1, deck + 0.36}, {0.4, 0.06, 0.12}, paint::cold_lamp).turn(angle));
  }

  return core.move({0, -0.14, 0})
      .add(wing.mirror())
      .box({0, 0.92, deck}, {1.06, 0.42, 0.6}, paint::steel, 0.05)
      .add(gate({0, 1.13, deck}, 0.66, 0.42))
      .add(mast({-1.42, -0.82, 1}, 0.75))
      .add(crate({-0.95, 1.22, deck}, 0.24, paint::yellow, 12))
      .add(barrel({0.88, 1.24, deck}, paint::orange))
      .add(barrel({1.14, 1.26, deck}, paint::olive));
}

Model depot() {
  Model silo;
  silo.cylinder({}, 0.46, 0.12, paint::iron)
      .cylinder({}, 0.41, 0.66, paint::hull)
      .cylinder({0, 0, 0.4}, 0.425, 0.17, paint::team)
      .ellipsoid({0, 0, 0.64}, {0.4, 0.4, 0.2}, paint::hull)
      .add(fan({0, 0, 0.78}, 0.19))
      .box({0, 0.4, 0.15}, {0.16, 0.05, 0.16}, paint::cold_lamp);

  Model panel;
  panel.box({}, {0.98, 0.62, 0.035}, paint::hull).box({0, 0, 0.02}, {0.92, 0.56, 0.025}, paint::solar);

  return Model()
      .add(Model(silo).move({-0.93, -0.2, deck}))
      .add(silo.move({-0.06, -0.2, deck}))
      .capsule({-0.93, 0.36, 0.2}, {0.45, 0.36, 0.2}, 0.05, paint::orange)
      .box({0.88, -0.05, deck}, {0.92, 1.2, 0.48}, paint::steel.with(Pattern::ribs), 0.04)
      .box({0.88, -0.05, deck + 0.46}, {0.98, 1.26, 0.08}, paint::team, 0.03)
      .box({0.88, -0.3, deck + 0.5}, {0.2, 0.2, 0.24}, paint::iron)
      .add(panel.pitch(20).move({0.88, -0.24, 0.84}))
      .add(
          Model().box({}, {0.6, 0.26, 0.04}, paint::iron.with(Pattern::ribs)).move({0.88, 0.32, deck + 0.54}))
      .add(gate({0.88, 0.56, deck}, 0.42, 0.3))
      .add(crate({-0.82, 0.68, deck}, 0.3, paint::yellow, 8))
      .add(crate({-0.46, 0.7, deck}, 0.26, paint::olive, -15))
      .add(barrel({-0.08, 0.7, deck}, paint::team))
      .add(barrel({0.18, 0.66, deck}, paint::orange));
}

Model flywheel(double phase) {
  Model wheel;
  wheel.lathe({}, {{0.2, 0}, {0.27, 0}, {0.27, 0.06}, {0.2, 0.06}, {0.2, 0}}, paint::yellow, 16)
      .cylinder({}, 0.2, 0.065, paint::rubber, 16)
      .cylinder({}, 0.06, 0.11, paint::hull, 8);
  for (const double spoke : {0.0, 90.0}) {
    wheel.add(Model().box({0, 0, 0.05}, {0.44, 0.055, 0.035}, paint::yellow).turn(spoke + 180 * phase));
  }
  return wheel.pitch(90).move({0, 0, 0.28});
}

Model refinery() {
  Model still;
  still.lathe({}, {{0.84, 0}, {0.8, 0.22}}, paint::iron, 8)
      .lathe({}, {{0.72, 0.22}, {0.68, 0.42}}, paint::hull, 24)
      .lathe({}, {{0.62, 0.42}, {0.62, 0.68}}, paint::gas, 24)
      .lathe({}, {{0.72, 0.68}, {0.72, 0.76}, {0.6, 0.88}}, paint::team, 24)
      .ellipsoid({0, 0, 0.84}, {0.54, 0.54, 0.24}, paint::steel)
      .add(chimney({0, 0, 0.98}, 0.17, 0.52));
  for (int i = 0; i < 10; ++i)
    still.add(Model().box({0, 0.65, 0.4}, {0.08, 0.09, 0.3}, paint::iron).turn(18 + i * 36));

  Model vat;
  vat.sphere({0, 0, 0.56}, 0.43, paint::hull)
      .cylinder({0, 0, 0.49}, 0.445, 0.13, paint::team)
      .cylinder({0, 0, 0.95}, 0.1, 0.08, paint::iron, 10)
      .box({0, 0.36, 0.66}, {0.14, 0.08, 0.1}, paint::green_lamp);
  for (int i = 0; i < 4; ++i)
    vat.add(Model().rod({0, 0.46, 0}, {0, 0.4, 0.5}, 0.04, paint::iron).turn(45 + 90 * i));

  return still.move({-0.05, -0.04, deck})
      .add(vat.move({-1.38, -0.25, deck}))
      .capsule({-1.38, -0.25, 1.14}, {-0.5, -0.15, 1.02}, 0.055, paint::orange)
      .capsule({-1.3, 0.3, 0.2}, {-0.7, 0.3, 0.2}, 0.07, paint::steel)
      .box({1.3, -0.08, deck}, {1, 1.2, 0.58}, paint::hull.with(Pattern::plates), 0.06, 0.03)
      .box({1.3, 0.16, deck + 0.56}, {0.84, 0.56, 0.06}, paint::team, 0.03)
      .add(chimney({1.55, -0.45, deck + 0.5}, 0.11, 0.72))
      .add(chimney({1.15, -0.45, deck + 0.5}, 0.11, 0.5))
      .capsule({0.5, 0.1, 0.52}, {0.9, 0.1, 0.52}, 0.09, paint::orange)
      .add(gate({1.3, 0.53, deck}, 0.46, 0.34))
      .add(barrel({-1.45, 0.66, deck}, paint::gas))
      .add(barrel({-1.19, 0.7, deck}, paint::gas))
      .add(barrel({-0.92, 0.66, deck}, paint::olive));
}

Model orrery(double phase) {
  Model model;
  model.cone({}, {0, 0, 0.22}, 0.07, 0.025, paint::iron).sphere({0, 0, 0.32}, 0.1, paint::cold_lamp);
  for (int i = 0; i < 3; ++i) {
    model.add(Model()
                  .rod({0, 0, 0.16}, {0.27, 0, 0.3}, 0.016, paint::brass)
                  .sphere({0.27, 0, 0.3}, 0.055, paint::brass)
                  .turn(120 * (i + phase)));
  }
  return model;
}

Model academy() {
  Model dome;
  dome.lathe({}, {{0.68, 0}, {0.62, 0.56}}, paint::hull.with(Pattern::plates), 8)
      .lathe({}, {{0.68, 0.56}, {0.68, 0.64}, {0.58, 0.7}}, paint::team, 8)
      .ellipsoid({0, 0, 0.68}, {0.5, 0.5, 0.46}, paint::glass)
      .cylinder({0, 0, 1.1}, 0.12, 0.07, paint::hull, 10)
      .box({0, 0.58, 0.24}, {0.3, 0.05, 0.16}, paint::cold_lamp);
  for (int rib = 0; rib < 8; ++rib) {
    for (int i = 0; i < 4; ++i) {
      const Vec2 low = direction(20 * i);
      const Vec2 high = direction(20 * i + 20);
      dome.add(Model()
                   .rod({0.51 * low.x, 0, 0.68 + 0.47 * low.y}, {0.51 * high.x, 0, 0.68 + 0.47 * high.y},
                        0.018, paint::hull)
                   .turn(22.5 + 45 * rib));
    }
  }

  Model college;
  college.box({0, -0.2, 0}, {1.3, 1, 0.66}, paint::steel.with(Pattern::plates), 0.04)
      .box({0, 0.3, 0}, {0.9, 0.04, 0.4}, paint::warm_lamp)
      .box({0, 0.5, 0}, {1.36, 0.56, 0.06}, paint::hull)
      .box({0, -0.08, 0.62}, {1.42, 1.36, 0.1}, paint::hull, 0.03)
      .box({0, -0.08, 0.71}, {1.2, 1.14, 0.12}, paint::team, 0.03, 0.14);
  for (const double x : {-0.56, -0.2, 0.2, 0.56})
    college.cylinder({x, 0.52, 0.05}, 0.06, 0.58, paint::hull, 10);
  for (int i = 0; i < 5; ++i)
    college.add(
        Model().crystal({0, 0, 0}, {0, -0.36, 0}, 0.09, paint::brass).turn(72 * i).move({0, -0.04, 0.83}));

  return dome.move({-0.7, -0.08, deck})
      .add(college.move({0.62, 0, deck}))
      .add(mast({1.2, -0.66, 0.8}, 0.6))
      .add(crate({-0.95, 0.7, deck}, 0.22, paint::olive, 10));
}

}  // namespace quarters::outpost::art::pioneers
