#include "games/outpost/sim/rules/parts.hpp"

#include "games/outpost/sim/rules/kinds.hpp"
#include "games/outpost/sim/rules/patch.hpp"

namespace quarters::outpost {

Names names_of(Size /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"small", "medium", "large"};
  return names;
}

Names names_of(DamageType /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"normal", "light", "heavy"};
  return names;
}

Names names_of(Reach /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"ground", "air", "both"};
  return names;
}

Names names_of(Resource /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"minerals", "gas"};
  return names;
}

void Cost::describe(Fields& fields) {
  fields.sparse("minerals", minerals, between(0, 1e9));
  fields.sparse("gas", gas, between(0, 1e9));
}

void Weapon::describe(Fields& fields) {
  Patch patch(fields);
  patch.always("damage", damage, any_points);
  patch("per_level", per_level, any_points);
  patch("type", type);
  patch.always("hits", hits);
  patch("against_air", against_air, any_factor, 1);
  patch.always("range", range, between(0.1, any_range.high));
  patch("least_range", least_range, any_range);
  patch.always("cooldown", cooldown, any_duration);
  patch.always("notice", notice, any_range);
  patch("splash", splash, between(0, 5));
  patch("hurts_friends", hurts_friends);
  patch("bursts", bursts);
  patch("chains", chains, between(0, 8));
  patch("inflicts", inflicts);
  patch.demand("range", range > 0);
  patch.demand("cooldown", cooldown > 0);
}

void Healing::describe(Fields& fields) {
  Patch patch(fields);
  patch.always("hp", hp, any_points);
  patch.always("range", range, between(0.1, any_range.high));
  patch.always("notice", notice, any_range);
  patch("shields", shields);
  patch.demand("hp", hp > 0);
  patch.demand("range", range > 0);
}

void Deployment::describe(Fields& fields) {
  Patch patch(fields);
  patch.always("ticks", ticks, any_duration);
  patch.always("weapon", weapon);
  patch("cloaks", cloaks);
  patch.demand("ticks", ticks > 0);
  patch.demand("weapon", weapon.cooldown > 0);
}

void Boost::describe(Fields& fields) {
  Patch patch(fields);
  patch("hp", hp, any_points);
  patch("shield", shield, any_points);
  patch("armour", armour, any_points);
  patch("speed", speed, between(0, top_speed));
  patch("sight", sight, any_range);
  patch("damage", damage, any_points);
  patch("range", range, any_range);
}

void Effect::describe(Fields& fields) {
  Patch patch(fields);
  patch("ticks", ticks, any_duration);
  patch("speed", speed, between(0.1, 10), 1);
  patch("fire_rate", fire_rate, between(0.1, 10), 1);
  patch("armour", armour, between(-100, 100));
  patch("cloaks", cloaks);
  patch("stuns", stuns);
}

}  // namespace quarters::outpost
