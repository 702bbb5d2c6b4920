#include "games/outpost/art/placing.hpp"
#include "games/outpost/art/vigil/models.hpp"
#include "games/outpost/art/vigil/parts.hpp"

// Models of the buildings, and of their moving parts.
namespace quarters::outpost::art::vigil {
namespace {

// Two round steps, which end 0.16 above the terrace.
Model podium(double radius) {
  return Model()
      .cylinder({0, 0, terrace}, radius, 0.08, porcelain, 28)
      .cylinder({0, 0, terrace}, radius - 0.1, 0.16, porcelain, 28);
}

// A lit line in the paving.
Model inlay(Vec2 middle, Vec2 size) {
  return Model().box({middle.x, middle.y, terrace}, {size.x, size.y, 0.012}, shimmer, 0);
}

Model urn(Vec3 base, double size, const Material& contents) {
  return Model()
      .lathe({}, {{0.26, 0}, {0.12, 0.1}, {0.32, 0.34}, {0.38, 0.52}}, porcelain)
      .lathe({}, {{0.39, 0.52}, {0.36, 0.68}, {0.2, 0.82}}, enamel)
      .lathe({}, {{0.17, 0.8}, {0.24, 0.94}}, gilt)
      .ellipsoid({0, 0, 0.94}, {0.18, 0.18, 0.06}, contents)
      .scale(size)
      .move(base);
}

double bob(double phase) { return direction(360 * phase).y; }

}  // namespace

Model sanctum() {
  Model temple;
  temple.cylinder({0, 0.92, 0.29}, 0.07, 0.58, porcelain, 10)
      .cylinder({0, 0.92, 0.29}, 0.095, 0.07, gilt, 10)
      .turn(15)
      .repeat(12)
      .add(podium(1.2))
      .cylinder({0, 0, 0.29}, 0.78, 0.58, shimmer)
      .lathe({}, {{1.02, 0.85}, {1.07, 0.95}, {0.9, 1}}, porcelain, 28)
      .hoop({0, 0, 1}, 0.88, {0.05, 0.04}, gilt)
      .lathe({}, {{0.82, 1}, {0.8, 1.18}, {0.68, 1.4}, {0.48, 1.56}, {0.26, 1.64}}, enamel, 28)
      .add(Model()
               .crescent({}, 0.66, {0.045, 0.04}, 105, porcelain)
               .pitch(90)
               .stretch({1.26, 1, 1})
               .turn(22.5)
               .move({0, 0, 1.02})
               .repeat(8))
      .lathe({}, {{0.3, 1.62}, {0.32, 1.72}, {0.2, 1.74}}, gilt);
  return needle({1.5, 0.92, terrace}, 0.21, 0.85)
      .add(needle({1.5, -0.85, terrace}, 0.21, 1.35))
      .add(inlay({1.5, 0.03}, {0.07, 1.2}))
      .mirror()
      .add(temple.move({0, -0.08, 0}))
      .box({0, 1.12, terrace}, {0.6, 0.4, 0.09}, enamel, 0.03);
}

Model crown(double phase) {
  return Model()
      .petal({0.38, 0, 0.05}, {0.52, 0, 0.5}, 0.085, porcelain, eastward)
      .repeat(6)
      .hoop({0, 0, 0.14}, 0.38, {0.03, 0.03}, gilt)
      .turn(60 * phase)
      .add(gem({0, 0, 0.42 + 0.04 * bob(phase)}, 0.2, 0.8, radiance));
}

Model beacon() {
  return Model()
      .petal({0.42, 0, 0.2}, {0.66, 0, 1.05}, 0.17, porcelain, eastward)
      .petal({0.4, 0, 0.36}, {0.9, 0, terrace + 0.04}, 0.17, enamel)
      .turn(45)
      .repeat(4)
      .add(podium(0.56))
      .lathe({}, {{0.36, 0.29}, {0.2, 0.48}, {0.32, 0.62}}, enamel)
      .hoop({0, 0, 0.62}, 0.3, {0.04, 0.04}, gilt)
      .cylinder({0, 0, 0.6}, 0.26, 0.03, midnight);
}

Model lodestar(double phase) {
  return gem({0, 0, 0.85}, 0.3, 1.6, shimmer)
      .add(gem({0.46, 0, 0.85}, 0.06, 0.2, radiance).repeat(4))
      .hoop({0, 0, 0.85}, 0.33, {0.03, 0.035}, gilt)
      .turn(90 * phase)
      .move({0, 0, 0.05 * bob(phase)});
}

Model siphon() {
  Model model = urn({1.38, 0, terrace}, 1.05, paint::gas);
  return model.add(Model().crescent({}, 0.52, {0.06, 0.06}, 85, gilt).pitch(90).move({0.85, 0, 0.92}))
      .add(inlay({1.1, 0.6}, {1, 0.06}))
      .mirror()
      .add(Model().petal({0.62, 0, 0.25}, {0.5, 0, 1.15}, 0.13, porcelain, eastward).repeat(6))
      .add(podium(0.8))
      .sphere({0, 0, 0.72}, 0.52, paint::gas)
      .lathe({}, {{0.44, 1.02}, {0.3, 1.2}, {0.13, 1.3}}, enamel)
      .hoop({0, 0, 1.02}, 0.44, {0.04, 0.04}, gilt)
      .lathe({}, {{0.11, 1.28}, {0.08, 1.5}, {0.16, 1.62}}, porcelain);
}

Model vanes(double phase) {
  return Model().petal({0.18, 0, 0.04}, {0.5, 0.1, 0.1}, 0.075, gilt).repeat(4).turn(90 * phase);
}

Model arch() {
  Model ring;
  ring.petal({0, -1.08, 0}, {0, -1.5, 0}, 0.13, gilt)
      .hoop({}, 0.98, {0.19, 0.2}, porcelain)
      .hoop({0, 0, 0.1}, 0.8, {0.05, 0.08}, gilt)
      .cylinder({0, 0, -0.04}, 0.8, 0.04, midnight, 28)
      .hoop({}, 0.7, {0.06, 0.03}, radiance);
  for (const double angle : {-62.0, 0.0, 62.0})
    ring.add(Model().crescent({0, 0, 0.04}, 1, {0.2, 0.24}, 29, enamel).turn(angle));
  return Model()
      .box({1.12, -0.3, terrace}, {0.7, 0.95, 0.5}, porcelain, 0.05, 0.1)
      .box({1.14, -0.3, terrace + 0.49}, {0.5, 0.72, 0.07}, enamel, 0.03)
      .petal({1.2, -0.35, 0.6}, {1.75, -0.45, 1.6}, 0.2, porcelain, southward)
      .petal({1.3, -0.3, 0.55}, {1.88, -0.35, 1.05}, 0.15, gilt, southward)
      .add(needle({1.4, 0.88, terrace}, 0.17, 0.5))
      .add(inlay({0.72, 0.8}, {0.06, 0.95}))
      .mirror()
      .add(ring.pitch(80).move({0, -0.4, 1.05}))
      .box({0, 0, terrace}, {1.7, 1.1, 0.14}, porcelain, 0.03)
      .box({0, 0.45, terrace}, {1.2, 1, 0.07}, porcelain, 0.03)
      .box({0, 0.55, terrace}, {0.66, 1.5, 0.085}, enamel)
      .box({0, 0.1, terrace}, {0.66, 0.94, 0.155}, enamel);
}

Model iris(double phase) {
  return Model()
      .crescent({0.3, 0, 0}, 0.28, {0.07, 0.02}, 80, shimmer)
      .repeat(5)
      .turn(72 * phase)
      .sphere({}, 0.11, radiance)
      .pitch(80)
      .move({0, 0, 0.65});
}

Model archive() {
  Model model;
  for (int i = 0; i < 3; ++i) {
    const double height = 1.35 - 0.3 * i;
    Model tablet;
    tablet.box({}, {0.42, 0.17, height}, porcelain, 0.03)
        .box({0, 0.08, 0.2}, {0.27, 0.03, height - 0.32}, midnight)
        .box({0, 0, height + 0.05}, {0.46, 0.22, 0.2}, enamel, 0.04, 0.04);
    for (int line = 0; line < 5 - i; ++line)
      tablet.box({0, 0.09, 0.27 + 0.18 * line}, {0.19 - 0.07 * ((line + i) % 2), 0.03, 0.05}, radiance, 0);
    model.add(tablet.turn(8 + 17 * i).move({0.25 + 0.44 * i, -0.58 + 0.1 * i * i, terrace}));
  }
  return model.add(inlay({0.85, 0.55}, {0.6, 0.06}))
      .mirror()
      .add(podium(0.56).lathe({}, {{0.38, 0.29}, {0.3, 0.36}, {0.1, 0.42}}, enamel).move({0, 0.26, 0}));
}

Model armillary(double phase) {
  return Model()
      .add(halo({}, 0.36, 0.03, gilt).turn(180 * phase))
      .add(Model().hoop({}, 0.28, {0.03, 0.03}, porcelain).pitch(35).turn(-360 * phase))
      .sphere({}, 0.16, radiance)
      .move({0, 0, 0.4});
}

Model foundry() {
  constexpr Material molten{light_of(0xf04c18), 0, Pattern::mottled, 0.7F};
  Model model;
  for (int tier = 0; tier < 3; ++tier) {
    const Vec3 base{1.28 - 0.03 * tier, -0.1 - 0.12 * tier, terrace + 0.42 * tier};
    const Vec3 size{0.95 - 0.14 * tier, 2.1 - 0.55 * tier, 0.34};
    model.box(base, size, porcelain, 0.04, 0.04)
        .box(base + Vec3{0, 0, 0.33}, size * Vec3{0.86, 0.92, 0.27}, tier == 1 ? gilt : enamel, 0.03)
        .box(base + Vec3{0, size.y / 2 - 0.02, 0.08}, {size.x * 0.45, 0.04, 0.13}, radiance);
  }
  return model.mirror()
      .add(Model().crescent({}, 1.2, {0.17, 0.2}, 78, porcelain).pitch(90).move({0, -0.4, 0.98}))
      .add(Model().crescent({}, 1.2, {0.2, 0.25}, 24, enamel).pitch(90).move({0, -0.4, 0.98}))
      .lathe({0, 0, terrace}, {{0.62, 0}, {0.5, 0.12}, {0.72, 0.45}}, porcelain)
      .hoop({0, 0, 0.58}, 0.68, {0.075, 0.06}, midnight)
      .cylinder({0, 0, 0.56}, 0.62, 0.04, molten)
      .ellipsoid({0, 0, 0.6}, {0.36, 0.36, 0.03}, paint::warm_lamp)
      .box({0, 0.92, terrace}, {0.5, 0.75, 0.07}, gilt)
      .box({0, 0.9, terrace}, {0.3, 0.7, 0.085}, molten);
}

Model hammer(double phase) {
  return Model()
      .lathe({}, {{0.03, 0}, {0.36, 0.6}}, midnight, 6)
      .lathe({}, {{0.4, 0.6}, {0.4, 0.68}}, gilt, 6)
      .lathe({}, {{0.34, 0.68}, {0.2, 0.8}}, porcelain, 6)
      .add(gem({0, 0, 0.84}, 0.12, 0.3, radiance))
      .turn(60 * phase)
      .move({0, 0, 0.14 + 0.14 * bob(phase)});
}

Model aerie() {
  Model model;
  for (int i = 0; i < 4; ++i) {
    const Vec2 way = direction(-4 - 22 * i);
    const Vec3 root{0.5, -0.2 - 0.06 * i, 0.85};
    const Vec3 tip = root + Vec3{way.x, -0.15, way.y * -1.15} * (0.98F + 0.12F * i);
    model.petal(root, tip, 0.19, i % 2 == 0 ? porcelain : enamel, southward);
  }
  return model.add(needle({0.98, 0.95, terrace}, 0.15, 0.42))
      .mirror()
      .hoop({0, 0, terrace}, 1.08, {0.035, 0.012}, shimmer)
      .add(podium(0.88))
      .add(Model().petal({0.74, 0, 0.28}, {0.45, 0, 1.2}, 0.14, porcelain, eastward).repeat(6))
      .add(Model()
               .lathe({}, {{0.5, 0.29}, {0.36, 0.95}}, shimmer)
               .lathe({}, {{0.36, 0.95}, {0.66, 1.25}}, porcelain)
               .hoop({0, 0, 1.25}, 0.66, {0.06, 0.05}, gilt)
               .cylinder({0, 0, 1.24}, 0.62, 0.03, enamel)
               .cylinder({0, 0, 1.25}, 0.42, 0.03, midnight)
               .hoop({0, 0, 1.28}, 0.28, {0.04, 0.015}, radiance)
               .move({0, -0.1, 0}));
}

Model flock(double phase) {
  return Model()
      .petal({}, {0.2, -0.12, 0.05}, 0.055, porcelain)
      .mirror()
      .sphere({}, 0.045, radiance)
      .move({0.4, 0, 0.3})
      .repeat(3)
      .turn(120 * phase)
      .add(gem({0, 0, 0.3}, 0.09, 0.36, gilt));
}

Model prism() {
  return Model()
      .petal({0, 0.85, terrace}, {0, 0.16, 0.8}, 0.2, enamel, southward)
      .turn(45)
      .repeat(4)
      .lathe({0, 0, terrace}, {{0.6, 0}, {0.54, 0.12}}, gilt, 8)
      .lathe({0, 0, terrace}, {{0.46, 0.12}, {0.2, 0.72}}, porcelain, 8)
      .hoop({0, 0, 0.86}, 0.2, {0.05, 0.05}, gilt)
      .sphere({0, 0, 0.86}, 0.12, radiance);
}

Model lens(double phase) {
  return Model()
      .petal({0.24, -0.36, 0}, {0.2, 0.62, 0}, 0.15, porcelain, {1, 0, 1})
      .petal({0.2, -0.05, 0.06}, {0.46, -0.52, 0.14}, 0.12, enamel)
      .mirror()
      .crystal({0, -0.3, 0.04}, {0, 0.55, 0.04}, 0.15, shimmer)
      .add(halo({0, -0.08, 0.02}, 0.3, 0.04, gilt))
      .scale(1.15)
      .move({0, 0, 0.38})
      .turn(360 * phase - 180);
}

Model font() {
  return Model()
      .petal({0.55, 0, 0.2}, {0.86, 0, 0.46}, 0.19, enamel)
      .turn(22.5)
      .repeat(8)
      .lathe({0, 0, terrace}, {{0.5, 0}, {0.66, 0.26}}, porcelain)
      .hoop({0, 0, 0.4}, 0.62, {0.06, 0.05}, porcelain)
      .cylinder({0, 0, 0.38}, 0.58, 0.025, shimmer)
      .lathe({}, {{0.14, 0.4}, {0.07, 0.58}, {0.28, 0.76}}, porcelain)
      .hoop({0, 0, 0.76}, 0.27, {0.035, 0.035}, gilt)
      .cylinder({0, 0, 0.75}, 0.25, 0.025, shimmer);
}

Model spray(double phase) {
  Model model;
  for (int i = 0; i < 3; ++i) {
    const double along = (i + phase) / 3;
    model.sphere({0.48 * along, 0, 0.3 + along * (2 - 2.3 * along)}, 0.04, radiance);
  }
  return model.repeat(6).add(gem({0, 0, 0.85 + 0.04 * bob(phase)}, 0.1, 0.34, gilt));
}

}  // namespace quarters::outpost::art::vigil
