#include "core/random.hpp"
#include "games/outpost/art/pioneers/models.hpp"
#include "games/outpost/art/pioneers/parts.hpp"
#include "games/outpost/art/placing.hpp"

namespace quarters::outpost::art::pioneers {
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

}  // namespace

Model site(const BuildingDesign& design, int stage) {
  const double height = mix(deck, design.height, static_cast<double>(stage) / finished_stage);
  return slab(design.size)
      .add(stage == 0 ? stores(design.size) : design.model().cut(height, paint::iron.with(Pattern::grating)))
      .add(scaffold(design.size, height + 0.14))
      .add(crane({0.5 - design.size.x / 2, 0.45 - design.size.y / 2, deck}, design.height + 0.15));
}

Model ruin(Vec2 size) {
  Random random(round_to_int(size.x * 8 + size.y));
  const std::array<Material, 5> scraps{paint::rubber, paint::team, paint::hull, paint::iron, paint::steel};
  const Vec2 corner = size / 2 - Vec2{0.4, 0.35};
  Model model;
  model.boulder({}, {size.x * 0.85, size.y * 0.8, 0.3}, paint::dark_stone, 3);
  // What is left of the walls, highest at the corners.
  for (int i = 0; i < 3; ++i) {
    const Vec3 side{i == 1 ? 1.0 : -1.0, i == 2 ? 1.0 : -1.0, 1};
    for (int step = 0; step < 3; ++step) {
      const double height = random.real(0.45, 0.7) * (1 - 0.3 * step);
      model.box(Vec3{corner.x - 0.24 * step, corner.y, 0} * side, {0.26, 0.12, height}, paint::hull)
          .box(Vec3{corner.x, corner.y - 0.2 * step, 0} * side, {0.12, 0.22, height * 0.8}, paint::hull);
    }
  }
  for (int i = 0; i < 8 + 3 * size.x * size.y; ++i) {
    const Vec3 place = within(random, corner.x + 0.15, corner.y + 0.1);
    const Vec3 bulk{random.real(0.2, 0.6), random.real(0.12, 0.4), random.real(0.06, 0.2)};
    const double angle = random.real(0, 180);
    const Vec3 lift{0, 0, std::max(0.0, 0.24 - 0.5 * length(place) / size.x)};
    if (i % 3 == 0) {
      model.boulder(place, bulk * 1.4F, paint::dark_stone, i);
    } else if (i % 7 == 0) {
      model.rod(place, place + outwards(angle, 0.4, 0.6), 0.03, paint::rust);
    } else {
      model.add(
          Model().box({}, bulk, scraps[i % scraps.size()]).roll(angle / 6).turn(angle).move(place + lift));
    }
  }
  return model.scorch(0.6);
}

}  // namespace quarters::outpost::art::pioneers
