#include "games/outpost/control/wording.hpp"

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
    return texts(!unit.deployed  ? "outpost.doing.undeploy"
                 : unit.weapon() ? "outpost.doing.deployed"
                                 : "outpost.doing.deploy");
  }
  if (const Order* order = unit.order()) {
    const Thing* source = sim.known_to(unit.player).find(order->target);
    const bool on_gas = order->verb == Verb::gather && source && source->under != 0;
    return texts(on_gas ? "outpost.doing.gas" : text_key("doing", order->verb));
  }
  return texts(unit.activity == Activity::fighting  ? "outpost.doing.attack"
               : unit.activity == Activity::healing ? "outpost.doing.heal"
                                                    : "outpost.doing.idle");
}

std::string building_doing(const ui::Texts& texts, const Sim& sim, const Thing& building) {
  const Kind& kind = building.row();
  if (!building.done) {
    return texts(has_builder(sim, building) ? "outpost.doing.rising" : "outpost.doing.halted",
                 floor_to_int(building.built() * 100));
  }
  if (waits_for_supply(sim, building)) return texts("outpost.doing.no_supply");
  if (building.works->research)
    return texts("outpost.doing.research", floor_to_int(researched_share(sim, building) * 100));
  if (!building.works->queue.empty())
    return texts("outpost.doing.train", name_of(texts, building.works->queue.front()));
  if (kind.stands_on) {
    const Thing* geyser = sim.find(building.under);
    return geyser ? texts("outpost.doing.left", ui::grouped_digits(geyser->amount))
                  : texts("outpost.doing.dry");
  }
  if (kind.shelters > 0)
    return texts("outpost.doing.sheltering", building.hold->passengers.size(), kind.shelters);
  if (building.activity == Activity::fighting) return texts("outpost.doing.attack");
  return kind.provides > 0 ? texts("outpost.doing.supplying", kind.provides) : texts("outpost.doing.idle");
}

std::string with_bonus(double base, double bonus) {
  return bonus > 0 ? format("{:g}+{:g}", base, bonus) : format("{:g}", base);
}

}  // namespace

std::string name_of(const ui::Texts& texts, KindId kind) { return title_of(texts, kind); }

std::string name_of(const ui::Texts& texts, UpgradeId upgrade, int level) {
  const std::string name = title_of(texts, upgrade);
  return upgrade_of(upgrade).levels.size() > 1 ? format("{} {}", name, level) : name;
}

std::string name_of(const ui::Texts& texts, const Player& player, const Option& option) {
  if (option.kind) return name_of(texts, *option.kind);
  if (option.upgrade) return name_of(texts, *option.upgrade, player.level_of(*option.upgrade) + 1);
  return texts("outpost.verb." + option.id());
}

std::string name_of_player(const ui::Texts& texts, const Viewpoint& viewpoint, int player) {
  std::string name = viewpoint.run && player != nobody ? viewpoint.run->name_in(player) : "";
  if (!name.empty()) return name;
  return texts(text_key("color", static_cast<Livery>(viewpoint.sim.livery(player))));
}

std::string about(const ui::Texts& texts, const Option& option) {
  if (option.kind) return about(texts, *option.kind);
  if (option.upgrade) return about(texts, *option.upgrade);
  return texts("outpost.about." + option.id());
}

std::string prompt_for(const ui::Texts& texts, const Option& option) {
  return texts(text_key("prompt", option.verb), option.kind ? name_of(texts, *option.kind) : "");
}

std::string complaint(const ui::Texts& texts, Refusal refusal, KindId kind) {
  const std::string key = text_key("refusal", refusal);
  return texts(texts.has(key) ? key : "outpost.refusal.other",
               name_of(texts, kind_of(kind).needs.value_or(kind)));
}

std::string doing(const ui::Texts& texts, const Viewpoint& viewpoint, const Thing& thing) {
  const Sim& sim = viewpoint.sim;
  if (thing.row().is_resource()) return texts("outpost.doing.left", ui::grouped_digits(thing.amount));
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
  if (thing.player == nobody) return {};
  const Player& owner = sim.player(thing.player);
  const std::string armour = with_bonus(kind.armour, kind.is_unit() ? owner.level_of(Benefit::armour) : 0);
  const Weapon* weapon = thing.weapon() ? thing.weapon() : kind.weapon ? &*kind.weapon : nullptr;
  if (!weapon) return texts("outpost.strengths.unarmed", armour);
  return texts("outpost.strengths",
               with_bonus(weapon->damage, weapon->per_level * owner.level_of(Benefit::damage)),
               with_bonus(weapon->range, 0), armour);
}

}  // namespace quarters::outpost
