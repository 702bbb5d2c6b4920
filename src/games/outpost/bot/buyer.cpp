#include "games/outpost/bot/buyer.hpp"

#include "games/outpost/sim/economy/training.hpp"

namespace quarters::outpost::opponent {

Buyer::Buyer(Thought& thought, Shunned& tried, Random& random)
    : thought_(thought),
      tried_(tried),
      random_(random),
      situation_(thought.situation),
      minerals_(situation_.purse.minerals),
      gas_(situation_.purse.gas),
      supply_(situation_.purse.supply),
      army_supply_(situation_.army_supply()),
      ordered_(situation_.rules.kinds.size()) {
  for (const Thing* worker : situation_.workers) {
    if (const Order* site = pending_site_of(*worker)) set_aside(site->kind->cost());
  }
  for (const Thing* building : situation_.buildings) {
    const std::vector<KindId>& queue = building->works->queue;
    for (std::size_t place = 0; place < queue.size(); ++place)
      supply_ += building->progress_at(place) == 0 ? queue[place]->supply : 0;
    if (building->row().trains && building->is_working() && free_places_in(*building) > 0)
      trainers_.push_back(building);
  }
}

void Buyer::set_aside(Cost cost) {
  minerals_ -= cost.minerals;
  gas_ -= cost.gas;
}

bool Buyer::has_gas_coming() const {
  return std::any_of(situation_.buildings.begin(), situation_.buildings.end(),
                     [](const Thing* building) { return building->under != 0; });
}

// Minerals are not kept idle while the gas is still to come, and nothing is kept for what is out of all
// reach.
void Buyer::save_for(Cost cost) {
  constexpr int out_of_reach = 2500;
  if (cost.total() > out_of_reach && !can_pay(cost)) return;
  set_aside({cost.gas == 0 || gas_ >= cost.gas ? cost.minerals : 0, cost.gas});
}

const Thing* Buyer::builder_for(const Kind& kind, Vec2 site) const {
  const ThingList able = those_that(thought_.free_workers, [&](const Thing& worker) {
    return worker.row().builds && worker.row().faction == kind.faction;
  });
  const ThingList unladen = those_that(able, [](const Thing& one) { return one.carrying == 0; });
  return nearest_to(site, unladen.empty() ? able : unladen);
}

// The bot picks only one site in a thought, so that two never overlap.
void Buyer::build(const Kind* kind, Siting siting) {
  if (!kind || !situation_.may_make(*kind) || !builder_for(*kind, {}) ||
      std::count(asked_for_.begin(), asked_for_.end(), kind) > 0)
    return;
  asked_for_.push_back(kind);
  const bool may_lack_a_site = (kind->takes_deliveries && siting == Siting::usual) || kind->stands_on;
  const bool is_ready = !has_chosen_a_site_ && can_pay(kind->cost());
  if (is_ready || may_lack_a_site) {
    const std::optional<Vec2> site = choose_site(thought_, *kind, siting, tried_, random_);
    if (!site && !may_lack_a_site && wants_a_field(*kind)) widen_the_field();
    if (!site || (thought_.is_dangerous(*site) && is_any_within(7, *site, thought_.intruders))) return;
    if (is_ready) {
      thought_.employ(*builder_for(*kind, *site), {.verb = Verb::build, .kind = kind->id, .place = *site});
      tried_.add(*site, situation_.tick, kind->takes_deliveries ? 60 : 30);
      has_chosen_a_site_ = true;
    }
  }
  save_for(kind->cost());
}

// One at a time, and not without end where the land itself is full.
void Buyer::widen_the_field() {
  const Kind* source = thought_.repertoire.source;
  if (source && situation_.planned(*source) == situation_.finished(*source) &&
      situation_.planned(*source) < 2 + std::ssize(situation_.buildings) * 2 / 3)
    build(source);
}

void Buyer::work_towards(const Kind* kind, Siting siting) {
  if (!kind) return;
  if (const Kind* step = thought_.repertoire.next_step_to(*kind)) {
    if (step->gas == 0 || step->gas <= gas_ || has_gas_coming()) return build(step);
    const Kind* refinery = thought_.repertoire.refinery;
    if (refinery && situation_.planned(*refinery) == 0) build(refinery);
  } else if (kind->is_building()) {
    build(kind, siting);
  } else if (trainer_for(*kind) && !train(*kind)) {
    save_for(kind->cost());
  }
}

int Buyer::commands_to(const Thing& building, Verb verb) const {
  return static_cast<int>(std::count_if(
      thought_.commands.begin(), thought_.commands.end(),
      [&](const Command& command) { return command.verb == verb && command.building == building.id; }));
}

// A longer queue would only tie money up.
int Buyer::free_places_in(const Thing& building) const {
  const std::vector<KindId>& queue = building.works->queue;
  int places = building.row().at_once;
  for (std::size_t place = 0; place < queue.size(); ++place) {
    const int progress = building.progress_at(place);
    places -=
        progress == 0 || progress + thought_.temper.ticks_between_thoughts < queue[place]->ticks ? 1 : 0;
  }
  return std::min(places, queue_room(situation_.rules, building.row()) - static_cast<int>(queue.size()));
}

const Thing* Buyer::trainer_for(const Kind& unit) const {
  if (!situation_.may_make(unit) || (unit.hero && count_of(unit) > 0)) return nullptr;
  const auto found = std::find_if(trainers_.begin(), trainers_.end(),
                                  [&](const Thing* building) { return building->row().is_a(unit.from); });
  return found == trainers_.end() ? nullptr : *found;
}

bool Buyer::train(const Kind& unit) {
  const Thing* building = trainer_for(unit);
  if (!building || !can_pay(unit.cost()) ||
      (unit.supply > 0 && supply_ + unit.supply > situation_.purse.supply_cap))
    return false;
  thought_.commands.push_back({.verb = Verb::train, .building = building->id, .kind = unit.id});
  if (commands_to(*building, Verb::train) >= free_places_in(*building)) std::erase(trainers_, building);
  set_aside(unit.cost());
  ++ordered_[unit.index];
  supply_ += unit.supply;
  army_supply_ += is_a_worker(unit) ? 0 : weight_in_supply(unit);
  return true;
}

void Buyer::research(const Upgrade& upgrade) {
  const auto lab =
      std::find_if(situation_.buildings.begin(), situation_.buildings.end(), [&](const Thing* one) {
        return one->row().is_a(upgrade.from) && one->is_working() && !one->works->research &&
               commands_to(*one, Verb::research) == 0;
      });
  if (lab == situation_.buildings.end()) return;
  const Cost cost = situation_.purse.next_level_of(upgrade.id).cost;
  if (can_pay(cost))
    thought_.commands.push_back({.verb = Verb::research, .building = (*lab)->id, .upgrade = upgrade.id});
  if (can_pay(cost) || has_gas_coming()) save_for(cost);
}

}  // namespace quarters::outpost::opponent
