#include "games/outpost/art/placing.hpp"
#include "games/outpost/art/vigil/models.hpp"
#include "games/outpost/art/vigil/parts.hpp"

namespace quarters::outpost::art::vigil {

Model site(const BuildingDesign& design, int stage) {
  const double height = mix(terrace, design.height, static_cast<double>(stage) / finished_stage);
  const Vec3 oval{design.size.x / 2 - 0.25, design.size.y / 2 - 0.25, 1};
  Model model = dais(design.size);
  if (stage > 0) {
    model.add(design.model().cut(height, {light_of(0x1c9c88), 0.3F, Pattern::grating}));
  } else {
    model.add(Model().petal({0.15, 0, terrace}, {0.8, 0, terrace}, 0.08, shimmer).repeat(8).stretch(oval));
  }
  model.add(Model().hoop({0, 0, height + 0.04}, 1, {0.03, 0.025}, radiance).stretch(oval))
      .add(gem({0, 0, height + 0.6}, 0.17, 0.6, radiance));
  const int blocks = round_to_int(design.size.x + design.size.y) * 2 - stage;
  for (int i = 0; i < blocks; ++i) {
    const Vec3 place = outwards(360.0 * i / blocks + 25 * stage, 0.85, height + 0.3 + 0.16 * (i % 3)) * oval;
    const Material material = std::array{porcelain, enamel, porcelain, gilt}[i % 4];
    model.add(
        Model().box({}, {0.26, 0.17, 0.15}, material, 0.025).roll(25 * (i % 3 - 1)).turn(50 * i).move(place));
  }
  return model;
}

Model ruin(Vec2 size) {
  Random random(round_to_int(size.x * 8 + size.y));
  Model model;
  for (int i = 0; i < 3 * size.x * size.y; ++i) {
    const Vec3 place = within(random, size.x / 2 - 0.5, size.y / 2 - 0.45);
    model.add(Model().box({}, {0.7, 0.55, 0.08}, paving, 0.03).roll(4 + i % 7).turn(67 * i).move(place));
  }
  model.add(Model()
                .crescent({}, 0.3 * size.y, {0.12, 0.12}, 70, porcelain)
                .pitch(30)
                .turn(25)
                .move({0, 0.2, terrace}));
  for (int i = 0; i < 6 + 3 * size.x * size.y; ++i) {
    const Vec3 place = within(random, size.x / 2 - 0.35, size.y / 2 - 0.3) + Vec3{0, 0, terrace};
    const double angle = random.real(0, 360);
    const double length = random.real(0.25, 0.55);
    if (i % 6 == 0) {
      model.cylinder(place, 0.11, length, porcelain, 7);
    } else if (i % 3 == 0) {
      model.boulder(place, {length, length, 0.2}, porcelain, i);
    } else {
      model.petal(place, place + outwards(angle, length, 0.12), 0.11,
                  std::array{porcelain, enamel, gilt, porcelain}[i % 4]);
    }
  }
  return model.scorch(0.5);
}

}  // namespace quarters::outpost::art::vigil
