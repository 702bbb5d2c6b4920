#include "core/random.hpp"
#include "core/trig.hpp"
#include "games/outpost/art/models.hpp"
#include "games/outpost/art/placing.hpp"

namespace quarters::outpost::art {
namespace {

Material foliage(std::uint32_t hex) { return {light_of(hex), 0.1F, Pattern::mottled}; }

// Stacked caps on a bent stalk, with glowing spots.
Model parasol(Random& random, double height, double radius, const Material& cap) {
  const Vec3 top = within(random, 0.1, 0.06) + Vec3{0, 0, height};
  const Vec3 bend = top * 0.5F + within(random, 0.06, 0.04);
  Model model;
  model.cone({}, bend, radius * 0.3, radius * 0.15, foliage(0xc9b7a4))
      .cone(bend, top, radius * 0.15, radius * 0.2, foliage(0xc9b7a4))
      .ellipsoid(top, {radius, radius, radius * 0.36}, cap)
      .ellipsoid(top + Vec3{0, 0, radius * 0.2}, {radius * 0.6, radius * 0.6, radius * 0.36}, cap);
  for (int i = 0; i < 6; ++i) {
    model.sphere(top + outwards(i * 60 + random.real(0, 40), radius * 0.76, radius * 0.22), radius * 0.075,
                 {light_of(0xd8ffc0), 0, Pattern::plain, 0.35F});
  }
  return model;
}

// Ragged skirts that narrow to a glowing bud.
Model spire(Random& random, double height, const Material& leaf) {
  Model model;
  model.cone({}, {0, 0, height * 0.5}, 0.1, 0.06, foliage(0x5c4a58));
  for (int tier = 0; tier < 4; ++tier) {
    const double radius = 0.5 - 0.11 * tier;
    const double angle = random.real(0, 60);
    model.add(Model()
                  .lathe({0, 0, height * (0.2 + 0.18 * tier)},
                         {{radius, 0}, {radius * 0.55, height * 0.12}, {0.03, height * 0.3}}, leaf, 7)
                  .turn(angle));
  }
  return model.sphere({0, 0, height * 1.05}, 0.05, {light_of(0xffc890), 0, Pattern::plain, 0.5F});
}

// Fleshy leaves that arch out from a point.
Model rosette(Random& random, int leaves, double size, const Material& leaf) {
  Model model;
  for (int i = 0; i < leaves; ++i) {
    const double angle = i * 137.5 + random.real(0, 25);
    const double spread = 1 - 0.8 * i / leaves;
    const Vec3 middle = outwards(angle, size * 0.45 * spread, size * (0.75 - 0.35 * spread));
    const Vec3 tip = outwards(angle, size * spread, size * (1.4 - 0.9 * spread));
    model.cone({}, middle, size * 0.06, size * 0.11, leaf).cone(middle, tip, size * 0.11, 0, leaf);
  }
  return model;
}

}  // namespace

Model minerals_model(int variant, int size) {
  Random random(variant + 40);
  const double growth = 0.45 + 0.55 * size / full_minerals;
  const std::array<Material, 3> shades{paint::crystal, paint::deep_crystal, paint::pale_crystal};
  Model model;
  for (int cluster = 0; cluster < 3; ++cluster) {
    const Vec3 root = Vec3{(cluster - 1) * 0.56, 0.05, 0} + within(random, 0.05, 0.1);
    const double height = growth * (cluster == variant % 3 ? 1.15 : random.real(0.65, 0.9));
    model.boulder(root, {0.85, 0.8, 0.16}, paint::dark_stone, variant * 3 + cluster)
        .crystal(root, root + within(random, 0.12, 0.05) + Vec3{0, 0, height}, 0.08 + 0.09 * height,
                 shades[0]);
    for (int i = 0; i < 6; ++i) {
      const double angle = i * 137.5 + random.real(0, 50) + cluster * 70;
      const double tall = height * random.real(0.4, 0.75);
      if (i >= 3 + size) continue;
      model.crystal(root + outwards(angle, 0.12, 0), root + outwards(angle, 0.24 + 0.2 * growth, tall),
                    0.055 + 0.08 * tall, shades[i % 3]);
    }
  }
  return model;
}

Model geyser_model(bool spent) {
  Random random(11);
  const Material& pool = spent ? paint::rubber : paint::gas;
  const auto vent = [&](Vec3 base, double radius, double height) {
    Model model;
    model
        .lathe({}, {{radius * 1.7, 0}, {radius * 1.15, height * 0.6}, {radius, height * 0.7}},
               paint::dark_stone, 8)
        .cylinder({0, 0, height * 0.7}, radius * 0.92, 0.02, pool, 12);
    for (int i = 0; i < 5 && !spent; ++i) {
      model.sphere(outwards(i * 137.5, radius * 0.14 * i, height * 0.7), radius * (0.3 - 0.04 * i), pool);
    }
    const int stones = 6 + round_to_int(radius * 12);
    for (int i = 0; i < stones; ++i) {
      const double angle = 360.0 * i / stones;
      // The rim is lower in front, which shows the pool.
      const double tall = height * (random.real(0.85, 1.15) - 0.2 * direction(angle).y);
      model.boulder(outwards(angle, radius * 1.16, 0), {radius * 0.95, radius * 0.85, tall},
                    paint::dark_stone, i);
    }
    return model.stretch({1.25, 0.95, 1}).move(base);
  };
  Model model = vent({0, -0.02, 0}, 0.52, 0.55);
  model.add(vent({-1.35, 0.25, 0}, 0.23, 0.3)).add(vent({1.38, -0.15, 0}, 0.26, 0.38));
  for (int i = 0; i < 14; ++i) {
    const Vec3 place = outwards(i * 137.5, random.real(0.6, 0.85), 0) * Vec3{2.1, 0.95, 1};
    const double size = random.real(0.25, 0.5);
    model.boulder(place, {size * 1.3, size, size * 0.45}, i % 3 == 0 ? foliage(0xa8b04a) : paint::dark_stone,
                  i);
  }
  return model;
}

Model tree_model(int variant) {
  Random random(variant + 7);
  const std::array<Material, 5> caps{foliage(0x2f9486), foliage(0x27787e), foliage(0x4a9c74),
                                     foliage(0x2a6a74), foliage(0x96507e)};
  const Material& cap = caps[variant % (variant < 5 ? 5 : 4)];
  const double height = random.real(0.45, 1.05);
  const double radius = random.real(0.38, 0.62);
  Model model = variant % 3 == 2 ? spire(random, height + 0.5, cap) : parasol(random, height, radius, cap);
  const double side = variant % 2 == 0 ? 35 : 145;
  model.add(parasol(random, 0.3, 0.22, caps[(variant + 1) % caps.size()]).move(outwards(side, 0.3, 0)));
  model.add(rosette(random, 8, 0.26, foliage(0x3d6f62)).move(outwards(180 - side, 0.28, 0)));
  return model;
}

Model stones_model(int variant) {
  Random random(variant + 90);
  Model model;
  double size = variant % 4 == 0 ? 0.3 : 0.17;
  for (int i = 0; i <= variant % 3 + 1; ++i, size *= 0.68) {
    const Vec3 place = outwards(variant * 70 + i * 130, i == 0 ? 0 : random.real(0.22, 0.36), 0);
    model.boulder(place, {size * 1.2, size, size * 0.55}, paint::stone, variant * 5 + i);
  }
  return model;
}

Model tuft_model(int variant) {
  Random random(variant + 60);
  const std::array<Material, 3> leaves{foliage(0x5c8f7a), foliage(0x8c9a62), foliage(0xa8607c)};
  Model model = rosette(random, 9, 0.14 + 0.02 * (variant % 4), leaves[variant % leaves.size()]);
  if (variant % 2 == 0)
    model.add(rosette(random, 6, 0.1, leaves[variant % leaves.size()]).move({0.2, 0.1, 0}));
  return model;
}

}  // namespace quarters::outpost::art
