#include "games/outpost/guide/facts.hpp"

#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost::guide {
namespace {

std::string rounded(double value) { return format("{:g}", std::round(10 * value) / 10); }
double seconds_in(int ticks) { return 1.0 * ticks / game_info.ticks_per_second; }
double each_second(double each_tick) { return each_tick * game_info.ticks_per_second; }
int percent_of(double share) { return round_to_int(100 * share); }

// A figure of zero is left out.
Facts facts_from(const ui::Texts& texts, std::initializer_list<std::pair<std::string_view, double>> figures,
                 std::string_view sign = "") {
  Facts facts;
  for (const auto& figure : figures) {
    if (figure.second == 0) continue;
    facts.push_back({texts(format("outpost.figure.{}", figure.first)),
                     format("{}{}", figure.second > 0 ? sign : "", rounded(figure.second))});
  }
  return facts;
}

// Chinese has no space between sentences.
void append_sentence(const ui::Texts& texts, std::string& prose, const std::string& sentence) {
  if (!prose.empty() && texts.language() != ui::Language::zh) prose += ' ';
  prose += sentence;
}

// Each key whose amount is not zero is said, with the amount.
std::string prose_from(const ui::Texts& texts, std::string_view faction,
                       std::initializer_list<std::pair<std::string_view, double>> traits) {
  std::string prose;
  for (const auto& trait : traits) {
    if (trait.second == 0) continue;
    const std::string key = key_for_faction(texts, format("outpost.trait.{}", trait.first), faction);
    append_sentence(texts, prose, texts(key, rounded(trait.second)));
  }
  return prose;
}

std::string shares_by_size(const ui::Texts& texts, const Ruleset& rules, DamageType type) {
  const std::array<double, 3>& shares = type == DamageType::light ? rules.light_damage : rules.heavy_damage;
  return texts(format("outpost.trait.{}", quarters::name_of(type)), percent_of(shares[0]),
               percent_of(shares[1]), percent_of(shares[2]));
}

bool can_hide(const Kind& kind) {
  const auto cloaks = [](AbilityId ability) { return ability->effect.value_or(Effect{}).cloaks; };
  return kind.cloaked || (kind.deploys && kind.deploys->cloaks) ||
         std::any_of(kind.abilities.begin(), kind.abilities.end(), cloaks);
}

bool heals_by_ability(const Kind& kind) {
  return std::any_of(kind.abilities.begin(), kind.abilities.end(),
                     [](AbilityId one) { return one->heals > 0; });
}

// A sentence that is said of a faction if any of its kinds passes the test. It may list those that do.
struct Way {
  std::string_view topic;
  std::string_view key;
  bool (*test)(const Kind&);
};

constexpr auto all_ways = std::to_array<Way>({
    {"builds", "attended",
     [](const Kind& kind) { return kind.is_building() && kind.grows == Growth::attended; }},
    {"builds", "alone", [](const Kind& kind) { return kind.grows == Growth::alone; }},
    {"builds", "from_builder", [](const Kind& kind) { return kind.grows == Growth::from_builder; }},
    {"builds", "spreads", [](const Kind& kind) { return kind.spreads > 0; }},
    {"builds", "needs_power", [](const Kind& kind) { return kind.needs_power; }},
    {"produces", "queues", [](const Kind& kind) { return kind.trains && kind.at_once == 1; }},
    {"produces", "at_once", [](const Kind& kind) { return kind.trains && kind.at_once > 1; }},
    {"produces", "summons", [](const Kind& kind) { return kind.summons; }},
    {"produces", "provides", [](const Kind& kind) { return kind.provides > 0; }},
    {"heals", "regrows", [](const Kind& kind) { return kind.regrows > 0 && !kind.hero; }},
    {"heals", "thrives", [](const Kind& kind) { return kind.thrives; }},
    {"heals", "shield", [](const Kind& kind) { return kind.shield > 0; }},
    {"heals", "repairs", [](const Kind& kind) { return kind.repairs; }},
    {"heals", "medics",
     [](const Kind& kind) { return (kind.heals && !kind.heals->shields) || heals_by_ability(kind); }},
    {"heals", "recharges", [](const Kind& kind) { return kind.heals && kind.heals->shields; }},
    {"fights", "style", [](const Kind& kind) { return kind.weapon.has_value(); }},
    {"fights", "hits_air", [](const Kind& kind) { return kind.weapon && kind.weapon->reaches(true); }},
    {"fights", "hides", can_hide},
    {"fights", "detects", [](const Kind& kind) { return kind.detects; }},
});

Facts ways_of_the_land(const ui::Texts& texts, const Ruleset& rules) {
  Facts facts;
  for (const char* topic : {"heights", "air", "cloaks", "damage"}) {
    facts.push_back({texts(format("outpost.topic.{}", topic)),
                     texts(format("outpost.way.{}", topic), percent_of(rules.uphill_damage))});
  }
  for (const DamageType type : {DamageType::light, DamageType::heavy})
    facts.back().value += "\n" + shares_by_size(texts, rules, type);
  return facts;
}

}  // namespace

