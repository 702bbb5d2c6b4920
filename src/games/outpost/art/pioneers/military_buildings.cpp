#include "core/trig.hpp"
#include "games/outpost/art/pioneers/models.hpp"
#include "games/outpost/art/pioneers/parts.hpp"

namespace quarters::outpost::art::pioneers {
namespace {

// A vaulted hall that runs north and south.
Model hall(double x) {
  constexpr double eaves = deck + 0.3;
  Model model;
  model.box({x, -0.1, deck}, {1.16, 2.16, 0.32}, paint::iron, 0.04)
      .rod({x, -1.15, eaves}, {x, 0.95, eaves}, 0.52, paint::olive)
      .box({x, 0.96, deck + 0.36}, {0.5, 0.04, 0.12}, paint::warm_lamp)
      .box({x, 0.98, deck + 0.34}, {0.04, 0.04, 0.16}, paint::iron);
  for (const double y : {-1.17, -0.5, 0.17})
    model.rod({x, y, eaves}, {x, y + 0.09, eaves}, 0.55, paint::steel);
  for (const double y : {-0.8, -0.12}) model.box({x, y, eaves + 0.48}, {0.22, 0.3, 0.09}, paint::glass, 0.03);
  return model.rod({x, 0.6, eaves}, {x, 0.92, eaves}, 0.56, paint::team);
}

// Two courses, along an arc round the origin.
Model sandbags(Vec2 radii, double from, double to, int count) {
  Model model;
  for (int course = 0; course < 2; ++course) {
    for (int i = 0; i < count - course; ++i) {
      const double angle = mix(from, to, (i + 0.5 * course) / (count - 1));
      const Vec2 out = direction(angle);
      model.add(Model()
                    .box({}, {0.15, 0.27, 0.1}, paint::sandbag, 0.045)
                    .turn(angle)
                    .move({out.x * radii.x, out.y * radii.y, deck + 0.09 * course}));
    }
  }
  return model;
}

}  // namespace

Model flag(double phase) {
  Model model;
  Vec3 edge{0.02, 0, 0.3};
  for (int i = 0; i < 6; ++i) {
    const double fold = (14 + 5 * i) * direction(75 * i - 360 * phase).y;
    model.add(Model().box({0.05, 0, 0}, {0.11, 0.02, 0.34}, paint::team, 0).turn(fold).move(edge));
    edge += Vec3{direction(fold).x, direction(fold).y, 0} * 0.095F;
  }
  return model;
}

Model barracks() {
  return hall(1.25)
      .mirror()
      .box({0, -0.08, deck}, {1.6, 2.3, 0.85}, paint::hull.with(Pattern::plates), 0.08, 0.08)
      .box({0, 0.42, deck + 0.84}, {1.16, 0.92, 0.07}, paint::team, 0.04)
      .add(chevrons(paint::hull).move({0, 0.42, deck + 0.91}))
      .box({0, -0.64, deck + 0.8}, {1.1, 0.9, 0.3}, paint::steel, 0.05)
      .box({0, -0.64, deck + 1.08}, {0.96, 0.78, 0.16}, paint::cold_lamp, 0.08)
      .add(Model().box({0.17, -0.25, deck + 1.08}, {0.05, 0.05, 0.16}, paint::iron).mirror())
      .box({0, -0.66, deck + 1.24}, {1.14, 0.9, 0.1}, paint::hull, 0.06)
      .add(fan({-0.22, -0.66, deck + 1.33}, 0.2))
      .rod({0.34, -0.8, 1.4}, {0.34, -0.8, 2.25}, 0.02, paint::steel)
      .add(gate({0, 1.08, deck}, 0.86, 0.56))
      .add(crate({1.05, 1.22, deck}, 0.26, paint::olive, 10))
      .add(crate({1.36, 1.24, deck}, 0.22, paint::olive, -12))
      .add(barrel({-1.2, 1.24, deck}, paint::orange));
}

Model roof_fan(double phase) { return fan({}, 0.36, 120 * phase); }

Model factory() {
  Model shed;
  shed.box({}, {2.3, 2.2, 0.85}, paint::steel.with(Pattern::ribs), 0.04)
      .box({0, 0, 0}, {2.38, 2.28, 0.2}, paint::iron, 0.04);
  // A saw-toothed roof, with its glass to the south.
  for (const double y : {-0.74, -0.02, 0.7}) {
    shed.add(Model()
                 .box({}, {2.36, 0.74, 0.06}, y > 0.5 ? paint::team : paint::rust.with(Pattern::ribs))
                 .pitch(-17)
                 .move({0, y, 0.93}))
        .box({0, y + 0.22, 0.84}, {2.2, 0.24, 0.18}, paint::glass);
    for (const double x : {-1.1, -0.55, 0.0, 0.55, 1.1})
      shed.box({x, y + 0.33, 0.84}, {0.05, 0.04, 0.2}, paint::iron);
  }
  Model cog;
  cog.cylinder({}, 0.17, 0.02, paint::hull, 12).cylinder({}, 0.07, 0.026, paint::team_dark, 10);
  for (int i = 0; i < 4; ++i) cog.add(Model().box({}, {0.48, 0.1, 0.015}, paint::hull, 0).turn(45 * i));
  shed.add(cog.pitch(-17).move({0, 0.72, 1})).add(gate({0, 1.14, 0}, 1.4, 0.58));

  Model tyres;
  for (int i = 0; i < 3; ++i) tyres.cylinder({0.02 * i, 0, 0.09 * i}, 0.16, 0.085, paint::rubber, 12);
  tyres.cylinder({0.04, 0, 0.25}, 0.08, 0.02, paint::steel, 8);

  return shed.move({-0.62, -0.14, deck})
      .box({1.2, -0.2, deck}, {1.2, 2, 0.66}, paint::hull.with(Pattern::plates), 0.07, 0.04)
      .box({1.2, 0.26, deck + 0.64}, {0.98, 0.9, 0.06}, paint::team, 0.03)
      .box({1.2, 0.78, deck + 0.3}, {0.76, 0.05, 0.14}, paint::warm_lamp)
      .add(chimney({0.95, -0.75, deck + 0.6}, 0.19, 1.1))
      .add(chimney({1.48, -0.75, deck + 0.6}, 0.19, 0.85))
      .add(tyres.move({1.42, 1.12, deck}))
      .add(crate({0.98, 1.12, deck}, 0.3, paint::yellow, -10));
}

Model bunker() {
  Model shell;
  shell.lathe({}, {{0.86, 0}, {0.76, 0.26}}, paint::concrete, 8)
      .lathe({}, {{0.7, 0.26}, {0.66, 0.5}}, paint::rubber, 8)
      .lathe({}, {{0.69, 0.5}, {0.69, 0.55}, {0.6, 0.62}}, paint::steel.with(Pattern::plates), 8)
      .lathe({}, {{0.56, 0.62}, {0.44, 0.7}}, paint::team, 8);
  for (int i = 0; i < 8; ++i)
    shell.add(Model().box({0, 0.73, 0}, {0.11, 0.2, 0.54}, paint::hull, 0.03, 0.015).turn(22.5 + 45 * i));
  return shell.stretch({1.45, 0.98, 1})
      .move({0, -0.04, deck})
      .cylinder({0, -0.04, deck + 0.68}, 0.22, 0.07, paint::iron, 12)
      .ellipsoid({0, -0.04, deck + 0.74}, {0.18, 0.18, 0.07}, paint::hull)
      .add(mast({0.62, -0.3, deck + 0.6}, 0.42))
      .add(sandbags({1.36, 0.9}, 22, 62, 4).mirror());
}

Model bunker_crew() {
  Model model = Model().lathe({}, {{0.71, 0.28}, {0.69, 0.42}}, paint::warm_lamp, 8).stretch({1.45, 0.98, 1});
  for (int i = 0; i < 8; ++i) {
    const Vec2 out = direction(45 * i);
    const Vec3 slit{out.x * 0.92, out.y * 0.62, 0.34};
    model.rod(slit, slit + Vec3{out.x, out.y, 0} * 0.4F, 0.045, paint::iron);
  }
  return model.move({0, -0.04, deck});
}

Model rocket_head(double phase) {
  Model pod;
  pod.box({0.36, 0, -0.17}, {0.32, 0.72, 0.34}, paint::team, 0.05)
      .box({0.36, 0.3, -0.18}, {0.34, 0.12, 0.36}, paint::hull, 0.04);
  for (const double x : {0.28, 0.44}) {
    for (const double z : {-0.08, 0.08}) pod.cone({x, 0.35, z}, {x, 0.52, z}, 0.065, 0.01, paint::orange);
  }
  pod.rod({}, {0.3, 0, 0}, 0.09, paint::iron).mirror().pitch(-14).move({0, 0, 0.3});
  return pod.cylinder({}, 0.26, 0.1, paint::iron, 14)
      .box({0, -0.03, 0.08}, {0.34, 0.46, 0.4}, paint::hull, 0.08)
      .box({0, 0.19, 0.28}, {0.18, 0.05, 0.09}, paint::red_lamp)
      .rod({0, -0.16, 0.45}, {0, -0.2, 0.75}, 0.012, paint::rubber)
      .turn(360 * phase - 180);
}

Model turret() {
  Model model;
  model.lathe({0, 0, deck}, {{0.66, 0}, {0.6, 0.18}}, paint::iron, 8)
      .lathe({0, 0, deck}, {{0.5, 0.18}, {0.34, 0.6}}, paint::hull.with(Pattern::plates), 8)
      .cylinder({0, 0, deck + 0.56}, 0.39, 0.12, paint::hazard)
      .box({0, 0.44, deck + 0.26}, {0.16, 0.06, 0.12}, paint::cold_lamp);
  for (int i = 0; i < 4; ++i) {
    model.add(Model().box({0, 0.62, deck}, {0.24, 0.56, 0.26}, paint::team, 0.05, 0.04).turn(45 + 90 * i));
  }
  return model;
}

}  // namespace quarters::outpost::art::pioneers
