#include "games/outpost/sim/kinds.hpp"

#include <stdexcept>

#include "core/content.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace quarters::outpost {
namespace {

// A row may name a later one, so names are looked up once all are read.
struct KindRow {
  Kind kind;
  std::string from;
  std::string needs;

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
    fields.optional("sight", kind.sight, count);
    fields.optional("weapon", kind.weapon);
    // A unit must fit a gap of one tile, and must not step over the edge of one.
    fields.optional("radius", kind.radius, between(0.3, 0.5));
    fields.optional("speed", kind.speed, between(0, 0.3));
    fields.optional("builds", kind.builds);
    fields.optional("load", kind.load, count);
    fields.optional("tiles", kind.tiles, between(1, longest_side));
    fields.optional("provides", kind.provides, count);
    fields.optional("takes_deliveries", kind.takes_deliveries);
    fields.optional("amount", kind.amount, count);
  }
};

KindId id_among(Names names, std::string_view name) {
  const auto found = find_name(names, name);
  if (!found) throw std::logic_error("no kind named " + std::string(name));
  return static_cast<KindId>(*found);
}

}  // namespace

Names names_of(KindId /*tag*/) {
  static const std::vector<std::string_view> names = [] {
    std::vector<std::string_view> all;
    for (const Kind& kind : table().kinds) all.emplace_back(kind.name);
    return all;
  }();
  return names;
}

Names names_of(Role /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"unit", "building", "resource"};
  return names;
}

void Weapon::describe(Fields& fields) {
  fields.required("damage", damage);
  fields.required("range", range);
  fields.required("cooldown", cooldown);
  fields.required("notice", notice);
}

Rect Kind::footprint(Vec2 centre) const {
  const Vec2 size = corner_of(tiles);
  return {std::floor(centre.x - size.x / 2 + 0.5), std::floor(centre.y - size.y / 2 + 0.5), size.x, size.y};
}

Table load_table() {
  constexpr std::string_view file = "tables/outpost.json";
  Table read;
  std::vector<KindRow> rows;
  read_json(content(file), file, [&](Fields& fields) {
    fields.required("most_supply", read.most_supply);
    fields.required("longest_queue", read.longest_queue);
    fields.required("least_damage", read.least_damage);
    fields.required("kinds", rows, sized(1, 256));
  });
  std::vector<std::string_view> names;
  names.reserve(rows.size());
  for (const KindRow& row : rows) names.emplace_back(row.kind.name);
  for (const KindRow& row : rows) {
    Kind& kind = read.kinds.emplace_back(row.kind);
    kind.id = id_among(names, kind.name);
    if (!row.from.empty()) kind.from = id_among(names, row.from);
    if (!row.needs.empty()) kind.needs = id_among(names, row.needs);
  }
  return read;
}

const Kind& kind_named(std::string_view name) { return kind_of(id_among(names_of(KindId{}), name)); }

bool trains_units(KindId building) {
  const std::vector<Kind>& kinds = table().kinds;
  return std::any_of(kinds.begin(), kinds.end(), [&](const Kind& kind) { return kind.from == building; });
}

}  // namespace quarters::outpost
