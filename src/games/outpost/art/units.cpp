#include <stdexcept>
#include <string>

#include "core/trig.hpp"
#include "games/outpost/art/designs.hpp"

namespace quarters::outpost::art {
namespace {

struct UnitDesign {
  std::string_view kind;
  Model (*model)(const Pose&);
  Vec3 muzzle;
  bool drives = false;
};

constexpr Vec3 deployed_muzzle{0, 1.1, 1.14};

const UnitDesign& unit_design(std::string_view kind) {
  static constexpr std::array<UnitDesign, 6> designs{{
      {"worker", worker, {-0.19, 0.58, 0.3}},
      {"rifleman", rifleman, {-0.08, 0.68, 0.69}},
      {"flamer", flamer, {0.14, 0.52, 0.53}},
      {"medic", medic, {-0.09, 0.47, 0.66}},
      {"buggy", buggy, {0, 0.08, 0.71}, true},
      {"tank", tank, {0, 0.74, 0.46}, true},
  }};
  for (const UnitDesign& design : designs) {
    if (design.kind == kind) return design;
  }
  throw std::logic_error("no model of the unit " + std::string(kind));
}

}  // namespace

Model unit_model(std::string_view kind, const Pose& pose) {
  Model model = unit_design(kind).model(pose);
  model.turn(turn_from_south(pose.facing));
  return model;
}

bool drives(std::string_view kind) { return unit_design(kind).drives; }

int frames_in(std::string_view kind, Gait gait) {
  switch (gait) {
    case Gait::standing: return 1;
    case Gait::walking: return drives(kind) ? driving_frames : walking_frames;
    case Gait::acting: return acting_frames;
    case Gait::dying: return dying_frames;
  }
  return 1;
}

Vec3 muzzle(std::string_view kind, int facing, bool deployed) {
  const Vec3 tip = deployed ? deployed_muzzle : unit_design(kind).muzzle;
  const Vec2 turned = rotated({tip.x, tip.y}, direction(turn_from_south(facing)));
  return {turned.x, turned.y, tip.z};
}

}  // namespace quarters::outpost::art
