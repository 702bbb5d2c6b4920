#include "games/outpost/bot/recruiting.hpp"

namespace quarters::outpost::opponent {

bool Recruiter::trains_soldiers(const Kind& building) const {
  return building.trains && std::any_of(repertoire_.units.begin(), repertoire_.units.end(),
                                        [&](const Kind* unit) { return building.is_a(unit->from); });
}

// A base keeps some of its places for workers.
int Recruiter::producers() const {
  int places = 0;
  const int for_workers = thought_.temper.is_cunning && situation_.bases.size() < 3 ? 2 : 1;
  for (const Kind& kind : situation_.rules.kinds) {
    if (situation_.planned(kind) > 0 && trains_soldiers(kind))
      places +=
          situation_.planned(kind) * std::max(1, kind.at_once - (kind.takes_deliveries ? for_workers : 0));
  }
  return places;
}

// Some supply is kept for flyers, or a full army of walkers could never get at the last building on an
// island.
bool Recruiter::has_room_for(const Kind& soldier) const {
  const Kind* wings = repertoire_.transport ? repertoire_.transport : repertoire_.bomber;
  const int most = situation_.rules.most_supply;
  const int kept = wings && !soldier.flies && buyer_.count_of(*wings) == 0 ? most / 25 : 0;
  // One that is cunning does not stay much weaker than an army that it has seen, or has reason to expect.
  const bool must_catch_up =
      thought_.temper.is_cunning &&
      (thought_.expects_an_all_in() || 0.8 * thought_.intel.strongest_army() > own_strength_);
  const double allowed = thought_.temper.army_allowed_at(situation_.tick) * (must_catch_up ? 2 : 1) +
                         (thought_.needs_wings && soldier.flies ? 8 : 0);
  // Were each unit held to the limit, the smallest would take all the room as it came.
  return buyer_.army_supply() + (thought_.temper.commits ? 1 : weight_in_supply(soldier)) <= allowed &&
         (soldier.supply == 0 || buyer_.supply() + soldier.supply <= most - kept);
}

// The helpers that it lacks, and then the fighters that are furthest below their share.
KindList Recruiter::units_wanted(bool is_urgent) const {
  std::vector<std::pair<double, KindId>> ranked;
  double spent = 0;
  double weights = 0;
  for (const Kind* kind : repertoire_.units) {
    if (!situation_.may_make(*kind) || !situation_.has_finished(kind->from)) continue;
    spent += buyer_.count_of(*kind) * (kind->cost().total() + 1.0);
    weights += mix_.weight_of(*kind);
  }
  const bool is_choosy =
      thought_.temper.is_shrewd && (!is_urgent || buyer_.army_supply() > 16) && buyer_.minerals() < 200;
  const auto has_too_many = [&](const Kind& kind) {
    return is_choosy &&
           buyer_.count_of(kind) * kind.cost().total() * weights > 1.4 * (spent + 200) * mix_.weight_of(kind);
  };
  for (const Kind* kind : repertoire_.units) {
    if (!situation_.may_make(*kind) || !has_room_for(*kind)) continue;
    const int count = buyer_.count_of(*kind);
    if (count < mix_.helpers_wanted(*kind)) {
      ranked.emplace_back(0, kind->id);
    } else if (mix_.weight_of(*kind) > 0 && !has_too_many(*kind)) {
      ranked.emplace_back((count + 0.5) * (kind->cost().total() + 1) / mix_.weight_of(*kind), kind->id);
    }
  }
  std::sort(ranked.begin(), ranked.end());
  KindList kinds;
  kinds.reserve(ranked.size());
  for (const auto& entry : ranked) kinds.push_back(&*entry.second);
  return kinds;
}

void Recruiter::train_soldiers(bool is_urgent) {
  const auto has_a_trainer = [&](const Kind* kind) { return buyer_.trainer_for(*kind) != nullptr; };
  // It saves for one kind that it cannot pay for, or cheaper ones would always get the money first.
  const Kind* awaited = nullptr;
  const auto begins = [&](const Kind* kind) {
    if (kind == awaited || !has_a_trainer(kind)) return false;
    if (buyer_.train(*kind)) return true;
    const bool is_in_sight = buyer_.gas() >= kind->gas || kind->gas == 0 || buyer_.has_gas_coming();
    if (!awaited && is_in_sight && !buyer_.can_pay(kind->cost()) && thought_.intruders.empty()) {
      awaited = kind;
      buyer_.save_for(kind->cost());
    }
    return false;
  };
  while (std::any_of(repertoire_.units.begin(), repertoire_.units.end(), has_a_trainer)) {
    const KindList kinds = units_wanted(is_urgent);
    if (std::none_of(kinds.begin(), kinds.end(), begins)) return;
  }
}

// A base that is wanted for its queue may as well stand by minerals.
bool Recruiter::may_settle() const {
  const std::vector<Field>& own = situation_.own_fields();
  const std::vector<Field>& free = situation_.free_fields();
  const auto mined =
      std::count_if(own.begin(), own.end(), [](const Field& field) { return !field.patches.empty(); });
  const bool has_hands = std::ssize(situation_.workers) >= 10 * mined;
  return mined < thought_.temper.bases && has_hands && thought_.intruders.empty() &&
         std::any_of(free.begin(), free.end(),
                     [&](const Field& field) { return is_worth_settling(thought_, field); });
}

// The time that the mix asks of each building of the kind. It is 0 if the gas would not keep another busy.
double Recruiter::demand_on(const Kind& building) const {
  double ticks = 0;
  for (const Kind* unit : repertoire_.units) {
    if (!building.is_a(unit->from) || !situation_.may_make(*unit) || !has_room_for(*unit)) continue;
    const int gas = building.gas + unit->gas;
    if (gas == 0 || buyer_.gas() >= gas)
      ticks += mix_.weight_of(*unit) * unit->ticks / (unit->cost().total() + 1);
  }
  return ticks / situation_.planned(building);
}

void Recruiter::add_producer() {
  const Kind* best = nullptr;
  double most = 0;
  for (const Kind* building : repertoire_.buildings) {
    if (!building->trains || situation_.planned(*building) == 0) continue;
    const auto is_a_spare = [&](const Thing* one) {
      return one->kind == building->id && buyer_.leaves_idle(*one);
    };
    const double demand = demand_on(*building);
    if (demand <= most || std::any_of(situation_.buildings.begin(), situation_.buildings.end(), is_a_spare))
      continue;
    most = demand;
    best = building;
  }
  if (best) buyer_.build(best, best->takes_deliveries && may_settle() ? Siting::usual : Siting::in_town);
}

void Recruiter::add_producer_if_rich() {
  const auto is_going_up = [&](const Thing& building) {
    return !building.done && trains_soldiers(building.row());
  };
  const auto going_up = std::ssize(those_that(situation_.buildings, is_going_up));
  const auto is_bound_for_one = [&](const Thing* worker) {
    const Order* site = pending_site_of(*worker);
    return site && trains_soldiers(*site->kind);
  };
  if (buyer_.minerals() < 150 + 100 * going_up ||
      (going_up > 0 && buyer_.minerals() < 400 &&
       std::any_of(situation_.workers.begin(), situation_.workers.end(), is_bound_for_one)))
    return;
  // Its workers could not keep another busy.
  if (buyer_.minerals() < 650 && 4.5 * (producers() + 1) > std::ssize(situation_.workers)) return;
  // The first of the next sort keeps its place.
  const Kind* next = mix_.next_tech();
  const int kept = next && next->trains && mix_.tech_begun() < 3 ? 1 : 0;
  if (producers() > 0 && producers() + kept < thought_.temper.producers) add_producer();
}

bool Recruiter::is_worth_researching(const Upgrade& upgrade) const {
  constexpr int army_worth_improving = 22;
  const int level = situation_.purse.level_of(upgrade.id);
  if (level >= thought_.temper.levels_of_upgrades) return false;
  if (upgrade.gives == Benefit::damage || upgrade.gives == Benefit::armour)
    return situation_.army_supply() >= std::min(army_worth_improving * (1.0 + level),
                                                thought_.temper.army_allowed_at(situation_.tick) * 0.8);
  const auto gains = [&](const Kind& kind) {
    if (upgrade.gives == Benefit::deploying) return kind.deploys.has_value();
    if (upgrade.gives == Benefit::figures)
      return std::count(kind.upgrades.begin(), kind.upgrades.end(), upgrade.id) > 0;
    return thought_.temper.uses_abilities &&
           std::any_of(kind.abilities.begin(), kind.abilities.end(),
                       [&](AbilityId one) { return one->needs == upgrade.id; });
  };
  double worth = 0;
  for (const Kind& kind : situation_.rules.kinds) {
    if (situation_.planned(kind) > 0 && gains(kind))
      worth += situation_.planned(kind) * (kind.cost().total() + 1.0);
  }
  const double price = situation_.purse.next_level_of(upgrade.id).cost.total();
  return worth > price * (upgrade.gives == Benefit::deploying ? 0.75 : 3);
}

// Later levels wait for the first levels of the rest.
void Recruiter::research() {
  for (const bool is_first : {true, false}) {
    for (const Upgrade& upgrade : situation_.rules.upgrades) {
      if (is_first == (situation_.purse.level_of(upgrade.id) == 0) && situation_.has_finished(upgrade.from) &&
          situation_.may_research(upgrade) && is_worth_researching(upgrade))
        buyer_.research(upgrade);
    }
  }
}

}  // namespace quarters::outpost::opponent