Facts figures_of(const ui::Texts& texts, const Kind& kind) {
  return facts_from(texts, {{"hp", kind.role == Role::tower ? 0 : kind.hp},
                            {"shield", kind.shield},
                            {"armour", kind.armour},
                            {"energy", kind.energy},
                            {"speed", each_second(kind.speed)},
                            {"sight", kind.sight},
                            {"amount", kind.amount}});
}

Facts figures_of(const ui::Texts& texts, const Weapon& weapon) {
  Facts facts = facts_from(texts, {{"damage", weapon.damage},
                                   {"reload", weapon.bursts ? 0 : seconds_in(weapon.cooldown)},
                                   {"range", weapon.range}});
  facts.push_back(
      {texts("outpost.figure.hits"), texts(format("outpost.hits.{}", quarters::name_of(weapon.hits)))});
  return facts;
}

Facts figures_of(const ui::Texts& texts, const Ability& ability) {
  const Effect effect = ability.effect.value_or(Effect{});
  const auto unless_one = [](double factor) { return factor == 1 ? 0 : 100 * factor; };
  return facts_from(texts, {{"range", ability.range > most_tiles_a_side ? 0 : ability.range},
                            {"radius", ability.radius},
                            {ability.lasts > 0 ? "pulse" : "damage", ability.damage},
                            {"heals", ability.heals},
                            {"drains", ability.drains},
                            {"upkeep", each_second(ability.upkeep)},
                            {"haste", unless_one(effect.speed)},
                            {"fire_rate", unless_one(effect.fire_rate)},
                            {"armour", effect.armour},
                            {"lasts", seconds_in(ability.lasts > 0 ? ability.lasts : effect.ticks)}});
}

Facts figures_of(const ui::Texts& texts, const Upgrade& upgrade) {
  const Boost& adds = upgrade.adds;
  Facts facts = facts_from(texts,
                           {{"hp", adds.hp},
                            {"shield", adds.shield},
                            {"armour", adds.armour},
                            {"speed", each_second(adds.speed)},
                            {"sight", adds.sight},
                            {"damage", adds.damage},
                            {"range", adds.range}},
                           "+");
  if (upgrade.levels.size() > 1)
    facts.push_back({texts("outpost.figure.levels"), std::to_string(upgrade.levels.size())});
  return facts;
}

std::string traits_of(const ui::Texts& texts, const Ruleset& rules, const Kind& kind) {
  const Healing heals = kind.heals.value_or(Healing{});
  return prose_from(texts, kind.faction,
                    {{"hero", kind.hero ? rules.kills_a_rank : 0},
                     {"flies", kind.flies},
                     {"cloaked", kind.cloaked},
                     {"detects", kind.detects},
                     {"infantry", kind.infantry},
                     {"machine", kind.machine},
                     {"regrows", each_second(kind.regrows)},
                     {"thrives", kind.thrives && kind.is_unit()},
                     {heals.shields ? "recharges" : "heals", each_second(heals.hp)},
                     {"load", kind.load},
                     {"carries", kind.carries},
                     {"shelters", kind.shelters},
                     {"provides", kind.provides},
                     {"from_builder", kind.grows == Growth::from_builder},
                     {"spreads", kind.spreads},
                     {kind.needs_power ? "needs_power" : "needs_field", kind.needs_field || kind.needs_power},
                     {"at_once", kind.at_once > 1 ? kind.at_once : 0},
                     {"bounty", kind.bounty}});
}

std::string traits_of(const ui::Texts& texts, const Ruleset& rules, const Weapon& weapon) {
  std::string prose = prose_from(texts, "",
                                 {{"bursts", weapon.bursts},
                                  {"splash", weapon.splash},
                                  {"hurts_friends", weapon.hurts_friends},
                                  {"chains", weapon.chains},
                                  {"against_air", weapon.against_air == 1 ? 0 : weapon.against_air},
                                  {"least_range", weapon.least_range}});
  if (weapon.type != DamageType::normal)
    append_sentence(texts, prose, shares_by_size(texts, rules, weapon.type));
  if (weapon.inflicts)
    append_sentence(texts, prose, texts("outpost.trait.inflicts", title_of(texts, *weapon.inflicts)));
  return prose;
}

Facts ways_of(const ui::Texts& texts, const Ruleset& rules, const std::string& faction) {
  if (faction.empty()) return ways_of_the_land(texts, rules);
  Facts facts;
  for (const Way& way : all_ways) {
    std::string names;
    for (const Kind& kind : rules.kinds) {
      if (kind.faction != faction || !way.test(kind)) continue;
      names += (names.empty() ? "" : texts("outpost.guide.comma")) + title_of(texts, kind.id);
    }
    const std::string key = key_for_faction(texts, format("outpost.way.{}", way.key), faction);
    if (names.empty() || !texts.has(key)) continue;
    const std::string topic = texts(format("outpost.topic.{}", way.topic));
    if (facts.empty() || facts.back().name != topic) facts.push_back({topic, ""});
    facts.back().value += (facts.back().value.empty() ? "" : "\n") + texts(key, names);
  }
  return facts;
}

}  // namespace quarters::outpost::guide
