#include "games/outpost/stage/nature.hpp"

#include "games/outpost/art/designs.hpp"
#include "games/outpost/art/guise.hpp"

namespace quarters::outpost::staging {

Nature nature_of(const Kind& kind) {
  if (kind.is_neutral()) return Nature::stone;
  const std::string_view model = guise_of(kind).model;
  const auto is_among = [&](auto designs) {
    return std::any_of(designs.begin(), designs.end(),
                       [&](const auto& design) { return design.name == model; });
  };
  const auto is_in = [&](const art::Style& style) {
    return kind.is_unit() ? is_among(style.units) : is_among(style.buildings);
  };
  return is_in(art::bloom::style())   ? Nature::living
         : is_in(art::vigil::style()) ? Nature::radiant
                                      : Nature::built;
}

}  // namespace quarters::outpost::staging
