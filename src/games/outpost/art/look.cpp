#include "games/outpost/art/look.hpp"

#include "games/outpost/art/projection.hpp"

namespace quarters::outpost {
namespace {

// Tiles walked in one round of the walking frames.
constexpr double stride = 1.3;
constexpr int recoil_ticks = 3;

bool is_geyser(const Kind& kind) { return kind.name == "geyser"; }

art::Load load_of(const Thing& unit) {
  if (unit.carrying == 0) return art::Load::none;
  return unit.cargo == Resource::gas ? art::Load::gas : art::Load::minerals;
}

art::Pose pose_of(const Thing& unit, double time) {
  const Kind& kind = unit.row();
  art::Pose pose{.facing = unit.facing,
                 .load = load_of(unit),
                 .deployed = round_to_int(unit.deployment() * art::deploying_steps)};
  const Weapon* weapon = unit.weapon();
  if (unit.is_anchored() && !weapon) return pose;
  if (unit.activity == Activity::standing) return pose;
  if (unit.activity == Activity::walking) {
    pose.gait = art::Gait::walking;
    pose.frame = (floor_to_int(time * kind.speed / stride * art::walking_frames) + unit.id) %
                 art::frames_in(kind.name, pose.gait);
    return pose;
  }
  pose.gait = art::Gait::acting;
  pose.frame = unit.activity == Activity::fighting && weapon
                   ? static_cast<int>(unit.cooldown > weapon->cooldown - recoil_ticks)
                   : (floor_to_int(time / 2) + unit.id) % art::acting_frames;
  return pose;
}

}  // namespace

std::uint64_t Look::code() const {
  const auto packed = [](auto... digits) {
    std::uint64_t number = 0;
    ((number = number * 32 + static_cast<std::uint64_t>(digits)), ...);
    return number;
  };
  return packed(kind->index, pose.facing, pose.gait, pose.frame, pose.load, pose.deployed, stage, variant,
                manned + 2 * wrecked + 4 * is_part);
}

art::Model Look::model() const {
  const Kind& row = kind_of(kind);
  if (row.is_unit()) return art::unit_model(row.name, pose);
  if (wrecked) return art::rubble_model(corner_of(row.tiles));
  if (is_part) return art::moving_part(row.name, pose.frame);
  if (row.is_building()) return art::building_model(row.name, stage, manned);
  if (is_geyser(row)) return art::geyser_model(stage == 0);
  return art::minerals_model(variant, std::min(stage, art::full_minerals));
}

std::optional<art::Vec3> Look::mount() const {
  const Kind& row = kind_of(kind);
  if (!row.is_building() || stage < art::finished_stage || wrecked || is_part) return std::nullopt;
  return art::fittings_of(row.name).mount;
}

Look look_of(const Thing& thing, int livery, double time) {
  Look look{thing.kind, livery};
  const Kind& kind = thing.row();
  if (kind.is_unit()) {
    look.pose = pose_of(thing, time);
  } else if (is_geyser(kind)) {
    if (thing.amount == 0) look.stage = 0;
  } else if (kind.is_resource()) {
    look.variant = thing.id % art::mineral_variants;
    const int left = std::min(thing.amount, kind.amount);
    look.stage = std::min(art::full_minerals, left * (art::full_minerals + 1) / kind.amount);
  } else if (!thing.done) {
    look.stage = std::min(art::finished_stage - 1, floor_to_int(thing.built() * art::finished_stage + 0.4));
  } else {
    look.manned = !thing.hold->passengers.empty();
  }
  return look;
}

Rect silhouette(const Kind& kind, Vec2 place) {
  if (kind.is_unit()) {
    return is_bulky(kind) ? Rect::around(on_stage(place, 0.3), {1.1, 1.15})
                          : Rect::around(on_stage(place, 0.42), {2 * kind.radius + 0.05, 1.1});
  }
  const Rect ground = on_stage(Rect::around(place, corner_of(kind.tiles)));
  const double above = kind.is_resource() ? 0.4 : 0.17 * kind.tiles.y;
  return {ground.x, ground.y - above, ground.width, ground.height + above};
}

}  // namespace quarters::outpost
