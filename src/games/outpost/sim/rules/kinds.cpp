#include "games/outpost/sim/rules/kinds.hpp"

#include <charconv>

#include "core/format.hpp"
#include "games/outpost/sim/rules/patch.hpp"

namespace quarters::outpost {
namespace {

void describe_label(Fields& fields, Label& label) {
  Patch patch(fields);
  patch("title", label.title);
  patch("about", label.about);
  patch("key", label.key);
  if (label.key.size() == 1 && label.key[0] >= 'a' && label.key[0] <= 'z') label.key[0] += 'A' - 'a';
  if (!label.key.empty() && (label.key.size() > 1 || label.key[0] < 'A' || label.key[0] > 'Z'))
    fields.fail_at("key", errors::rules_key());
  patch.always("model", label.model, sized(1, 40), label.name);
}

void describe_tint(Fields& fields, std::optional<std::uint32_t>& tint) {
  std::string text = tint ? format("#{:06x}", *tint) : "";
  Patch{fields}("tint", text);
  if (!fields.reading()) return;
  tint.reset();
  if (text.empty()) return;
  const char* end = text.data() + text.size();
  if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], end, tint.emplace(), 16).ptr != end)
    fields.fail_at("tint", errors::rules_tint());
}

void describe_body(Patch& patch, Kind& kind) {
  patch.always("hp", kind.hp, between(1, any_points.high));
  patch.always("armour", kind.armour, any_points);
  patch.always("size", kind.size, {}, Size::large);
}

void describe_owned(Patch& patch, Kind& kind) {
  patch("job", kind.job);
  patch("starts", kind.starts, between(0, 50));
  patch("hero", kind.hero);
  patch("needs", kind.needs);
  patch.always("minerals", kind.minerals, any_price);
  patch.always("gas", kind.gas, any_price);
  patch.always("supply", kind.supply, between(0, 1000));
  patch.always("ticks", kind.ticks, any_duration);
  patch("bounty", kind.bounty, any_price);
  describe_body(patch, kind);
  patch("shield", kind.shield, any_points);
  patch("regrows", kind.regrows, any_points);
  patch("thrives", kind.thrives);
  patch.always("sight", kind.sight, between(0, 64));
  patch("cloaked", kind.cloaked);
  patch("detects", kind.detects);
  patch("provides", kind.provides, between(0, 1000));
  patch("weapon", kind.weapon);
  patch("heals", kind.heals);
  patch("energy", kind.energy, any_points);
  patch("abilities", kind.abilities, sized(0, 4));
  patch("upgrades", kind.upgrades, sized(0, 4));
}

void describe_unit(Patch& patch, Kind& kind) {
  patch("from", kind.from);
  patch.always("radius", kind.radius, between(0.25, largest_radius));
  patch.always("speed", kind.speed, between(0, top_speed));
  patch("flies", kind.flies);
  patch("builds", kind.builds);
  patch("repairs", kind.repairs);
  patch("load", kind.load, between(0, 1000));
  patch("infantry", kind.infantry);
  patch("machine", kind.machine);
  patch("carries", kind.carries, between(0, most_passengers));
  patch("deploys", kind.deploys);
}

void describe_building(Patch& patch, Kind& kind) {
  patch("grows", kind.grows);
  patch("takes_deliveries", kind.takes_deliveries);
  patch("stands_on", kind.stands_on);
  patch("shelters", kind.shelters, between(0, most_passengers));
  patch("adds_range", kind.adds_range, any_range);
  patch("at_once", kind.at_once, between(1, most_at_once), 1);
  patch("spreads", kind.spreads, between(0, widest_field));
  patch("needs_field", kind.needs_field);
  patch("needs_power", kind.needs_power);
  patch("summons", kind.summons);
}

void describe_neutral(Patch& patch, Kind& kind) {
  if (!kind.is_resource()) {
    describe_body(patch, kind);
    if (kind.role == Role::tower) patch.always("sight", kind.sight, between(0, 64));
    return;
  }
  patch.always("yields", kind.yields);
  patch.always("amount", kind.amount, between(1, 1e6));
  patch.always("ticks", kind.ticks, any_duration);
}

}  // namespace

Names names_of(Role /*tag*/) {
  static constexpr std::array<std::string_view, 5> names{"unit", "building", "resource", "obstacle", "tower"};
  return names;
}

Names names_of(Job /*tag*/) {
  static constexpr std::array<std::string_view, 12> names{"none",      "worker",     "soldier",  "support",
                                                          "transport", "detector",   "base",     "supply",
                                                          "gas",       "production", "research", "defence"};
  return names;
}

Names names_of(Growth /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"attended", "alone", "from_builder"};
  return names;
}

Names names_of(Benefit /*tag*/) {
  static constexpr std::array<std::string_view, 5> names{"damage", "armour", "deploying", "figures",
                                                         "ability"};
  return names;
}

Names names_of(Aiming /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"self", "switch", "target", "area"};
  return names;
}

Names names_of(Affects /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"enemies", "friends", "all"};
  return names;
}

Rect Kind::footprint(Vec2 centre) const {
  const Vec2 span = corner_of(tiles);
  return {std::floor(centre.x - span.x / 2 + 0.5), std::floor(centre.y - span.y / 2 + 0.5), span.x, span.y};
}

// The role decides which keys there are.
void Kind::describe(Fields& fields) {
  Patch patch(fields);
  patch.always("role", role);
  std::optional<std::string> side = faction.empty() ? std::nullopt : std::optional(faction);
  patch.always("faction", side);
  if (fields.reading()) faction = side.value_or("");
  describe_label(fields, *this);
  describe_tint(fields, tint);
  patch("scale", scale, between(0.5, 2), 1);
  is_neutral() ? describe_neutral(patch, *this) : describe_owned(patch, *this);
  if (is_unit()) {
    describe_unit(patch, *this);
  } else {
    patch.always("tiles", tiles, between(1, longest_side));
  }
  if (is_building()) describe_building(patch, *this);

  patch.demand(is_unit() ? "radius" : "tiles", radius > 0 || tiles.x > 0);
  patch.demand(is_resource() ? "amount" : "hp", amount > 0 || hp > 0);
  patch.demand("ticks", ticks > 0 || role > Role::resource);
}

void Upgrade::Level::describe(Fields& fields) {
  fields.sparse("minerals", cost.minerals, any_price);
  fields.sparse("gas", cost.gas, any_price);
  fields.required("ticks", ticks, any_duration);
}

void Upgrade::describe(Fields& fields) {
  Patch patch(fields);
  describe_label(fields, *this);
  patch.always("from", from);
  patch.always("gives", gives);
  patch("adds", adds);
  patch.always("levels", levels, sized(1, 9));
  patch.demand("from", from != KindId{});
  patch.demand("levels", !levels.empty());
}

void Ability::describe(Fields& fields) {
  Patch patch(fields);
  describe_label(fields, *this);
  patch.always("aim", aim);
  patch("needs", needs);
  patch("energy", energy, any_points);
  patch("upkeep", upkeep, any_points);
  patch("hp_cost", hp_cost, any_points);
  patch("cooldown", cooldown, between(0, any_duration.high));
  patch("range", range, between(0, 2000));
  patch("radius", radius, between(0, 16));
  patch("lasts", lasts, between(0, any_duration.high));
  patch("affects", affects);
  patch("damage", damage, any_points);
  patch("heals", heals, any_points);
  patch("drains", drains, any_points);
  patch("leaps", leaps);
  patch("reveals", reveals);
  patch("effect", effect);
  patch.demand("effect", aim != Aiming::toggle || effect);
}

}  // namespace quarters::outpost
