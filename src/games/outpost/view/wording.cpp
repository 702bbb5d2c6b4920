#include "games/outpost/view/wording.hpp"

#include "games/outpost/art/palette.hpp"

namespace quarters::outpost {
namespace {

template <class Enum>
std::string text_key(std::string_view group, Enum value) {
  return format("outpost.{}.{}", group, names_of(value)[static_cast<std::size_t>(value)]);
}

bool has_builder(const Sim& sim, const Thing& site) {
  const Thing* worker = sim.find(site.worker);
  return worker && worker->order() && worker->order()->target == site.id;
}

}  // namespace

std::string name_of(const ui::Texts& texts, KindId kind) { return texts(text_key("kind", kind)); }
std::string name_of(const ui::Texts& texts, Verb verb) { return texts(text_key("verb", verb)); }

std::string complaint(const ui::Texts& texts, Refusal refusal, KindId kind) {
  const std::string key = text_key("refusal", refusal);
  return texts(texts.has(key) ? key : "outpost.refusal.other",
               name_of(texts, kind_of(kind).needs.value_or(kind)));
}

bool waits_for_supply(const Sim& sim, const Thing& building) {
  if (building.queue.empty() || building.progress > 0) return false;
  const Player& player = sim.player(building.player);
  return player.supply + kind_of(building.queue.front()).supply > player.supply_cap;
}

std::string doing(const ui::Texts& texts, const Sim& sim, const Thing& thing) {
  const Kind& kind = thing.row();
  if (kind.is_resource()) return texts("outpost.doing.left", ui::grouped_digits(thing.amount));
  if (thing.player != viewer) return texts("outpost.doing.enemy");
  if (kind.is_unit()) {
    if (thing.order()) return texts(text_key("doing", thing.order()->verb));
    return texts(thing.activity == Activity::fighting ? "outpost.doing.attack" : "outpost.doing.idle");
  }
  if (!thing.done) {
    return texts(has_builder(sim, thing) ? "outpost.doing.rising" : "outpost.doing.halted",
                 floor_to_int(thing.built() * 100));
  }
  if (waits_for_supply(sim, thing)) return texts("outpost.doing.no_supply");
  if (!thing.queue.empty()) return texts("outpost.doing.train");
  return kind.provides > 0 ? texts("outpost.doing.supplying", kind.provides) : texts("outpost.doing.idle");
}

}  // namespace quarters::outpost
