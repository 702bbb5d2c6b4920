#include "games/outpost/sim/kinds.hpp"

#include <stdexcept>

#include "core/content.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace quarters::outpost {
namespace {

// A row may name a later one, so names are looked up once all are read.
struct KindRow {
  Kind kind;
  std::string from;
  std::string needs;
  std::string stands_on;

  void describe(Fields& fields) {
    const Limits count = between(0, 1e6);
    fields.required("name", kind.name);
    fields.required("role", kind.role);
    fields.optional("from", from);
    fields.optional("needs", needs);
    fields.optional("minerals", kind.minerals, count);
    fields.optional("gas", kind.gas, count);
    fields.optional("supply", kind.supply, count);
    fields.required("ticks", kind.ticks, between(1, 1e6));
    fields.optional("hp", kind.hp, count);
    fields.optional("armour", kind.armour, count);
    fields.optional("size", kind.size);
    fields.optional("sight", kind.sight, between(0, 64));
    fields.optional("weapon", kind.weapon);
    // A unit must fit a gap of one tile, and must not step over the edge of one.
    fields.optional("radius", kind.radius, between(0.3, 0.5));
    fields.optional("speed", kind.speed, between(0, 0.3));
    fields.optional("builds", kind.builds);
    fields.optional("load", kind.load, count);
    fields.optional("infantry", kind.infantry);
    fields.optional("machine", kind.machine);
    fields.optional("heals", kind.heals);
    fields.optional("deploys", kind.deploys);
    fields.optional("tiles", kind.tiles, between(1, longest_side));
    fields.optional("provides", kind.provides, count);
    fields.optional("takes_deliveries", kind.takes_deliveries);
    fields.optional("stands_on", stands_on);
    fields.optional("shelters", kind.shelters, count);
    fields.optional("adds_range", kind.adds_range, count);
    fields.optional("amount", kind.amount, count);
    fields.optional("yields", kind.yields);
  }
};

struct UpgradeRow {
  Upgrade upgrade;
  std::string from;

  void describe(Fields& fields) {
    fields.required("name", upgrade.name);
    fields.required("from", from);
    fields.required("gives", upgrade.gives);
    fields.required("levels", upgrade.levels, sized(1, 9));
  }
};

void describe_figures(Fields& fields, Table& figures) {
  fields.required("most_supply", figures.most_supply);
  fields.required("longest_queue", figures.longest_queue);
  fields.required("least_damage", figures.least_damage);
  fields.required("light_damage", figures.light_damage);
  fields.required("heavy_damage", figures.heavy_damage);
  fields.required("splash_damage", figures.splash_damage);
  fields.required("repair_cost", figures.repair_cost);
}

template <class Row>
std::vector<std::string_view> names_in(const std::vector<Row>& rows) {
  std::vector<std::string_view> names;
  names.reserve(rows.size());
  for (const Row& row : rows) names.emplace_back(row.name);
  return names;
}

template <class Id = KindId>
Id id_among(Names names, std::string_view name) {
  const auto found = find_name(names, name);
  if (!found) throw std::logic_error("the table has no row named " + std::string(name));
  return static_cast<Id>(*found);
}

}  // namespace

Names names_of(KindId /*tag*/) {
  static const std::vector<std::string_view> names = names_in(table().kinds);
  return names;
}

Names names_of(Role /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"unit", "building", "resource"};
  return names;
}

Names names_of(UpgradeId /*tag*/) {
  static const std::vector<std::string_view> names = names_in(table().upgrades);
  return names;
}

Names names_of(Size /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"small", "medium", "large"};
  return names;
}

Names names_of(DamageType /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"normal", "light", "heavy"};
  return names;
}

Names names_of(Resource /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"minerals", "gas"};
  return names;
}

Names names_of(Benefit /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"damage", "armour", "deploying"};
  return names;
}

void Cost::describe(Fields& fields) {
  fields.sparse("minerals", minerals, between(0, 1e9));
  fields.sparse("gas", gas, between(0, 1e9));
}

void Upgrade::Level::describe(Fields& fields) {
  cost.describe(fields);
  fields.required("ticks", ticks, between(1, 1e6));
}

void Healing::describe(Fields& fields) {
  fields.required("hp", hp);
  fields.required("range", range);
  fields.required("notice", notice);
}

void Deployment::describe(Fields& fields) {
  fields.required("ticks", ticks, between(1, 1e6));
  fields.required("weapon", weapon);
}

void Weapon::describe(Fields& fields) {
  fields.required("damage", damage);
  fields.required("range", range);
  fields.required("cooldown", cooldown);
  fields.required("notice", notice);
  fields.optional("type", type);
  fields.optional("per_level", per_level);
  fields.optional("least_range", least_range);
  fields.optional("splash", splash);
  fields.optional("hurts_friends", hurts_friends);
}

Rect Kind::footprint(Vec2 centre) const {
  const Vec2 span = corner_of(tiles);
  return {std::floor(centre.x - span.x / 2 + 0.5), std::floor(centre.y - span.y / 2 + 0.5), span.x, span.y};
}

Table load_table() {
  constexpr std::string_view file = "tables/outpost.json";
  Table read;
  std::vector<KindRow> rows;
  std::vector<UpgradeRow> upgrades;
  read_json(content(file), file, [&](Fields& fields) {
    describe_figures(fields, read);
    fields.required("kinds", rows, sized(1, 256));
    fields.required("upgrades", upgrades, sized(1, 256));
  });
  std::vector<std::string_view> names;
  names.reserve(rows.size());
  for (const KindRow& row : rows) names.emplace_back(row.kind.name);
  for (const KindRow& row : rows) {
    Kind& kind = read.kinds.emplace_back(row.kind);
    kind.id = id_among(names, kind.name);
    if (!row.from.empty()) kind.from = id_among(names, row.from);
    if (!row.needs.empty()) kind.needs = id_among(names, row.needs);
    if (!row.stands_on.empty()) kind.stands_on = id_among(names, row.stands_on);
  }
  for (UpgradeRow& row : upgrades) {
    row.upgrade.id = static_cast<UpgradeId>(read.upgrades.size());
    row.upgrade.from = id_among(names, row.from);
    read.upgrades.push_back(row.upgrade);
  }
  return read;
}

std::uint64_t hash_of_table() {
  const auto name = [](std::optional<KindId> id) { return id ? kind_of(*id).name : ""; };
  return hash_fields([&](Fields& fields) {
    describe_figures(fields, changeable_table());
    for (const Kind& kind : table().kinds)
      KindRow{kind, name(kind.from), name(kind.needs), name(kind.stands_on)}.describe(fields);
    for (const Upgrade& upgrade : table().upgrades) UpgradeRow{upgrade, name(upgrade.from)}.describe(fields);
  });
}

const Upgrade& upgrade_named(std::string_view name) {
  return upgrade_of(id_among<UpgradeId>(names_of(UpgradeId{}), name));
}

const Kind& kind_named(std::string_view name) { return kind_of(id_among(names_of(KindId{}), name)); }

bool trains_units(KindId building) {
  const std::vector<Kind>& kinds = table().kinds;
  return std::any_of(kinds.begin(), kinds.end(), [&](const Kind& kind) { return kind.from == building; });
}

}  // namespace quarters::outpost
