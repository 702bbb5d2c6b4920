#pragma once

#include "games/outpost/art/models.hpp"
#include "games/outpost/sim/rules/kinds.hpp"

// How a kind wears its model. A mod can give a kind any model, size and tint.
namespace quarters::outpost {

struct Guise {
  // If the kind names no model that suits its role, this is a plain one that does.
  std::string_view model;
  // It makes the model fit the kind.
  art::Vec3 stretch;
};

Guise guise_of(const Kind& kind);
// The same for all kinds that look the same, in whatever ruleset.
std::uint64_t guise_code(const Kind& kind);

// How far above its place, in tiles, a thing's picture is drawn. Its shadow stays on the ground.
inline double altitude_of(const Kind& kind) { return kind.flies ? 1.5 : 0; }

// These are in the kind's own size, and leave out its altitude.
art::Physique physique_of(const Kind& unit);
art::Vec3 muzzle_of(const Kind& unit, int facing, bool deployed = false);
// A unit or a resource has none.
art::Fittings fittings_of(const Kind& kind);

}  // namespace quarters::outpost
