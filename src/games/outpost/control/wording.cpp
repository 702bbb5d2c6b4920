#include "games/outpost/control/wording.hpp"

#include "games/outpost/sim/fighting/damage.hpp"
#include "games/outpost/stage/gauges.hpp"

namespace quarters::outpost {
namespace {

template <class Enum>
std::string text_key(std::string_view group, Enum value) {
  return format("outpost.{}.{}", group, quarters::name_of(value));
}

bool has_builder(const Sim& sim, const Thing& site) {
  const Thing* worker = sim.find(site.worker);
  return worker && worker->order() && worker->order()->target == site.id;
}

std::string unit_doing(const ui::Texts& texts, const Sim& sim, const Thing& unit) {
  if (unit.is_anchored()) {
    return texts(key_for_mode(!unit.deployed  ? "outpost.doing.undeploy"
                              : unit.weapon() ? "outpost.doing.deployed"
                                              : "outpost.doing.deploy",
                              unit.row()));
  }
  if (const Order* order = unit.order()) {
    const Thing* source = sim.known_to(unit.player).find(order->target);
    const bool on_gas = order->verb == Verb::gather && source && source->under != 0;
    if (order->verb == Verb::use) return texts("outpost.doing.use", title_of(texts, order->ability));
    return texts(on_gas ? "outpost.doing.gas" : text_key("doing", order->verb));
  }
  return texts(unit.activity == Activity::fighting  ? "outpost.doing.attack"
               : unit.activity == Activity::healing ? "outpost.doing.heal"
                                                    : "outpost.doing.idle");
}

std::string building_doing(const ui::Texts& texts, const Sim& sim, const Thing& building) {
  const Kind& kind = building.row();
  if (!building.done) {
    const bool is_halted = kind.grows == Growth::attended && !has_builder(sim, building);
    return texts(is_halted                            ? "outpost.doing.halted"
                 : kind.grows == Growth::from_builder ? "outpost.doing.growing"
                                                      : "outpost.doing.rising",
                 floor_to_int(building.built() * 100));
  }
  if (!building.is_working()) return texts(key_for_faction(texts, "outpost.refusal.unpowered", kind.faction));
  if (waits_for_supply(sim, building)) return texts("outpost.doing.no_supply");
  if (building.works->research)
    return texts("outpost.doing.research", floor_to_int(researched_share(sim, building) * 100));
  if (!building.works->queue.empty())
    return texts("outpost.doing.train", title_of(texts, building.works->queue.front()));
  if (kind.stands_on) {
    const Thing* geyser = sim.find(building.under);
    return geyser ? texts("outpost.doing.left", ui::grouped_digits(geyser->amount))
                  : texts("outpost.doing.dry");
  }
  if (kind.shelters > 0)
    return texts("outpost.doing.sheltering", building.hold->passengers.size(), kind.shelters);
  if (building.activity == Activity::fighting) return texts("outpost.doing.attack");
  if (building.activity == Activity::healing) return texts("outpost.doing.heal");
  return kind.provides > 0 ? texts("outpost.doing.supplying", kind.provides) : texts("outpost.doing.idle");
}

std::string with_bonus(double base, double bonus) {
  bonus = std::round(10 * bonus) / 10;
  return bonus != 0 ? format("{:g}{:+g}", base, bonus) : format("{:g}", base);
}

std::string key_for_option(std::string_view group, const Option& option) {
  const std::string key = format("outpost.{}.{}", group, option.id());
  return option.verb == Verb::deploy || option.verb == Verb::undeploy ? key_for_mode(key, *option.doer) : key;
}

}  // namespace

std::string name_of(const ui::Texts& texts, UpgradeId upgrade, int level) {
  const std::string name = title_of(texts, upgrade);
  return upgrade_of(upgrade).levels.size() > 1 ? format("{} {}", name, level) : name;
}

std::string name_of(const ui::Texts& texts, const Player& player, const Option& option) {
  if (option.kind) return title_of(texts, *option.kind);
  if (option.upgrade) return name_of(texts, *option.upgrade, player.level_of(*option.upgrade) + 1);
  return option.ability ? title_of(texts, *option.ability) : texts(key_for_option("verb", option));
}

std::string name_of_player(const ui::Texts& texts, const Viewpoint& viewpoint, int player) {
  std::string name = viewpoint.run && player != nobody ? viewpoint.run->name_in(player) : "";
  if (!name.empty()) return name;
  return texts(text_key("color", static_cast<Livery>(viewpoint.sim.livery(player))));
}

std::string about(const ui::Texts& texts, const Option& option) {
  if (option.kind) return about(texts, *option.kind);
  if (option.upgrade) return about(texts, *option.upgrade);
  return option.ability ? about(texts, *option.ability) : texts(key_for_option("about", option));
}

std::string prompt_for(const ui::Texts& texts, const Option& option) {
  if (option.ability) {
    const Ability& ability = **option.ability;
    return texts(ability.aim == Aiming::area ? "outpost.prompt.area" : text_key("prompt", ability.affects),
                 title_of(texts, ability.id));
  }
  return texts(text_key("prompt", option.verb), option.kind ? title_of(texts, *option.kind) : "");
}

std::string complaint(const ui::Texts& texts, const Viewpoint& viewpoint, Refusal refusal, KindId kind,
                      std::optional<AbilityId> ability) {
  const std::string& faction = kind->faction.empty() ? viewpoint.faction() : kind->faction;
  if (refusal == Refusal::needs_research) {
    const std::optional<UpgradeId> needed =
        ability ? (*ability)->needs : deploying_of(viewpoint.sim.ruleset(), faction);
    if (!needed) return texts("outpost.refusal.other");
    return texts("outpost.refusal.needs_research", title_of(texts, *needed),
                 title_of(texts, (*needed)->from));
  }
  if (refusal == Refusal::no_room && !kind->is_building()) return texts("outpost.refusal.no_room_to_stand");
  const std::string key = key_for_faction(texts, text_key("refusal", refusal), faction);
  return texts(texts.has(key) ? key : "outpost.refusal.other", title_of(texts, kind->needs.value_or(kind)));
}

std::string complaint(const ui::Texts& texts, const Viewpoint& viewpoint, const Option& option) {
  return complaint(texts, viewpoint, option.missing, option.kind.value_or(option.doer), option.ability);
}

std::vector<std::string> conditions_of(const ui::Texts& texts, const Thing& thing) {
  std::vector<std::string> words;
  if (thing.is_cloaked()) words.push_back(texts("outpost.doing.cloaked"));
  for (const Timer& timer : thing.powers->effects) {
    if (!timer.ability->effect.value_or(Effect{}).cloaks) words.push_back(title_of(texts, timer.ability));
  }
  return words;
}

std::string doing(const ui::Texts& texts, const Viewpoint& viewpoint, const Thing& thing) {
  const Sim& sim = viewpoint.sim;
  if (thing.row().is_resource()) return texts("outpost.doing.left", ui::grouped_digits(thing.amount));
  if (thing.row().is_neutral()) return texts(text_key("doing", thing.row().role));
  if (!viewpoint.may_inspect(thing)) {
    return texts(viewpoint.known().sees(thing) ? "outpost.doing.enemy" : "outpost.doing.remembered",
                 name_of_player(texts, viewpoint, thing.player));
  }
  std::string task =
      thing.row().is_unit() ? unit_doing(texts, sim, thing) : building_doing(texts, sim, thing);
  if (viewpoint.commands && thing.player == viewpoint.seat) return task;
  return texts("outpost.doing.theirs", name_of_player(texts, viewpoint, thing.player), task);
}

std::string strengths(const ui::Texts& texts, const Sim& sim, const Thing& thing) {
  const Kind& kind = thing.row();
  const bool is_owned = thing.player != nobody;
  const std::string armour =
      with_bonus(kind.armour, is_owned ? armour_of(sim.state(), thing) - kind.armour : 0);
  const Weapon* weapon = thing.weapon() ? thing.weapon() : kind.weapon ? &*kind.weapon : nullptr;
  if (!weapon || !is_owned) return texts("outpost.strengths.unarmed", armour);
  return texts("outpost.strengths",
               with_bonus(weapon->damage, damage_of(sim.state(), thing, *weapon) - weapon->damage),
               with_bonus(weapon->range, 0), armour);
}

}  // namespace quarters::outpost
