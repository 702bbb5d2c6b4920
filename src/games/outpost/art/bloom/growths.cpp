#include "core/trig.hpp"
#include "games/outpost/art/bloom/shapes.hpp"
#include "games/outpost/art/noise.hpp"

// Models of the bloom's buildings.
namespace quarters::outpost::art::bloom {
namespace {

Model egg(Vec3 base, double radius, const Material& shell, double lean) {
  const Vec3 radii{radius, radius, 1.3 * radius};
  return Flesh()
      .spots({0, 0, radius}, radii, 6, 0.24F * static_cast<float>(radius), shell.team ? ivory : rind, 0)
      .ellipsoid({0, 0, radius}, radii, shell)
      .roll(lean)
      .move(base);
}

// Its lid stands behind its mouth.
Model pitcher(Vec3 base, double size, double lean) {
  return Flesh()
      .gourd({}, {{0.15, 0}, {0.5, 0.12}, {0.48, 0.6}, {0.22, 0.9}, {0.3, 1.15}}, rind, 5)
      .gourd({}, {{0.24, 1.04}, {0.42, 1.13}, {0.36, 1.24}, {0.22, 1.12}}, coral)
      .spots({0, 0, 0.4}, {0.48, 0.48, 0.5}, 9, 0.075F, acid, -0.2F)
      .leaf({{0, -0.28, 1.1}, {0, -0.55, 1.55}, {0, -0.1, 1.78}}, 0.26F, wine)
      .cylinder({0, 0, 1.13}, 0.28, 0.03, acid)
      .scale(size)
      .roll(lean)
      .move(base);
}

// A stem with thorns all along it.
void add_briar(Flesh& model, const Curve& curve, float radius, const Material& material) {
  model.stem(curve, {radius, 0.8F * radius, 0.25F * radius}, material);
  for (int i = 1; i < 7; ++i) {
    const Vec3 root = curve.at(static_cast<float>(i) / 7);
    model.thorn(root, root + around(137.5 * i + 90 * root.x, 1.7, 1.5) * radius, 0.55F * radius);
  }
}

// From 0 to 1 and back, with a lesser beat after the first.
double throb(double phase) {
  const auto swell = [phase](double at) { return smoothstep(0.17, 0, std::abs(phase - at)); };
  return swell(0.19) + 0.6 * swell(0.5);
}

}  // namespace

Model heart() {
  Flesh flower;
  for (int i = 0; i < 7; ++i) {
    const double turn = 360.0 * i / 7 + 13;
    flower.add(Flesh()
                   .spots({}, {0.5, 0.56, 0.17}, 7, 0.075F, ivory, 0.35F)
                   .ellipsoid({}, {0.5, 0.56, 0.17}, rind)
                   .ellipsoid({0, 0.03, -0.05}, {0.54, 0.6, 0.14}, coral)
                   .pitch(22)
                   .roll(7)
                   .move({0, 0.92, 0.5})
                   .turn(turn));
  }
  flower.gourd({}, {{1, 0.1}, {0.72, 0.5}, {0.86, 0.9}, {0.66, 1.12}, {0.5, 0.9}, {0, 0.85}}, wine, 8);
  for (int i = 0; i < 12; ++i) flower.thorn(around(30 * i, 0.66, 1), around(30 * i, 0.82, 1.3), 0.07F);
  Flesh model;
  model.add(flower.stretch({1.14, 0.92, 1}).move({0, -0.05, 0}));
  for (int i = 0; i < 5; ++i) {
    const double x = 0.62 * (i - 2);
    const double height = 2.0 - 0.3 * std::abs(i - 2) + 0.15 * (i % 2);
    const Curve horn{{0.8 * x, -0.85, 0.1}, {1.5 * x, -1.45, 0.6 * height}, {1.05 * x, -0.95, height}};
    model.stem(horn, {0.22F, 0.12F, 0.035F}, bark).sphere(horn.to, 0.1, amber);
  }
  return model.toadstool({-1.65, -0.7, 0}, {-1.68, -0.75, 0.85}, 0.3F)
      .toadstool({1.68, -0.3, 0}, {1.72, -0.3, 0.62}, 0.24F, coral)
      .add(egg({-1.55, 0.95, 0.05}, 0.2, cream, -14))
      .add(egg({-1.22, 1.18, 0.05}, 0.15, cream, 10))
      .add(egg({1.5, 1.02, 0.05}, 0.21, cream, 12));
}

Model heart_core(double phase) {
  Flesh model;
  model.gourd({}, {{0.36, 0}, {0.6, 0.25}, {0.46, 0.7}, {0, 0.86}}, amber, 6);
  for (int i = 0; i < 6; ++i)
    model.stem({around(60 * i + 10, 0.4), around(60 * i + 10, 0.72, 0.5), around(60 * i + 25, 0.08, 0.88)},
               {0.075F, 0.05F, 0.02F}, wine);
  return model.stretch({1 + 0.12 * throb(phase), 0.9 + 0.1 * throb(phase), 1 + 0.08 * throb(phase)});
}

Model pod() {
  return Flesh()
      .toadstool({-0.15, -0.15, 0}, {-0.22, -0.18, 0.95}, 0.68F)
      .toadstool({0.4, 0.25, 0}, {0.55, 0.35, 0.46}, 0.34F)
      .toadstool({-0.4, 0.5, 0}, {-0.5, 0.58, 0.3}, 0.2F, coral)
      .sphere({0.08, 0.58, 0.18}, 0.13, amber);
}

Model pod_tuft(double phase) {
  Flesh model;
  for (int i = 0; i < 3; ++i) {
    const Vec3 tip{0.13 * i + 0.06 * direction(360 * phase + 70 * i).x, 0, 0.72 - 0.16 * i};
    model.stem({{}, {0, 0, 0.6 * tip.z}, tip}, {0.035F, 0.022F, 0.018F}, cream).sphere(tip, 0.065, amber);
  }
  return model;
}

Model taproot() {
  Flesh model;
  model.gourd({}, {{0.9, 0}, {0.5, 0.35}, {0.42, 0.7}, {0.56, 0.92}, {0.3, 0.85}, {0, 0.8}}, bark, 7);
  for (int i = 0; i < 7; ++i) {
    const double turn = 360.0 * i / 7;
    model.leaf({around(turn, 0.35, 0.8), around(turn, 0.8, 1.05), around(turn, 0.98, 0.62)}, 0.22F, rind);
  }
  for (const double side : {-1.0, 1.0}) {
    const Vec3 base{1.36 * side, -0.15 * side, 0.05};
    model.gourd(base, {{0.25, 0}, {0.52, 0.2}, {0.42, 0.6}, {0, 0.7}}, paint::gas, 5)
        .cap(base + Vec3{0, 0, 0.62}, 0.33F, 0.22F)
        .stem({{0.3 * side, -0.3, 0.5}, {0.9 * side, -0.7, 1.35}, base + Vec3{0, -0.3, 0.4}},
              {0.14F, 0.1F, 0.12F}, wine);
    add_briar(model, {{0.25 * side, 0.3, 0.4}, {0.8 * side, 0.85, 0.35}, {1.6 * side, 0.7, 0.05}}, 0.13F,
              wine);
  }
  return model;
}

Model bladder(double phase) {
  const double full = 0.1 * direction(360 * phase).x;
  return Flesh()
      .gourd({}, {{0.25, 0}, {0.46 + 0.6 * full, 0.2}, {0.36 + full, 0.55}, {0.08, 0.68 - full}}, paint::gas,
             5)
      .gourd({0, 0, 0.6 - full}, {{0.16, 0}, {0.08, 0.1}, {0.17, 0.22}, {0, 0.14}}, coral);
}

Model nest() {
  Flesh bowl;
  bowl.gourd({}, {{0.6, 0}, {0.85, 0.3}, {0.7, 0.5}, {0.5, 0.3}, {0, 0.25}}, bark);
  for (int i = 0; i < 18; ++i) {
    const double turn = 47 * i;
    const double z = 0.2 + 0.02 * i;
    bowl.stem({around(turn, 0.7, z - 0.1), around(turn + 35, 1, z), around(turn + 75, 0.8, z + 0.12)},
              {0.05F, 0.07F, 0.02F}, i % 3 == 0 ? wine : gills);
  }
  Flesh model;
  for (int i = 0; i < 5; ++i) {
    const double x = 0.45 * (i - 2);
    model.leaf({{0.7 * x, -0.45, 0.3}, {1.1 * x, -0.85, 0.8}, {1.45 * x, -0.7, 1.35 - 0.35 * std::abs(x)}},
               0.24F, i % 2 == 0 ? rind : dark_rind);
  }
  return model.add(bowl.stretch({1.45, 0.92, 1}))
      .add(egg({-0.6, 0, 0.3}, 0.26, cream, -18))
      .add(egg({-0.15, -0.22, 0.36}, 0.27, cream, -4))
      .add(egg({0.62, -0.08, 0.32}, 0.27, cream, 16))
      .add(egg({-0.25, 0.28, 0.28}, 0.19, amber, -8));
}

Model rocking_egg(double phase) { return egg({}, 0.25, rind, 13 * direction(360 * phase).y); }

Model gland() {
  return Flesh()
      .stem({{-0.2, 0.1, 0.3}, {0.2, 0.6, 0.6}, {0.3, 0.62, 0.15}}, {0.1F, 0.07F, 0.08F}, coral)
      .gourd({0.3, 0.58, 0.05}, {{0.3, 0}, {0.4, 0.14}, {0.28, 0.14}}, wine, 4)
      .cylinder({0.3, 0.58, 0.15}, 0.3, 0.03, acid)
      .add(pitcher({-0.15, -0.2, 0.05}, 1.08, 0))
      .add(pitcher({0.78, -0.05, 0.05}, 0.78, 14))
      .add(pitcher({-0.88, 0.25, 0.05}, 0.64, -16));
}

Model bubbles(double phase) {
  Model model;
  for (int i = 0; i < 3; ++i) {
    const double age = std::fmod(phase + i / 3.0, 1);
    model.sphere(around(130 * i, 0.12, 0.5 * age * age), 0.03 + 0.36 * age * (1 - age), acid);
  }
  return model;
}

Model hollow() {
  Flesh stump;
  stump.gourd({}, {{1, 0}, {0.66, 0.3}, {0.62, 0.9}, {0.7, 1.2}, {0.5, 1.15}, {0.45, 0.9}}, bark, 8)
      .cylinder({0, 0, 0.98}, 0.5, 0.03, amber)
      .ellipsoid({0, 0.6, 0.36}, {0.3, 0.2, 0.4}, coral)
      .ellipsoid({0, 0.68, 0.34}, {0.22, 0.15, 0.32}, throat);
  stump.eyes({0.07, 0.82, 0.42}, 0.035F);
  for (int i = 0; i < 7; ++i) {
    const double turn = 150 + 40 * i;
    stump.thorn(around(turn, 0.56, 1), around(turn, 0.68, 1.45 + 0.4 * chance(i, 0, 5)), 0.19F, bark);
  }
  for (int i = 0; i < 6; ++i) {
    const int shelf = i / 2;
    const double turn = i % 2 == 0 ? 20 - 12 * shelf : 155 + 14 * shelf;
    stump.cap(around(turn, 0.86 - 0.06 * shelf, 0.3 + 0.3 * shelf + 0.1 * (i % 2)),
              0.46F - 0.06F * static_cast<float>(shelf), 0.15F);
  }
  return stump.stretch({1.12, 0.9, 1}).move({0, -0.05, 0});
}

Model fireflies(double phase) {
  Model model;
  for (int i = 0; i < 4; ++i)
    model.sphere(
        around(360 * phase + 90 * i, 0.2 + 0.05 * i, 0.14 * i + 0.07 * direction(720 * phase + 90 * i).x),
        0.055, ember);
  return model;
}

Model canopy() {
  Flesh model;
  for (int i = 0; i < 5; ++i) {
    model.stem({around(72 * i, 0.75), around(72 * i + 50, 0.05, 0.4),
                around(72 * i + 140, 0.25, 1.7) - Vec3{0, 0.3, 0}},
               {0.2F, 0.15F, 0.13F}, i % 2 == 0 ? cream : gills);
  }
  for (int i = 0; i < 7; ++i) {
    const Vec3 hook = around(30 * i, 0.98, 1.68) - Vec3{0, 0.3, 0};
    const Vec3 fruit = hook - Vec3{0, 0, 0.34 + 0.16 * (i % 2)};
    model.rod(hook, fruit, 0.018, wine).ellipsoid(fruit, {0.08, 0.08, 0.12}, amber);
  }
  return model.cap({0, -0.3, 1.72}, 1.1F, 0.42F)
      .toadstool({-0.4, 0.4, 0}, {-0.95, 0.6, 0.72}, 0.44F)
      .toadstool({0.5, 0.5, 0}, {0.95, 0.8, 0.5}, 0.35F, coral);
}

Model winged_seed(double phase) {
  Flesh wing;
  wing.leaf({{0, 0, 0.3}, {0.3, 0.14, 0.4}, {0.62, 0, 0.36}}, 0.12F, cream);
  return Flesh()
      .thorn({}, {0, 0, 0.4}, 0.07F, wine)
      .sphere({0, 0, 0.32}, 0.1, amber)
      .add(wing)
      .add(wing.turn(180))
      .turn(180 * phase);
}

Model barrow() {
  Flesh model;
  model.spots({0, -0.15, 0.1}, {1.55, 1.05, 1.05}, 22, 0.1F, ivory)
      .ellipsoid({0, -0.15, 0.1}, {1.55, 1.05, 1.05}, dark_rind)
      .ellipsoid({0, 0.62, 0.2}, {0.78, 0.5, 0.66}, wine)
      .ellipsoid({0, 0.8, 0.18}, {0.58, 0.38, 0.5}, throat);
  model.eyes({0.17, 1.13, 0.36}, 0.06F);
  Flesh side;
  for (int rib = 0; rib < 3; ++rib) {
    const double y = 0.4 - 0.55 * rib;
    side.stem({{1.5 - 0.12 * std::abs(rib - 1), y, 0}, {1.85, y, 1.2}, {0.62, y, 1.5 + 0.08 * rib}},
              {0.18F, 0.12F}, ivory);
  }
  for (int fang = 0; fang < 3; ++fang) {
    const Vec3 root{0.11 + 0.19 * fang, 1.02 - 0.015 * fang, 0.66 - 0.045 * fang * fang - 0.02 * fang};
    side.thorn(root, root + Vec3{-0.04 * fang, 0.16, -0.22}, 0.075F);
  }
  side.stem({{0.75, 0.75, 0.1}, {1.25, 1.35, 0.15}, {0.85, 1.35, 0.8}}, {0.17F, 0.12F}, ivory);
  return above_ground(model.toadstool({-1.6, 0.9, 0}, {-1.62, 0.95, 0.42}, 0.26F, coral).add(side.mirror()));
}

Model barrow_lung(double phase) {
  Flesh model;
  for (int i = 0; i < 3; ++i) {
    const double full = 1 + 0.13 * direction(360 * phase + 100 * i).x;
    model.add(Flesh()
                  .gourd({}, {{0.2, 0}, {0.3, 0.15}, {0.2, 0.36}, {0, 0.42}}, amber, 4)
                  .scale(full * (i == 1 ? 1.15 : 0.8))
                  .move({0.42 * (i - 1), 0, i == 1 ? 0 : -0.06}));
  }
  return model;
}

Model bramble() {
  Flesh model;
  model.gourd({}, {{0.55, 0}, {0.45, 0.35}, {0.16, 0.55}, {0.14, 1}}, wine, 5);
  for (int i = 0; i < 6; ++i) {
    const double turn = 60 * i;
    add_briar(model, {around(turn, 0.75), around(turn + 40, 0.95, 0.85), around(turn + 110, 0.35, 0.5)}, 0.1F,
              bark);
    model.leaf({around(turn + 30, 0.3, 0.3), around(turn + 30, 0.7, 0.5), around(turn + 30, 0.98, 0.15)},
               0.18F, rind);
  }
  return model;
}

Model bramble_head(double phase) {
  Flesh model;
  for (const double jaw : {-1.0, 1.0}) {
    Flesh lip;
    for (int tooth = 0; tooth < 7; ++tooth) {
      const Vec3 root = around(180 + 30 * tooth, 0.27) * Vec3{1, 1.3, 1} - Vec3{0, 0.2, 0};
      lip.thorn(root, root * 1.15F - Vec3{0, 0, 0.17 * jaw}, 0.05F);
    }
    lip.spots({0, -0.2, 0.05 * jaw}, {0.32, 0.42, 0.17}, 5, 0.06F, ivory, 0.4F)
        .ellipsoid({0, -0.2, 0.05 * jaw}, {0.32, 0.42, 0.17}, rind)
        .ellipsoid({0, -0.2, -0.02 * jaw}, {0.31, 0.41, 0.12}, coral);
    model.add(lip.move({0, 0, 0.06 * jaw}).pitch(20 * jaw + 8));
  }
  return model.sphere({0, 0.18, 0}, 0.17, amber).scale(1.4).move({0, 0, 0.5}).turn(360 * phase);
}

}  // namespace quarters::outpost::art::bloom
