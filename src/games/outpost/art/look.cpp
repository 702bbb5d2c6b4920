#include "games/outpost/art/look.hpp"

#include "games/outpost/art/projection.hpp"

namespace quarters::outpost {
namespace {

// Tiles walked in one round of the walking frames, by a unit no wider than a tile.
constexpr double stride = 1.3;
constexpr int recoil_ticks = 3;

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
    const double rounds = time * kind.speed / (stride * std::max(1.0, 2 * kind.radius));
    pose.frame = (floor_to_int(rounds * art::walking_frames) + unit.id) %
                 art::frames_in(guise_of(kind).model, pose.gait);
    return pose;
  }
  pose.gait = art::Gait::acting;
  pose.frame = unit.activity == Activity::fighting && weapon
                   ? static_cast<int>(unit.cooldown > weapon->cooldown - recoil_ticks)
                   : (floor_to_int(time / 2) + unit.id) % art::acting_frames;
  return pose;
}

art::Model unfitted_model(const Look& look, std::string_view name) {
  const Kind& kind = *look.kind;
  if (kind.is_unit()) return art::unit_model(name, look.pose);
  if (look.is_part) return art::moving_part(name, look.pose.frame);
  if (!kind.is_resource()) return art::building_model(name, look.stage, look.manned);
  if (name == "geyser") return art::geyser_model(look.stage == 0);
  return art::minerals_model(look.variant, std::min(look.stage, art::full_minerals));
}

int resource_stage(const Thing& resource, bool is_geyser) {
  if (is_geyser) return resource.amount == 0 ? 0 : art::finished_stage;
  const double left = 1.0 * resource.amount / std::max(1, resource.row().amount);
  return std::min(art::full_minerals, floor_to_int(std::min(left, 1.0) * (art::full_minerals + 1)));
}

}  // namespace

std::uint64_t Look::code() const {
  const auto packed = [](auto... digits) {
    std::uint64_t number = 0;
    ((number = number * 32 + static_cast<std::uint64_t>(digits)), ...);
    return number;
  };
  return guise_code(*kind) + packed(pose.facing, pose.gait, pose.frame, pose.load, pose.deployed, stage,
                                    variant, manned + 2 * wrecked + 4 * is_part);
}

art::Model Look::model() const {
  const Guise guise = guise_of(*kind);
  art::Model made =
      wrecked ? art::rubble_model(corner_of(kind->tiles), guise.model) : unfitted_model(*this, guise.model);
  if (!wrecked) made.stretch(guise.stretch);
  if (const std::optional<std::uint32_t> tint = kind->tint) made.tint(art::light_of(*tint));
  return made;
}

std::optional<art::Vec3> Look::mount() const {
  if (stage < art::finished_stage || wrecked || is_part) return std::nullopt;
  return fittings_of(*kind).mount;
}

Look look_of(const Thing& thing, int livery, double time) {
  Look look{thing.kind, livery};
  const Kind& kind = thing.row();
  if (kind.is_unit()) {
    look.pose = pose_of(thing, time);
  } else if (kind.is_resource()) {
    const bool is_geyser = guise_of(kind).model == "geyser";
    if (!is_geyser) look.variant = thing.id % art::mineral_variants;
    look.stage = resource_stage(thing, is_geyser);
  } else if (kind.is_neutral()) {
    if (kind.role == Role::obstacle)
      look.stage =
          std::clamp(floor_to_int(thing.hp / kind.hp * (art::finished_stage + 1)), 0, art::finished_stage);
  } else if (!thing.done) {
    look.stage = std::min(art::finished_stage - 1, floor_to_int(thing.built() * art::finished_stage + 0.4));
  } else {
    look.manned = !thing.hold->passengers.empty();
  }
  return look;
}

Rect silhouette(const Kind& kind, Vec2 place) {
  if (kind.is_unit()) {
    const art::Physique physique = physique_of(kind);
    const double radius = physique.radius;
    const double side = radius > 0.4 ? 1.22 * radius : radius + 0.025;
    const double top = std::max(physique.height * art::rise + 0.08, 1.75 * radius);
    const Vec2 foot = on_stage(place, altitude_of(kind));
    return Rect::between(foot - Vec2{side, top}, foot + Vec2{side, 0.64 * side});
  }
  const Rect ground = on_stage(Rect::around(place, corner_of(kind.tiles)));
  const Guise guise = guise_of(kind);
  const double roof = art::extent_of(guise.model).z * guise.stretch.z * art::rise + 0.3 - ground.height / 2;
  const double above = kind.is_resource() ? 0.4 : std::max(0.17 * kind.tiles.y, roof);
  return {ground.x, ground.y - above, ground.width, ground.height + above};
}

}  // namespace quarters::outpost
