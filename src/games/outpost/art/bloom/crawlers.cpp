#include "core/trig.hpp"
#include "games/outpost/art/bloom/shapes.hpp"

// Models of the bloom's units that keep to the ground.
namespace quarters::outpost::art::bloom {
namespace {

struct Limbs {
  int pairs;
  // Of the front east leg.
  Vec3 hip;
  Vec3 foot;
  // How far behind them the last pair's are.
  double hips_span;
  double feet_span;
  double knee_height;
  float thickness;
  double step;
};

// Neighbours step in turn, as an insect's do. The dying draw their legs up.
Model limbs_in(const Pose& pose, const Limbs& limbs) {
  Flesh model;
  for (int pair = 0; pair < limbs.pairs; ++pair) {
    const double back = pair / std::max(1.0, limbs.pairs - 1.0);
    for (const double side : {-1.0, 1.0}) {
      const Vec2 beat = beat_of(pose, 180 * pair + 90 * side);
      const double curl = pose.gait == Gait::dying ? 0.07 * pose.frame : 0;
      const Vec3 hip = limbs.hip * Vec3{side, 1, 1} - Vec3{0, limbs.hips_span * back, 0};
      const Vec3 foot =
          limbs.foot * Vec3{side, 1, 1} + Vec3{0, limbs.step * beat.x - limbs.feet_span * back,
                                               curl + 0.7 * limbs.step * std::max(0.0, -beat.y)};
      const Vec3 knee = mix(hip, foot, 0.85F) * Vec3{1, 1, 0} + Vec3{0, 0, limbs.knee_height + foot.z};
      model.stem({hip, knee, foot}, {limbs.thickness, 0.9F * limbs.thickness, 0.3F * limbs.thickness}, bark);
    }
  }
  return model;
}

// `gape` is how far each tip is from the middle.
void add_jaws(Flesh& model, Vec3 hinge, double length, double gape, float thickness) {
  for (const double side : {-1.0, 1.0}) {
    const Vec3 root = hinge * Vec3{side, 1, 1};
    model.stem({root,
                root + Vec3{side * (0.3 * length + gape), 0.55 * length, 0},
                {side * gape, hinge.y + length, hinge.z}},
               {thickness, 0.8F * thickness}, ivory);
  }
}

Model grubs_load(Load load) {
  Flesh model;
  if (load == Load::gas) {
    model.gourd({}, {{0.05, 0}, {0.23, 0.1}, {0.2, 0.34}, {0, 0.4}}, paint::gas, 4)
        .thorn({0, 0, 0.36}, {0.04, 0, 0.52}, 0.06F, wine);
  } else if (load == Load::minerals) {
    model.crystal({}, {0.01, 0, 0.48}, 0.1, paint::pale_crystal)
        .crystal({-0.05, 0, 0}, {-0.2, 0.07, 0.33}, 0.08, paint::crystal)
        .crystal({0.05, 0, 0}, {0.19, -0.08, 0.31}, 0.075, paint::crystal);
  }
  return model;
}

}  // namespace

Model grub(const Pose& pose) {
  const double strike = strike_of(pose);
  const double rears = pose.gait == Gait::acting ? 0.05 - 0.07 * strike : 0;
  Flesh body;
  Vec3 saddle;
  // A hump runs along it as it crawls.
  for (int ring = 0; ring < 4; ++ring) {
    const Vec2 beat = beat_of(pose, -80 * ring);
    const double radius = std::array{0.17, 0.205, 0.18, 0.125}[ring];
    const Vec3 centre{0.025 * beat.y, 0.14 - 0.165 * ring + 0.03 * beat.y,
                      radius + 0.07 * std::max(0.0, beat.x) + (ring == 0 ? 0.07 + rears : 0)};
    body.ellipsoid(centre, {radius, 0.135, radius}, cream)
        .ellipsoid(centre + Vec3{0, 0, 0.38 * radius}, {0.88 * radius, 0.105, 0.76 * radius},
                   ring == 3 ? coral : rind);
    for (const double side : {-1.0, 1.0})
      body.thorn(centre, {side * (radius + 0.07), centre.y + 0.06 * beat.x, 0}, 0.09F, wine);
    if (ring == 1) saddle = centre + Vec3{0, 0, 0.13};
  }
  for (const double side : {-1.0, 1.0})
    body.leaf({{0, -0.4, 0.18}, {0, -0.47, 0.48}, {0.19 * side, -0.5, 0.45 + 0.04 * beat_of(pose).x}}, 0.06F,
              frond);

  Flesh head;
  add_jaws(head, {0.07, 0.07, -0.04}, 0.17, 0.04 - 0.035 * strike, 0.035F);
  head.eyes({0.07, 0.09, 0.06}, 0.032F).sphere({}, 0.135, wine);
  body.add(head.move({0, 0.29 + 0.04 * strike, 0.29 + 1.6 * rears})).add(grubs_load(pose.load).move(saddle));
  return wilting(body, pose, 0.3);
}

Model mite(const Pose& pose) {
  const double strike = strike_of(pose);
  Flesh body;
  add_jaws(body, {0.07, 0.18, 0}, 0.27, 0.07 - 0.065 * strike, 0.042F);
  body.cap({0, -0.07, 0}, 0.225F, 0.2F)
      .eyes({0.055, 0.21, 0.06}, 0.028F)
      .thorn({0, -0.2, 0.04}, {0, -0.42, 0.2}, 0.05F, coral)
      .ellipsoid({0, 0.15, 0}, {0.11, 0.1, 0.085}, wine)
      .pitch(pose.gait == Gait::acting ? 14 * strike - 8 : 0)
      .turn(7 * beat_of(pose).x)
      .move({0, 0.06 * strike, 0.19 + 0.03 * beat_of(pose).y});
  return wilting(
      body.add(limbs_in(pose, {3, {0.1, 0.06, 0.17}, {0.33, 0.2, 0}, 0.2, 0.46, 0.3, 0.034F, 0.09})), pose,
      0.24);
}

Model spitter(const Pose& pose) {
  const double strike = strike_of(pose);
  const Vec2 beat = beat_of(pose);
  Flesh head;
  head.gourd({}, {{0.06, -0.14}, {0.1, 0}, {0.1, 0.12}, {0.15, 0.2}, {0.05, 0.14}}, coral)
      .sphere({0, 0, 0.13}, 0.075, acid);
  for (int petal = 0; petal < 5; ++petal) {
    const double turn = 72 * petal - 90;
    head.leaf({around(turn, 0.04, -0.06), around(turn, 0.2, -0.05), around(turn, 0.31, 0.06 - 0.08 * strike)},
              0.1F, rind);
  }
  const Vec3 neck{0.03 * beat.x, 0.1 + 0.09 * strike, 0.82 - 0.03 * strike};
  Flesh body;
  body.gourd({0, -0.05, 0.14}, {{0, 0}, {0.23, 0.04}, {0.21, 0.28}, {0.06, 0.42}}, rind, 4)
      .stem({{0, -0.05, 0.42}, {0, -0.2, 0.8}, neck}, {0.1F, 0.065F, 0.07F}, cream)
      .leaf({{0, -0.2, 0.25}, {0, -0.45, 0.3}, {0.06 * beat.y, -0.46, 0.58}}, 0.08F, frond)
      .sphere({0, 0.09, 0.32}, 0.125 - 0.025 * strike, acid)
      .add(head.pitch(68 + 12 * strike).move(neck))
      .roll(4 * beat.y)
      .move({0, 0, 0.03 * std::abs(beat.x)});
  return wilting(
      body.add(limbs_in(pose, {2, {0.1, 0.02, 0.22}, {0.27, 0.17, 0}, 0.14, 0.42, 0.28, 0.055F, 0.12})), pose,
      0.3);
}

Model puffball(const Pose& pose) {
  const bool rolls = pose.gait == Gait::walking;
  Flesh ball;
  // Its bands repeat three times round, so one walk is a third of a turn.
  for (int band = 0; band < 6; ++band) {
    ball.add(Flesh()
                 .stem({{-0.27, 0, 0.03}, {0, 0, 0.46}, {0.27, 0, 0.03}}, {0.03F, 0.09F, 0.03F}, rind, 0.55F)
                 .thorn({0.1 - 0.2 * (band % 2), 0, 0.22}, {0.17 - 0.34 * (band % 2), 0, 0.39}, 0.055F)
                 .pitch(60 * band));
  }
  ball.sphere({}, 0.255, amber).pitch(rolls ? 10 + 20 * pose.frame : 0);
  if (!rolls) {
    ball.eyes({0.06, 0.35, -0.08}, 0.028F)
        .stem({{0, -0.2, 0.1}, {0, -0.42, 0.15}, {0, -0.38, 0.36}}, {0.06F, 0.03F, 0.02F}, cream)
        .sphere({0, -0.38, 0.38}, 0.055, ember)
        .ellipsoid({0, 0.27, -0.13}, {0.12, 0.11, 0.09}, wine);
  }
  const double swell = pose.gait == Gait::acting ? 1.14 + 0.16 * pose.frame : 1;
  return wilting(ball.move({0, 0, 0.3}).scale(1.08 * swell), pose, 0.36);
}

Model thornback(const Pose& pose) {
  const double strike = strike_of(pose);
  const double sunk = static_cast<double>(pose.deployed) / deploying_steps;
  Flesh body;
  for (int row = 0; row < 4; ++row) {
    const double radius = std::array{0.27, 0.34, 0.31, 0.21}[row];
    const Vec3 centre{0, 0.17 - 0.17 * row, 0.22};
    body.ellipsoid(centre, {radius, 0.19, 0.85 * radius}, row % 2 == 0 ? dark_rind : rind);
    const int spines = 3 + (row == 1 || row == 2 ? 2 - row % 2 : 0);
    for (int spine = 0; spine < spines; ++spine) {
      const Vec2 way = direction(90 + (spine - (spines - 1) / 2.0) * (40 - 12 * sunk));
      const Vec3 out{way.x, 0, way.y};
      const Vec3 root = centre + out * (0.75 * radius);
      const Vec3 sweep{0, (-0.1 - 0.07 * row) * (1 - sunk) + 0.08 * strike, 0};
      body.thorn(root, root + out * (0.36 + 0.07 * strike) + sweep, 0.055F);
    }
  }
  body.stem({{0, 0.22, 0.24}, {0, 0.45, 0.24}, {0, 0.62, 0.12}}, {0.17F, 0.11F, 0.03F}, wine)
      .eyes({0.085, 0.43, 0.29}, 0.03F)
      .sphere({0, 0.61, 0.13}, 0.05, coral)
      .turn(5 * beat_of(pose).x)
      .roll(4 * beat_of(pose).y)
      .add(limbs_in(pose, {2, {0.2, 0.18, 0.18}, {0.38, 0.32, 0}, 0.4, 0.62, 0.24, 0.075F, 0.11}))
      .pitch(80 * sunk * (1 - sunk))
      .move({0, 0, -0.33 * sunk});
  for (int clod = 0; clod < 10 && sunk > 0; ++clod) {
    body.boulder(around(36 * clod + 40 * sunk, 0.4) * Vec3{0.92, 1.1, 1},
                 Vec3{0.3, 0.3, 0.15} * (0.4 + 0.6 * sunk), loam, clod);
  }
  return wilting(above_ground(body), pose, 0.42);
}

Model weaver(const Pose& pose) {
  const double strike = strike_of(pose);
  const bool casts = pose.gait == Gait::acting;
  const Vec2 beat = beat_of(pose);
  Flesh hat;
  hat.gourd({}, {{0.2, -0.02}, {0.31, 0}, {0.17, 0.14}, {0.1, 0.34}}, rind, 5)
      .stem({{0, 0, 0.28}, {0, 0, 0.56}, {0, -0.22, 0.52}}, {0.115F, 0.055F, 0.015F}, rind)
      .spots({}, {0.19, 0.19, 0.3}, 5, 0.045F, ivory, 0.4F)
      .sphere({0, -0.24, 0.47}, 0.055, ember);
  Flesh body;
  for (const double side : {-1.0, 1.0}) {
    const Vec3 hand =
        casts ? Vec3{side * (0.2 - 0.08 * strike), 0.42, 0.2 + 0.08 * strike} : Vec3{0.09 * side, 0.33, -0.1};
    body.stem({{0.08 * side, 0.08, -0.05}, {0.28 * side, 0.25, -0.14}, hand}, {0.035F, 0.03F, 0.015F}, cream);
  }
  body.eyes({0.055, 0.16, 0}, 0.032F)
      .sphere(casts ? Vec3{0, 0.46, 0.24} : Vec3{0, 0.35, -0.1}, casts ? 0.11 + 0.025 * strike : 0.07, acid)
      .ellipsoid({0, 0.02, -0.02}, {0.14, 0.16, 0.16}, wine)
      .ellipsoid({0, -0.2, -0.14}, {0.15, 0.2, 0.14}, cream)
      .add(hat.pitch(-14).move({0, 0, 0.12}))
      .roll(4 * beat.x)
      .move({0, 0, 0.58 + 0.02 * beat.y});
  return wilting(
      body.add(limbs_in(pose, {3, {0.08, 0.05, 0.5}, {0.46, 0.34, 0}, 0.14, 0.72, 0.85, 0.036F, 0.12})), pose,
      0.36);
}

Model brute(const Pose& pose) {
  const double strike = strike_of(pose);
  const Vec2 beat = beat_of(pose);
  Flesh body;
  body.ellipsoid({0, 0.1, 0.78}, {0.52, 0.48, 0.42}, wine)
      .ellipsoid({0, -0.42, 0.56}, {0.38, 0.42, 0.33}, wine);
  for (int plate = 0; plate < 3; ++plate) {
    const auto radius = static_cast<float>(0.5 - 0.085 * plate);
    body.add(Flesh()
                 .cap({}, radius, 0.6F * radius)
                 .pitch(-10 - 13 * plate)
                 .move({0, 0.1 - 0.33 * plate, 1.02 - 0.17 * plate}));
  }
  Flesh head;
  head.eyes({0.14, 0.19, 0.1}, 0.045F)
      .stem({{0, 0.15, 0.08}, {0, 0.42, 0.15}, {0, 0.4, 0.46}}, {0.1F, 0.065F}, ivory)
      .add(Flesh()
               .stem({{0.17, 0.05, -0.1}, {0.52, 0.45, -0.22}, {0.24, 0.66, 0.2}}, {0.11F, 0.085F}, ivory)
               .mirror())
      .ellipsoid({}, {0.26, 0.28, 0.21}, bark)
      .ellipsoid({0, 0.1, -0.12}, {0.19, 0.21, 0.11}, coral);
  body.toadstool({0.36, -0.3, 0.7}, {0.52, -0.36, 0.98}, 0.12F, amber)
      .add(head.pitch(-20 * strike).turn(6 * beat.x).move({0, 0.56 + 0.08 * strike, 0.62}))
      .roll(4 * beat.y)
      .move({0, 0.1 * strike, 0.03 * std::abs(beat.x)});
  for (int leg = 0; leg < 4; ++leg) {
    const double side = leg % 2 == 0 ? -1 : 1;
    const bool is_front = leg < 2;
    const Vec2 step = beat * (is_front ? side : -side);
    const Vec3 hip = is_front ? Vec3{0.5 * side, 0.2, 0.8} : Vec3{0.3 * side, -0.5, 0.5};
    const Vec3 foot{hip.x + 0.13 * side, hip.y + 0.06 + 0.22 * step.x, 0.1 + 0.15 * std::max(0.0, -step.y)};
    const float girth = is_front ? 0.19F : 0.14F;
    body.stem({hip, mix(hip, foot, 0.5F) + Vec3{0.16 * side, -0.14, 0}, foot}, {girth, 0.75F * girth, girth},
              bark)
        .thorn(hip, hip + Vec3{1.9 * side, -0.4, 1.9} * girth, 0.09F)
        .sphere(hip, 1.15 * girth, dark_rind)
        .ellipsoid(foot, {1.1 * girth, 1.2 * girth, 0.11}, bark);
    for (const double toe : {-0.6, 0.0, 0.6})
      body.thorn(foot, foot + Vec3{1.6 * toe, 1.9, -0.4} * girth, 0.09F);
  }
  return wilting(body, pose, 0.75);
}

}  // namespace quarters::outpost::art::bloom
