#include "core/trig.hpp"
#include "games/outpost/art/bloom/shapes.hpp"
#include "games/outpost/art/noise.hpp"

// How the bloom's units and buildings grow, move and die.
namespace quarters::outpost::art::bloom {
namespace {

constexpr Material spilt_sap{light_of(0x6c6420), 1};

void add_puddle(Model& model, double radius) {
  for (int i = 0; i < 5; ++i) {
    const double size = radius * (0.75 - 0.12 * i);
    model.cylinder(around(137.5 * i, radius * 0.26 * i), size, 0.012, spilt_sap, 12);
  }
}

// A place on a rounded rectangle round the origin, which reaches well into the corners of a building's tiles.
Vec3 on_rim(Vec2 half, double degrees) {
  const Vec2 way = direction(degrees);
  const double reach = std::pow(std::pow(way.x, 6) + std::pow(way.y, 6), -1.0 / 6);
  return {way.x * reach * half.x, way.y * reach * half.y, 0};
}

// Its husks stand `open`, from 0 to 1.
Model bud(double radius, double open) {
  Flesh model;
  if (open < 0.5) model.gourd({}, {{0.5, 0}, {1.0, 0.4}, {0.66, 1.3}, {0, 1.9}}, amber);
  for (int i = 0; i < 6; ++i) {
    const double turn = 60 * i + 5;
    model.leaf(
        {around(turn + 30, 0.6, 0.1), around(turn + 30, 1.3, 0.3), around(turn + 30, 1.45, 0.9 - 0.6 * open)},
        0.3F, frond);
    const Curve husk{around(turn, 0.5, 0), around(turn, 1.62 - 0.3 * open, 0.65 - 0.6 * open),
                     around(turn + 50 - 50 * open, 1.65 * open + 0.06, 2.3 - 1.65 * open)};
    model.stem(husk, {0.3F, 0.43F}, i % 2 == 0 ? rind : dark_rind, 0.4F);
  }
  return model.scale(radius);
}

}  // namespace

Vec2 beat_of(const Pose& pose, double lag) {
  return pose.gait == Gait::walking ? direction(15 + lag + pose.frame * 360.0 / walking_frames) : Vec2{};
}

double strike_of(const Pose& pose) { return pose.gait == Gait::acting ? 2 * pose.frame - 1 : 0; }

Model wilting(const Model& body, const Pose& pose, double radius) {
  if (pose.gait != Gait::dying) return body;
  const double sag = std::array{-0.3, 0.3, 0.7, 1.0}[pose.frame];
  Model model = withered(body, 0.25F * static_cast<float>(pose.frame));
  const double spread = 1 + 0.14 * std::abs(sag);
  model.roll(32 * sag)
      .turn(14 * sag)
      .stretch({spread, spread, 1 - 0.55 * sag})
      .move({-0.12 * sag, 0, 0.03 * sag});
  if (radius == 0) return model;
  if (sag > 0) add_puddle(model, radius * sag);
  return above_ground(model);
}

Model bed(Vec2 size) {
  const Vec2 half = size / 2;
  Flesh model;
  constexpr int sides = 40;
  std::vector<Vec3> hummock;
  for (const Ring ring : {Ring{1, 0}, Ring{0.95, 0.08}, Ring{0.8, 0.12}, Ring{0, 0.14}}) {
    for (int i = 0; i < sides; ++i) {
      const double ragged = i % 5 == 0 ? 0 : 0.14 * chance(i, 0, 6);
      hummock.push_back(on_rim((half - Vec2{ragged, ragged}) * ring.radius, 360.0 * i / sides) +
                        Vec3{0, 0, ring.z});
    }
  }
  model.skin(hummock, sides, turf);
  const int roots = round_to_int(2 * (size.x + size.y));
  for (int i = 0; i < roots; ++i) {
    const double turn = 360.0 * (i + 0.7 * chance(i, roots, 1)) / roots;
    const Vec3 tip = on_rim(half, turn);
    const Vec3 bend = on_rim(half * 0.75, turn + 44 * (chance(i, roots, 2) - 0.5)) + Vec3{0, 0, 0.2};
    model.stem({tip * 0.35F + Vec3{0, 0, 0.16}, bend, tip}, {0.14F, 0.085F, 0.02F}, i % 3 == 0 ? wine : bark);
    const Vec3 gap = on_rim(half - Vec2{0.25, 0.25}, turn + 180.0 / roots);
    if (i % 3 == 1) {
      model.toadstool(gap, gap + Vec3{0.03, 0, 0.2}, 0.1F, i % 2 == 0 ? amber : coral);
      continue;
    }
    for (int blade = 0; blade < 3; ++blade)
      model.thorn(gap, gap + around(120 * blade + 50 * i, 0.12, 0.24), 0.05F, frond);
  }
  return model;
}

Model growing(const Model& grown, Vec2 size, int stage) {
  const double room = std::min(size.x, size.y) / 2;
  const double wide = std::sqrt(size.x / size.y);
  Model model = bed(size);
  model.scale(std::min(1.0, 0.7 + 0.15 * stage));
  if (stage < finished_stage - 1)
    return model.add(bud(room * (0.3 + 0.17 * stage), 0.06 * stage * stage).stretch({wide, 1, 1}));
  return model.add(bud(room * 0.58, 1).stretch({wide * wide, 1, 1}))
      .add(Model(grown).scale(0.68).move({0, 0, 0.1}));
}

Model remains(Vec2 size) {
  const double room = std::min(size.x, size.y) / 2;
  Flesh heap;
  heap.add(bed(size).scale(0.9)).add(bud(room * 0.5, 1).stretch({size.x / size.y, 1, 0.5}));
  for (int i = 0; i < 3 + size.x * size.y / 2; ++i) {
    const Vec3 foot = on_rim(size * (0.1 + 0.22 * chance(i, 0, 3)), 137.5 * i);
    const Vec3 way = around(97 * i, 0.45);
    heap.stem({foot, foot + Vec3{0, 0, 0.5 + 0.5 * chance(i, 0, 4)}, foot + way + Vec3{0, 0, 0.2}},
              {0.11F, 0.06F}, i % 2 == 0 ? ivory : wine);
  }
  Model model = withered(heap, 0.62F);
  Model sap;
  add_puddle(sap, 0.5 * room);
  return model.add(sap.move({0, 0, 0.17}));
}

}  // namespace quarters::outpost::art::bloom
