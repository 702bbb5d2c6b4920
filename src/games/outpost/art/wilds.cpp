#include "games/outpost/art/designs.hpp"
#include "games/outpost/art/placing.hpp"

// Models of the obstacles and towers, which nobody owns.
namespace quarters::outpost::art::wilds {
namespace {

// Paler and greyer than a cliff, which cannot be broken.
constexpr Material granite{light_of(0xbcb4b0), 0.05F, Pattern::mottled};
constexpr Material slate{light_of(0x8c8494), 0.05F, Pattern::mottled};
constexpr Material masonry{light_of(0xe4d8c0), 0.05F, Pattern::plates};
constexpr Material ore{light_of(0xf09a38), 0.8F, Pattern::plain, 0.25F};
constexpr Material verdigris{light_of(0x4c9c8c), 0.4F};

// Stones all over the tiles, which grow to `height` in the middle.
Model heap(Vec2 size, double stone, double height, int seed) {
  Random random(seed);
  const Cell count{round_to_int(size.x / stone), round_to_int(size.y / stone)};
  Model model;
  for (int i = 0; i < count.x * count.y; ++i) {
    const int row = i / count.x;
    const Vec2 at{(i % count.x + 0.5) / count.x - 0.5, (row + 0.5) / count.y - 0.5};
    const Vec3 place = Vec3{at.x * size.x, at.y * size.y, 0} * 0.92F + within(random, stone / 6, stone / 6);
    const double middle = 1 - 1.7 * std::max(std::abs(at.x), std::abs(at.y));
    const double width = stone * (random.real(1.15, 1.45) + 0.5 * middle);
    const double tall = height * middle * random.real(0.8, 1.25);
    model.boulder(place, {width, width, tall}, random.real(0, 1) < 0.4 ? paint::dark_stone : slate, seed + i);
  }
  return model;
}

Model boulders() {
  Model model = heap({4, 4}, 0.57, 0.9, 9);
  for (int i = 0; i < 9; ++i) {
    const double width = 1.9 - 0.11 * i;
    const Vec3 place = outwards(i * 137.5 - 60, 0.5 * std::sqrt(i) + (i > 0 ? 0.3 : 0), 0.1);
    const Vec3 seam = place + outwards(70 + 8 * i, 0.34 * width, 0.5 * width);
    model.add(Model()
                  .boulder({}, {width, width * 0.85, width * 1.05}, granite, i)
                  .roll(7 * (i % 3 - 1))
                  .turn(50 * i)
                  .move(place));
    if (i % 2 == 1) continue;
    model.crystal(seam, seam + outwards(i * 40, 0.18, 0.65), 0.11, ore)
        .crystal(seam, seam + outwards(i * 40 + 150, 0.3, 0.42), 0.08, ore);
  }
  return model;
}

// Hewn blocks and the drums of columns, piled higher than a soldier.
Model rubble() {
  Model model = heap({2, 2}, 0.5, 1.15, 3);
  for (int i = 0; i < 8; ++i) {
    const Vec3 place = outwards(i * 137.5, 0.1 + 0.09 * i, 1 - 0.11 * i);
    Model piece;
    if (i % 3 == 1) {
      piece.cylinder({0, 0, -0.3}, 0.19, 0.7, masonry, 8).roll(65);
    } else {
      piece.box({}, {0.62, 0.4, 0.32}, masonry, 0.04).roll(14 + 9 * (i % 3));
    }
    model.add(piece.turn(70 * i + 20).move(place));
  }
  return model.crystal({0.3, 0.3, 0.5}, {0.5, 0.42, 1.05}, 0.08, ore)
      .crystal({-0.5, 0.5, 0.2}, {-0.68, 0.66, 0.66}, 0.07, ore);
}

Model watchtower() {
  return Model()
      .box({0, 0.62, 0.1}, {0.24, 0.5, 0.7}, slate, 0.04, 0.05)
      .box({0, 0.5, 1.85}, {0.24, 0.13, 0.22}, masonry, 0.025)
      .turn(45)
      .box({0, 0.5, 1.85}, {0.24, 0.13, 0.22}, masonry, 0.025)
      .box({0, 0.39, 1.1}, {0.09, 0.05, 0.28}, paint::warm_lamp)
      .repeat(4)
      .box({}, {1.9, 1.9, 0.1}, slate, 0.06)
      .lathe({}, {{0.8, 0.1}, {0.74, 0.26}}, granite, 8)
      .lathe({}, {{0.56, 0.26}, {0.38, 1.55}}, masonry, 8)
      .lathe({}, {{0.4, 1.5}, {0.62, 1.74}, {0.62, 1.86}}, granite, 8)
      .lathe({}, {{0.46, 1.86}, {0.16, 1.98}, {0.08, 2.15}}, verdigris, 8)
      .box({0, 0.5, 0.26}, {0.26, 0.08, 0.4}, paint::rubber, 0.06);
}

Model spyglass(double phase) {
  return Model()
      .cone({0, -0.3, 0}, {0, 0.3, 0}, 0.08, 0.2, paint::brass)
      .rod({0, 0.24, 0}, {0, 0.36, 0}, 0.23, verdigris)
      .ellipsoid({0, 0.36, 0}, {0.18, 0.09, 0.18}, paint::warm_lamp)
      .sphere({0, -0.04, 0}, 0.19, verdigris)
      .turn(360 * phase - 110)
      .move({0, 0, 0.24});
}

Model bare(Vec2 /*size*/) { return {}; }

Model worn(const BuildingDesign& design, int stage) {
  return design.model().stretch({1, 1, 0.45 + 0.55 * stage / finished_stage});
}

// Low and sparse, so that the way looks open.
Model gravel(Vec2 size) {
  Random random(4);
  Model model;
  for (int i = 0; i < 4 * size.x * size.y; ++i) {
    const Vec3 place = within(random, size.x / 2 - 0.2, size.y / 2 - 0.2);
    const double width = random.real(0.12, 0.4);
    model.boulder(place, {width, width, width / 3}, i % 3 == 0 ? slate : granite, i);
  }
  return model;
}

}  // namespace

const Style& style() {
  static constexpr auto things = std::to_array<BuildingDesign>({
      {"boulders", boulders, {4, 4}, 1.8, {}},
      {"rubble", rubble, {2, 2}, 1.2, {}},
      {"watchtower", watchtower, {2, 2}, 2.4, {.mount = Vec3{0, 0, 2.08}}, spyglass},
  });
  static constexpr Style all{{}, things, bare, worn, gravel};
  return all;
}

}  // namespace quarters::outpost::art::wilds
