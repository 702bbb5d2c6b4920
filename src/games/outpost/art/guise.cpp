#include "games/outpost/art/guise.hpp"

#include "core/hash.hpp"

namespace quarters::outpost {
namespace {

std::string_view model_worn_by(const Kind& kind) {
  if (kind.is_unit()) {
    if (art::has_unit_model(kind.model)) return kind.model;
    return kind.flies ? "kestrel" : kind.builds ? "worker" : kind.machine ? "buggy" : "rifleman";
  }
  if (kind.is_resource()) {
    if (kind.model == "geyser" || kind.model == "minerals") return kind.model;
    return kind.yields == Resource::gas ? "geyser" : "minerals";
  }
  if (art::has_building_model(kind.model)) return kind.model;
  if (kind.is_building()) return kind.weapon ? "turret" : "depot";
  return kind.role == Role::tower ? "watchtower" : "rubble";
}

}  // namespace

Guise guise_of(const Kind& kind) {
  const std::string_view model = model_worn_by(kind);
  if (kind.is_unit()) {
    // A mod that gives both a scale and a radius means one size, and not their product.
    const double size = kind.scale != 1 ? kind.scale : kind.radius / art::physique_of(model).radius;
    return {model, {size, size, size}};
  }
  const art::Vec3 made_for = !kind.is_resource() ? art::extent_of(model)
                             : model == "geyser" ? art::Vec3{4, 2, 0}
                                                 : art::Vec3{2, 1, 0};
  const double x = kind.tiles.x / made_for.x;
  const double y = kind.tiles.y / made_for.y;
  // Its foot must show which tiles it takes, so only its height follows the scale.
  return {model, {x, y, std::sqrt(x * y) * kind.scale}};
}

std::uint64_t guise_code(const Kind& kind) {
  std::uint64_t code = hash_bytes(model_worn_by(kind));
  for (const int number : {kind.tint ? static_cast<int>(*kind.tint) : -1, static_cast<int>(kind.scale * 1000),
                           static_cast<int>(kind.radius * 1000), kind.tiles.x, kind.tiles.y}) {
    code = (code ^ static_cast<std::uint64_t>(number)) * 0x9e3779b97f4a7c15;
    code ^= code >> 29;
  }
  return code;
}

art::Physique physique_of(const Kind& unit) {
  const Guise guise = guise_of(unit);
  const art::Physique& made = art::physique_of(guise.model);
  return {made.motion, made.radius * guise.stretch.x, made.height * guise.stretch.z};
}

art::Vec3 muzzle_of(const Kind& unit, int facing, bool deployed) {
  const Guise guise = guise_of(unit);
  return art::muzzle(guise.model, facing, deployed) * guise.stretch;
}

art::Fittings fittings_of(const Kind& kind) {
  if (kind.is_unit() || kind.is_resource()) return {};
  const Guise guise = guise_of(kind);
  const auto fitted = [&](const std::optional<art::Vec3>& place) {
    return place ? std::optional(*place * guise.stretch) : std::nullopt;
  };
  const art::Fittings& made = art::fittings_of(guise.model);
  return {fitted(made.mount), fitted(made.lamp), fitted(made.chimney)};
}

}  // namespace quarters::outpost
