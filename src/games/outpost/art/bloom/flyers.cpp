#include "core/trig.hpp"
#include "games/outpost/art/bloom/shapes.hpp"

// Models of the bloom's units that fly.
namespace quarters::outpost::art::bloom {
namespace {

constexpr Material wing_film{light_of(0xf8dca0), 0.9F, Pattern::plain, 0.12F};

// It crumples as it falls, and only its last picture lies on the ground.
Model falling(Model& body, const Pose& pose, double radius, double lift) {
  const bool has_landed = pose.gait == Gait::dying && pose.frame == dying_frames - 1;
  return wilting(body.move({0, 0, has_landed ? 0.3 : lift}), pose, has_landed ? radius : 0);
}

}  // namespace

Model drifter(const Pose& pose) {
  const Vec2 beat = beat_of(pose);
  const double squeeze = 0.07 * beat.x + 0.09 * strike_of(pose);
  const double trail = pose.gait == Gait::walking ? 0.42 : 0.2;
  Flesh bell;
  bell.cap({}, 0.52F, 0.34F);
  for (int frill = 0; frill < 12; ++frill)
    bell.ellipsoid(around(30 * frill, 0.52, -0.03), {0.12, 0.12, 0.055}, coral);
  bell.stem({{0, 0.2, 0.25}, {0, 0.55, 0.85}, {0, 0.76, 0.45}}, {0.055F, 0.03F, 0.025F}, cream)
      .sphere({0, 0.77, 0.38}, 0.1, ember)
      .stretch({1 + squeeze, 1 + squeeze, 1 - 1.5 * squeeze});
  Flesh body;
  for (int arm = 0; arm < 9; ++arm) {
    const Vec2 sway = beat_of(pose, 70 * arm) * 0.12 + direction(110 * arm) * 0.1;
    const Vec3 root = around(40 * arm + 10, 0.4, -0.05);
    const Vec3 tip = root * 1.2F + Vec3{-sway.x, -trail - sway.y, -0.88 - 0.08 * (arm % 3)};
    body.stem({root, root * 1.15F + Vec3{2 * sway.x, sway.y, -0.65}, tip}, {0.06F, 0.05F, 0.02F},
              arm % 2 == 0 ? cream : coral);
    if (arm % 2 == 0) body.sphere(tip, 0.06, amber);
  }
  body.ellipsoid({0, 0, -0.42}, {0.33, 0.33, 0.4}, amber).add(bell.pitch(-6)).move({0, 0, 0.15});
  return falling(body, pose, 0.55, 0.95);
}

Model hornet(const Pose& pose) {
  const double strike = strike_of(pose);
  const bool stings = pose.gait == Gait::acting;
  const double flap = 0.22 * beat_of(pose).x + 0.15 * strike + 0.1;
  // To sting, it curls its tail under itself.
  const Curve tail{{0, -0.06, 0},
                   {0, stings ? -0.42 : -0.36, stings ? -0.16 : 0.06},
                   stings ? Vec3{0, 0.02 + 0.08 * strike, -0.36} : Vec3{0, -0.56, -0.14}};
  Flesh body;
  for (int ring = 0; ring < 5; ++ring) {
    body.sphere(tail.at(0.22F + 0.17F * static_cast<float>(ring)),
                std::array{0.13, 0.158, 0.158, 0.135, 0.1}[ring], ring % 2 == 0 ? rind : bark);
  }
  Flesh side;
  side.leaf({{0.06, 0.1, 0.08},
             {0.36, 0.24, 0.1 + 0.6 * flap},
             {0.72, 0.04 + 0.08 * beat_of(pose).y, 0.08 + flap}},
            0.11F, wing_film)
      .stem({{0.06, 0.13, 0.1},
             {0.36, 0.38, 0.14 + 0.6 * flap},
             {0.72, 0.06 + 0.08 * beat_of(pose).y, 0.1 + flap}},
            {0.045F, 0.045F, 0.015F}, rind)
      .leaf({{0.06, 0.02, 0.06}, {0.3, -0.04, 0.08}, {0.48, -0.26, 0.16 - 0.6 * flap}}, 0.08F, wing_film)
      .stem({{0.04, 0.3, 0.06}, {0.08, 0.42, 0.22}, {0.16, 0.54, 0.12}}, {0.02F, 0.018F, 0.01F}, bark)
      .stem({{0.06, 0.1, -0.06}, {0.22, 0.22, -0.1}, {0.1, 0.2, -0.28}}, {0.03F, 0.025F}, bark)
      .thorn({0.05, 0.33, -0.03}, {0.02, 0.5, -0.08}, 0.04F);
  body.thorn(tail.at(0.9F), tail.to + normalized(tail.to - tail.via) * 0.26F, 0.06F)
      .eyes({0.07, 0.32, 0.04}, 0.048F)
      .ellipsoid({0, 0.07, 0.02}, {0.135, 0.17, 0.13}, rind)
      .sphere({0, 0.27, 0}, 0.1, wine)
      .add(side.mirror());
  return falling(body, pose, 0.34, 0.42);
}

Model thistle(const Pose& pose) {
  const double strike = strike_of(pose);
  const Vec2 beat = beat_of(pose);
  Flesh body;
  body.gourd({0, 0.2, -0.3}, {{0, 0}, {0.46, 0.06}, {0.46, 0.5}, {0.2, 0.7}}, wine);
  for (int bract = 0; bract < 20; ++bract) {
    const Vec3 out = around(137.5 * bract, 1, 0.045 * bract - 0.2);
    const Vec3 root = Vec3{0, 0.2, 0} + normalized(out) * 0.36F;
    body.thorn(root, root + out * 0.27F + Vec3{0, 0, 0.1}, 0.1F, frond);
  }
  for (int hair = 0; hair < 34; ++hair) {
    const double out = std::sqrt((hair + 0.5) / 34) * (1 + 0.14 * strike + 0.04 * beat.y);
    const Vec3 root = around(137.5 * hair, 0.17 * out, 0.3) + Vec3{0, 0.2, 0};
    const Vec3 tip = around(137.5 * hair, 0.52 * out, 0.98 - 0.34 * out * out) + Vec3{0, 0.14, 0};
    body.stem({root, root + Vec3{0, 0, 0.3}, tip}, {0.05F, 0.058F, 0.012F}, hair % 3 == 0 ? dark_rind : rind);
  }
  Flesh side;
  for (int pair = 0; pair < 2; ++pair) {
    const double flap = 0.2 * beat_of(pose, -70 * pair).x - 0.12 * strike;
    const Curve rib{{0.25, 0.15 - 0.2 * pair, -0.08},
                    {0.75 - 0.2 * pair, 0.35 - 0.65 * pair, 0.12},
                    {1.22 - 0.42 * pair, -0.05 - 0.78 * pair, flap - 0.05}};
    const Vec3 lift{0, 0, 0.045};
    side.leaf(rib, 0.2F, pair == 0 ? rind : dark_rind)
        .stem({rib.from + lift, rib.via + lift, rib.to + lift}, {0.04F, 0.03F}, cream);
    for (int barb = 0; barb < 6; ++barb) {
      const Vec3 root = rib.at(0.3F + 0.1F * static_cast<float>(barb));
      side.thorn(root,
                 root + (barb % 2 == 0 ? Vec3{0.16 + 0.14 * pair, 0.3 - 0.22 * pair, 0}
                                       : Vec3{0.06 - 0.3 * pair, -0.31 + 0.1 * pair, 0}),
                 0.07F);
    }
  }
  side.stem({{0.22, 0.5, -0.08}, {0.36, 0.85, -0.1}, {0.1 + 0.07 * strike, 1, -0.15}}, {0.08F, 0.055F},
            ivory);
  body.stem({{0, 0, -0.1}, {0, -0.6, -0.25}, {0.14 * beat.y, -1.05, 0}}, {0.17F, 0.08F, 0.02F}, bark)
      .eyes({0.17, 0.6, 0.14}, 0.055F)
      .sphere({0, 0.68 + 0.06 * strike, -0.14}, 0.16, amber)
      .add(side.mirror());
  return falling(body, pose, 0.7, 0.3);
}

}  // namespace quarters::outpost::art::bloom
