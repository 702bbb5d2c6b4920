#include "games/outpost/art/pioneers/parts.hpp"

namespace quarters::outpost::art::pioneers {

Model slab(Vec2 size) {
  const Vec2 corner = size / 2 - Vec2{0.2, 0.2};
  Model model;
  for (const double y : {-corner.y, corner.y}) {
    model.box({corner.x, y, 0}, {0.32, 0.32, deck + 0.03}, paint::iron, 0.04)
        .sphere({corner.x, y, deck + 0.04}, 0.04, paint::warm_lamp);
  }
  return model.mirror().box({}, {size.x - 0.1, size.y - 0.1, deck}, paint::concrete, 0.06);
}

Model crate(Vec3 base, double size, const Material& material, double angle) {
  return Model()
      .box({}, {size, size, size * 0.85}, material, 0.025)
      .box({}, {size * 0.22, size + 0.02, size * 0.85 + 0.012}, paint::iron)
      .turn(angle)
      .move(base);
}

Model barrel(Vec3 base, const Material& material) {
  return Model()
      .cylinder(base, 0.11, 0.29, material, 12)
      .cylinder(base + Vec3{0, 0, 0.12}, 0.118, 0.05, paint::hull, 12)
      .cylinder(base + Vec3{0, 0, 0.28}, 0.075, 0.015, paint::iron, 12);
}

Model fan(Vec3 base, double radius, double angle) {
  Model model;
  model.cylinder({}, radius, 0.08, paint::steel).cylinder({0, 0, 0.07}, radius * 0.8, 0.015, paint::rubber);
  for (const double blade : {20.0, 80.0, 140.0}) {
    model.add(
        Model().box({0, 0, 0.085}, {radius * 1.5, radius * 0.24, 0.015}, paint::steel).turn(angle + blade));
  }
  return model.move(base);
}

Model mast(Vec3 base, double height) {
  const Vec3 top = base + Vec3{0, 0, height};
  const Vec3 bar = mix(base, top, 0.75F);
  return Model()
      .cone(base, top, 0.032, 0.014, paint::steel)
      .rod(bar - Vec3{0.11, 0, 0}, bar + Vec3{0.11, 0, 0}, 0.012, paint::hull)
      .sphere(top, 0.04, paint::red_lamp);
}

Model gate(Vec3 sill, double width, double height) {
  return Model()
      .box({width / 2 + 0.06, 0, 0}, {0.13, 0.16, height}, paint::iron, 0.025)
      .mirror()
      .box({}, {width, 0.04, height}, paint::rubber)
      .box({0, 0.02, height * 0.5}, {width, 0.04, height * 0.5}, paint::steel.with(Pattern::ribs))
      .box({0, 0.02, 0}, {width * 0.9, 0.03, height * 0.3}, paint::warm_lamp)
      .box({0, 0, height}, {width + 0.26, 0.18, 0.1}, paint::hazard)
      .box({0, 0.16, 0}, {width, 0.26, 0.025}, paint::iron.with(Pattern::grating))
      .move(sill);
}

Model rifle() {
  return Model()
      .box({0, 0.08, -0.05}, {0.075, 0.4, 0.11}, paint::rubber, 0.02)
      .box({0, 0.12, 0.055}, {0.05, 0.2, 0.03}, paint::steel)
      .box({0, 0.12, -0.14}, {0.05, 0.07, 0.1}, paint::iron)
      .rod({0, 0.25, 0.01}, {0, 0.45, 0.01}, 0.025, paint::steel)
      .rod({0, 0.42, 0.01}, {0, 0.49, 0.01}, 0.036, paint::rubber);
}

Model chimney(Vec3 base, double radius, double height) {
  return Model()
      .lathe(base, {{radius * 1.35, 0}, {radius, height * 0.3}, {radius * 0.9, height}}, paint::steel, 14)
      .cylinder(base + Vec3{0, 0, height * 0.68}, radius * 1.02, height * 0.16, paint::team, 14)
      .cylinder(base + Vec3{0, 0, height - 0.05}, radius * 1.1, 0.07, paint::iron, 14)
      .cylinder(base + Vec3{0, 0, height}, radius * 0.8, 0.025, paint::rubber, 14);
}

Model chevrons(const Material& material) {
  Model model;
  for (const double y : {0.0, 0.26}) {
    model.add(Model().box({0.19, 0, 0}, {0.46, 0.12, 0.015}, material).turn(-32).move({0, y, 0}));
  }
  return model.mirror();
}

Model healing_cross(double size) {
  return Model()
      .box({}, {size, size * 0.34, 0.02}, paint::green_lamp, 0)
      .box({}, {size * 0.34, size, 0.02}, paint::green_lamp, 0);
}

}  // namespace quarters::outpost::art::pioneers
