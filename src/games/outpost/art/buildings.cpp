#include <stdexcept>
#include <string>

#include "games/outpost/art/designs.hpp"
#include "games/outpost/art/parts.hpp"

namespace quarters::outpost::art {
namespace {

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
  // The height leaves out masts.
  double height;
  Fittings fittings;
  Model (*part)(double phase) = nullptr;
  Model (*crew)() = nullptr;
};

const BuildingDesign& building_design(std::string_view kind) {
  static constexpr std::array<BuildingDesign, 8> designs{{
      {"headquarters",
       headquarters,
       {4, 3},
       1.45,
       {.mount = Vec3{1.42, -0.82, 1}, .lamp = Vec3{0, 1.2, 0.25}},
       radar_dish},
      {"depot", depot, {3, 2}, 0.9, {}},
      {"refinery",
       refinery,
       {4, 2},
       1.1,
       {.mount = Vec3{0.1, 0.82, deck}, .lamp = Vec3{-0.05, 0.6, 0.65}, .chimney = Vec3{-0.05, -0.04, 1.62}},
       flywheel},
      {"barracks",
       barracks,
       {4, 3},
       1.3,
       {.mount = Vec3{0.34, -0.8, 1.58}, .lamp = Vec3{0, 1.15, 0.25}},
       flag},
      {"academy",
       academy,
       {3, 2},
       1.05,
       {.mount = Vec3{-0.7, -0.08, 1.25}, .lamp = Vec3{-0.7, 0.1, 1}},
       orrery},
      {"factory",
       factory,
       {4, 3},
       1.2,
       {.mount = Vec3{1.2, 0.26, 0.8}, .lamp = Vec3{-0.62, 1.05, 0.25}, .chimney = Vec3{0.95, -0.75, 1.82}},
       roof_fan},
      {"bunker", bunker, {3, 2}, 0.8, {}, nullptr, bunker_crew},
      {"turret", turret, {2, 2}, 0.85, {.mount = Vec3{0, 0, 0.76}}, rocket_head},
  }};
  for (const BuildingDesign& design : designs) {
    if (design.kind == kind) return design;
  }
  throw std::logic_error("no model of the building " + std::string(kind));
}

}  // namespace

Model building_model(std::string_view kind, int stage, bool manned) {
  const BuildingDesign& design = building_design(kind);
  Model model = slab(design.size);
  if (stage >= finished_stage) {
    model.add(design.model());
    if (manned && design.crew) model.add(design.crew());
    return model;
  }
  const double height = mix(deck, design.height, static_cast<double>(stage) / finished_stage);
  model.add(stage == 0 ? stores(design.size) : design.model().cut(height, paint::iron.with(Pattern::grating)))
      .add(scaffold(design.size, height + 0.14))
      .add(crane({0.5 - design.size.x / 2, 0.45 - design.size.y / 2, deck}, design.height + 0.15));
  return model;
}

const Fittings& fittings_of(std::string_view kind) { return building_design(kind).fittings; }

Model moving_part(std::string_view kind, int frame) {
  return building_design(kind).part(static_cast<double>(frame) / part_frames);
}

}  // namespace quarters::outpost::art
