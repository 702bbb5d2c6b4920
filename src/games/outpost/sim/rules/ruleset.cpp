#include "games/outpost/sim/rules/ruleset.hpp"

#include "core/content.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "games/outpost/sim/rules/patch.hpp"
#include "games/outpost/sim/rules/rows.hpp"

namespace quarters::outpost {
namespace {

template <class Row, class Test>
const Row* first_among(const std::deque<Row>& rows, Test passes) {
  const auto found = std::find_if(rows.begin(), rows.end(), passes);
  return found == rows.end() ? nullptr : &*found;
}

template <class Row>
const Row* named_among(const std::deque<Row>& rows, std::string_view name) {
  return first_among(rows, [&](const Row& row) { return row.name == name; });
}

template <class Row>
void describe_id(Fields& fields, RowId<Row>& id, const std::deque<Row> Ruleset::*list) {
  std::string name = id->name;
  fields.value(name);
  if (!fields.reading()) return;
  const std::deque<Row>& rows = dynamic_cast<const Ruleset&>(fields.glossary()).*list;
  if (const Row* row = named_among(rows, name)) {
    id = row->id;
    return;
  }
  std::vector<std::string_view> names;
  names.reserve(rows.size());
  for (const Row& row : rows) names.emplace_back(row.name);
  const auto found = find_name(names, name);
  if (!found) fields.fail(errors::json_unknown_value(in_quotes(name), joined(names)));
  id = rows[*found].id;
}

void describe_figures(Fields& fields, Figures& figures) {
  fields.optional("most_supply", figures.most_supply, any_points);
  fields.optional("longest_queue", figures.longest_queue, between(1, 20));
  fields.optional("least_damage", figures.least_damage, between(0, 100));
  fields.optional("light_damage", figures.light_damage, any_factor);
  fields.optional("heavy_damage", figures.heavy_damage, any_factor);
  fields.optional("splash_damage", figures.splash_damage, any_factor);
  fields.optional("chain_damage", figures.chain_damage, between(0, 1));
  fields.optional("uphill_damage", figures.uphill_damage, any_factor);
  fields.optional("repair_cost", figures.repair_cost, any_factor);
  fields.optional("shield_recharge", figures.shield_recharge, any_points);
  fields.optional("shield_delay", figures.shield_delay, any_duration);
  fields.optional("energy_recharge", figures.energy_recharge, any_points);
  fields.optional("first_energy", figures.first_energy, between(0, 1));
  fields.optional("field_speed", figures.field_speed, between(0.1, 10));
  fields.optional("field_regrowth", figures.field_regrowth, any_factor);
  fields.optional("kills_a_rank", figures.kills_a_rank, between(1, 1e6));
  fields.optional("rank_damage", figures.rank_damage, any_factor);
}

void apply_boost(Kind& kind, const Boost& boost) {
  const auto add = [](double& figure, double more, double most) { figure = std::min(figure + more, most); };
  add(kind.hp, boost.hp, any_points.high);
  add(kind.shield, boost.shield, any_points.high);
  add(kind.armour, boost.armour, any_points.high);
  add(kind.speed, kind.is_unit() ? boost.speed : 0, top_speed);
  add(kind.sight, boost.sight, 2 * any_range.high);
  for (Weapon* weapon :
       {kind.weapon ? &*kind.weapon : nullptr, kind.deploys ? &kind.deploys->weapon : nullptr}) {
    if (!weapon) continue;
    add(weapon->damage, boost.damage, any_points.high);
    add(weapon->range, boost.range, any_range.high);
    add(weapon->notice, boost.range, any_range.high);
  }
}

}  // namespace

template <>
const Kind KindId::blank{};
template <>
const Upgrade UpgradeId::blank{};
template <>
const Ability AbilityId::blank{};

template <>
void KindId::describe_value(Fields& fields) {
  describe_id<Kind>(fields, *this, &Ruleset::kinds);
}

template <>
void UpgradeId::describe_value(Fields& fields) {
  describe_id<Upgrade>(fields, *this, &Ruleset::upgrades);
}

template <>
void AbilityId::describe_value(Fields& fields) {
  describe_id<Ability>(fields, *this, &Ruleset::abilities);
}

const Ruleset::Shared& Ruleset::standard(int version) {
  const auto finished = [](int of) -> Shared {
    std::shared_ptr<Ruleset> rules = table_of(of);
    rules->work_out_the_rest();
    return rules;
  };
  static const std::array all{finished(1), finished(2)};
  return all.at(version - 1);
}

Ruleset::Shared Ruleset::modded(int version, Fields& mod) {
  std::shared_ptr<Ruleset> rules = table_of(version);
  rules->describe(mod);
  rules->work_out_the_rest();
  return rules;
}

std::shared_ptr<Ruleset> Ruleset::table_of(int version) {
  const std::string_view file = version == 1 ? "tables/outpost-1.json" : "tables/outpost.json";
  auto rules = std::make_shared<Ruleset>();
  read_json(content(file), file, [&](Fields& fields) { rules->describe(fields); });
  return rules;
}

void Ruleset::show(Fields& fields) const { for_writing(*this).describe(fields); }

void Ruleset::describe(Fields& fields) {
  describe_figures(fields, *this);
  describe_rows(fields, *this);
}

void Ruleset::work_out_the_rest() {
  for (Kind& kind : kinds) {
    kind.trains = first_among(kinds, [&](const Kind& unit) { return kind.is_a(unit.from); }) != nullptr;
    kind.field_speed = kind.thrives ? field_speed : 1;
    widest_unit_ = std::max(widest_unit_, kind.radius);
  }
  for (Kind& kind : kinds) {
    std::vector<const Kind*> sets{&kind};
    for (const UpgradeId upgrade : kind.upgrades) {
      for (const Kind* without : std::vector(sets)) {
        apply_boost(researched_.emplace_back(*without), upgrade->adds);
        sets.push_back(&researched_.back());
      }
    }
    kind.researched = std::move(sets);
  }
}

const Kind* Ruleset::kind_named(std::string_view name) const { return named_among(kinds, name); }
const Upgrade* Ruleset::upgrade_named(std::string_view name) const { return named_among(upgrades, name); }
const Ability* Ruleset::ability_named(std::string_view name) const { return named_among(abilities, name); }

const Kind* Ruleset::kind_for(std::string_view faction, Job job) const {
  return first_among(kinds, [&](const Kind& kind) { return kind.faction == faction && kind.job == job; });
}

const Kind* Ruleset::first_of(Role role) const {
  return first_among(kinds, [&](const Kind& kind) { return kind.role == role; });
}

const Kind& Ruleset::source_of(Resource resource) const {
  const auto yields_it = [&](const Kind& kind) { return kind.is_resource() && kind.yields == resource; };
  const Kind* source = first_among(kinds, yields_it);
  return *(source ? source : first_of(Role::resource));
}

}  // namespace quarters::outpost
