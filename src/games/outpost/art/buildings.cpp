#include <stdexcept>
#include <string>

#include "games/outpost/art/models.hpp"

namespace quarters::outpost::art {
namespace {

// The top of the slab that every building stands on.
constexpr double deck = 0.1;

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

Model fan(Vec3 base, double radius) {
  Model model;
  model.cylinder({}, radius, 0.08, paint::steel).cylinder({0, 0, 0.07}, radius * 0.8, 0.015, paint::rubber);
  for (const double angle : {20.0, 80.0, 140.0}) {
    model.add(Model().box({0, 0, 0.085}, {radius * 1.5, radius * 0.24, 0.015}, paint::steel).turn(angle));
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

Model dish(Vec3 base) {
  Model bowl;
  bowl.lathe({}, {{0.05, 0}, {0.24, 0.05}, {0.36, 0.15}, {0.33, 0.15}, {0.2, 0.08}, {0, 0.05}}, paint::hull)
      .rod({}, {0, 0, 0.34}, 0.016, paint::iron)
      .sphere({0, 0, 0.34}, 0.04, paint::orange);
  return Model()
      .cone({}, {0, 0, 0.3}, 0.11, 0.05, paint::iron)
      .add(bowl.pitch(42).turn(48).move({0, 0, 0.28}))
      .move(base);
}

// A lit doorway in a wall that faces south, with a marked ramp before it.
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
      .add(dish({1.42, -0.82, 1}))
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

Model barracks() {
  Model chevron;
  for (const double y : {0.0, 0.26}) {
    chevron.add(Model().box({0.19, 0, 0}, {0.46, 0.12, 0.015}, paint::hull).turn(-32).move({0, y, 0}));
  }
  Model flag;
  for (int i = 0; i < 4; ++i) {
    const double fold = i % 2 == 0 ? 22 : -22;
    flag.add(Model().box({}, {0.15, 0.02, 0.34}, paint::team, 0).turn(fold).move({0.08 + i * 0.135, 0, 0}));
  }

  return hall(1.25)
      .mirror()
      .box({0, -0.08, deck}, {1.6, 2.3, 0.85}, paint::hull.with(Pattern::plates), 0.08, 0.08)
      .box({0, 0.42, deck + 0.84}, {1.16, 0.92, 0.07}, paint::team, 0.04)
      .add(chevron.mirror().move({0, 0.42, deck + 0.91}))
      .box({0, -0.64, deck + 0.8}, {1.1, 0.9, 0.3}, paint::steel, 0.05)
      .box({0, -0.64, deck + 1.08}, {0.96, 0.78, 0.16}, paint::cold_lamp, 0.08)
      .add(Model().box({0.17, -0.25, deck + 1.08}, {0.05, 0.05, 0.16}, paint::iron).mirror())
      .box({0, -0.66, deck + 1.24}, {1.14, 0.9, 0.1}, paint::hull, 0.06)
      .add(fan({-0.22, -0.66, deck + 1.33}, 0.2))
      .rod({0.34, -0.8, 1.4}, {0.34, -0.8, 2.25}, 0.02, paint::steel)
      .add(flag.move({0.34, -0.8, 1.88}))
      .add(gate({0, 1.08, deck}, 0.86, 0.56))
      .add(crate({1.05, 1.22, deck}, 0.26, paint::olive, 10))
      .add(crate({1.36, 1.24, deck}, 0.22, paint::olive, -12))
      .add(barrel({-1.2, 1.24, deck}, paint::orange));
}

Model scaffold(Vec2 size, double height) {
  const Vec2 corner = size / 2 - Vec2{0.22, 0.22};
  const int bays = round_to_int(size.x) - 1;
  Model model;
  for (const double y : {-corner.y, corner.y}) {
    for (int i = 0; i <= bays; ++i) {
      const double x = corner.x * (2.0 * i / bays - 1);
      model.box({x, y, deck}, {0.07, 0.07, height + 0.08}, paint::yellow);
      if (i == bays || (y > 0 && i == 1)) continue;
      model.rod({x, y, deck}, {x + 2 * corner.x / bays, y, height}, 0.018, paint::steel);
    }
    model.box({0, y, height}, {corner.x * 2, 0.07, 0.07}, paint::hazard);
  }
  return model.add(Model().box({corner.x, 0, height}, {0.07, corner.y * 2, 0.07}, paint::hazard).mirror());
}

Model crane(Vec3 base, double height) {
  return Model()
      .box({}, {0.26, 0.26, 0.12}, paint::iron)
      .box({}, {0.11, 0.11, height}, paint::yellow)
      .box({0.4, 0, height}, {1.5, 0.1, 0.09}, paint::yellow.with(Pattern::ribs))
      .box({-0.28, 0, height - 0.12}, {0.22, 0.18, 0.24}, paint::iron)
      .sphere({0, 0, height + 0.13}, 0.045, paint::red_lamp)
      .rod({1.05, 0, height}, {1.05, 0, height - 0.35}, 0.01, paint::rubber)
      .box({1.05, 0, height - 0.42}, {0.14, 0.55, 0.07}, paint::team)
      .turn(25)
      .move(base);
}

Model stores(Vec2 size) {
  Model model;
  model.box({0, 0, deck}, {size.x - 0.9, size.y - 0.9, 0.02}, paint::iron.with(Pattern::grating));
  for (int i = 0; i < 3; ++i) model.box({0.35, i * 0.14 - 0.3, deck}, {1.1, 0.09, 0.11}, paint::steel);
  return model.add(crate({-0.55, 0.25, deck}, 0.36, paint::team, 14))
      .add(crate({-0.1, 0.35, deck}, 0.26, paint::olive, -20))
      .add(barrel({0.6, 0.3, deck}, paint::orange));
}

struct BuildingDesign {
  std::string_view kind;
  Model (*model)();
  Vec2 size;
  // Without masts.
  double height;
};

const BuildingDesign& building_design(std::string_view kind) {
  static constexpr std::array<BuildingDesign, 3> designs{{
      {"headquarters", headquarters, {4, 3}, 1.45},
      {"depot", depot, {3, 2}, 0.9},
      {"barracks", barracks, {4, 3}, 1.3},
  }};
  for (const BuildingDesign& design : designs) {
    if (design.kind == kind) return design;
  }
  throw std::logic_error("no model of the building " + std::string(kind));
}

}  // namespace

Model building_model(std::string_view kind, int stage) {
  const BuildingDesign& design = building_design(kind);
  Model model = slab(design.size);
  if (stage >= finished_stage) {
    model.add(design.model());
    return model;
  }
  const double height = mix(deck, design.height, static_cast<double>(stage) / finished_stage);
  model.add(stage == 0 ? stores(design.size) : design.model().cut(height, paint::iron.with(Pattern::grating)))
      .add(scaffold(design.size, height + 0.14))
      .add(crane({0.5 - design.size.x / 2, 0.45 - design.size.y / 2, deck}, design.height + 0.15));
  return model;
}

}  // namespace quarters::outpost::art
