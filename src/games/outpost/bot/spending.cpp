#include "games/outpost/bot/spending.hpp"

#include "games/outpost/bot/roster.hpp"
#include "games/outpost/bot/sites.hpp"
#include "games/outpost/bot/strength.hpp"
#include "games/outpost/bot/workforce.hpp"

namespace quarters::outpost::opponent {
namespace {

class Steward {
 public:
  Steward(Thought& thought, Shunned& tried, Random& random)
      : thought_(thought),
        tried_(tried),
        random_(random),
        budget_{situation_.purse.minerals, situation_.purse.gas} {
    for (const Thing* worker : situation_.workers) {
      if (const Order* site = pending_site_of(*worker)) set_aside(kind_of(site->kind).cost());
    }
    for (const Thing* building : situation_.buildings) {
      for (std::size_t place = building->progress > 0 ? 1 : 0; place < building->works->queue.size(); ++place)
        supply_ += kind_of(building->works->queue[place]).supply;
    }
  }

  // Cancelling gives the whole price back.
  void abandon_doomed_sites() {
    for (const Thing* site : situation_.buildings) {
      const bool is_failing = !site->done && site->hp < site->row().hp * std::min(0.15, site->built() / 2);
      if (is_failing && situation_.buildings.size() > 1 &&
          is_any_within(8, site->position, thought_.intruders))
        thought_.commands.push_back({.verb = Verb::cancel, .building = site->id});
    }
  }

  void spend() {
    constexpr int fewest_workers = 6;
    const double at_home = home_strength();
    const bool is_outgunned =
        army_to_fear() > 1.3 * at_home + 6 || strength_of(thought_.intruders) > at_home / 3 + 6;
    if (std::ssize(situation_.workers) < fewest_workers) train_workers();
    if (situation_.planned(rows_.headquarters) == 0 && can_pay(rows_.headquarters.cost()))
      build(rows_.headquarters);
    if (is_short_of_supply()) build(rows_.depot);
    if (is_outgunned) {
      if (wants_shelter()) build(rows_.bunker);
      train_soldiers();
      constexpr int workers_per_producer = 5;
      const int affordable = static_cast<int>(situation_.workers.size()) / workers_per_producer;
      if (producers() < std::min({affordable, 4, temper_.producers - 1})) build(rows_.barracks);
    }
    train_workers();
    // A few soldiers come before any plan, in case of a rush that it has not seen.
    constexpr int first_guard = 10;
    if (army_supply_ < std::min(first_guard, (situation_.tick - ticks_in(80)) / ticks_in(10)))
      train_soldiers();
    follow_plan(is_outgunned);
    if (!is_outgunned) research();
    train_soldiers();
    add_producer();
  }

 private:
  // Early on, each barracks that an enemy has beyond its first tells of soldiers not yet seen.
  double army_to_fear() const {
    const double for_each_barracks = 8.0 * situation_.tick / ticks_in(60);
    std::array<int, most_players> barracks{};
    for (const Thing* building : situation_.enemy_buildings)
      barracks[building->player] += building->kind == rows_.barracks.id ? 1 : 0;
    const int most =
        situation_.tick < ticks_in(240) ? *std::max_element(barracks.begin(), barracks.end()) : 0;
    return std::max(thought_.intel.strongest_army(), for_each_barracks * (most - 1));
  }

  bool wants_shelter() const {
    const int bunkers = situation_.planned(rows_.bunker);
    return bunkers < 2 && situation_.planned(rows_.rifleman) >= 1 + bunkers * (rows_.bunker.shelters + 1);
  }

  double home_strength() const {
    double sum = strength_of(situation_.soldiers);
    for (const Thing* building : situation_.buildings) {
      const int room = building->row().shelters;
      sum += strength_of(*building) *
             (room > 0 ? static_cast<double>(building->hold->passengers.size()) / room : 1);
    }
    return sum;
  }

  bool can_pay(Cost cost) const {
    return budget_.minerals >= cost.minerals && (cost.gas == 0 || budget_.gas >= cost.gas);
  }
  void set_aside(Cost cost) { budget_ = {budget_.minerals - cost.minerals, budget_.gas - cost.gas}; }
  // Minerals are not kept idle while the gas is still to come.
  void save_for(Cost cost) {
    set_aside({cost.gas == 0 || budget_.gas >= cost.gas ? cost.minerals : 0, cost.gas});
  }

  // The margin is what the bot can train while a depot goes up.
  bool is_short_of_supply() const {
    const int coming =
        situation_.planned(rows_.depot) * rows_.depot.provides +
        static_cast<int>(
            those_that(situation_.bases, [](const Thing& base) { return base.built() > 0.6; }).size()) *
            rows_.headquarters.provides;
    const int growth = 2 * situation_.finished(rows_.headquarters) + 2 * situation_.planned(rows_.barracks) +
                       3 * situation_.finished(rows_.factory);
    return coming < situation_.rules.most_supply && growth > 0 && coming - supply_ <= growth;
  }

  // The bases and refineries that are nearly spent do not count, so each is replaced in time.
  int count_in_use(const Kind& kind) const {
    constexpr double running_low = 3000;
    int count = situation_.planned(kind);
    if (kind.takes_deliveries) {
      for (const Field& field : situation_.own_fields)
        count -= field.base->done && field.minerals < running_low ? 1 : 0;
    } else if (kind.stands_on) {
      for (const Thing* building : situation_.buildings)
        count -= building->kind == kind.id && building->under == 0 ? 1 : 0;
    }
    return count;
  }

  int producers() const { return situation_.planned(rows_.barracks) + situation_.planned(rows_.factory); }

  void follow_plan(bool is_outgunned) {
    constexpr int rich = 700;
    const bool can_expand = !is_outgunned && thought_.intruders.empty() && !situation_.bases.empty();
    if (count_in_use(rows_.headquarters) == 0 && can_expand && situation_.purse.mined > rich)
      build(rows_.headquarters);
    const bool began_rich = situation_.purse.minerals > situation_.purse.mined;
    const bool fields_are_busy =
        std::ssize(situation_.workers) >= std::min(temper_.workers, jobs_for_workers(situation_)) * 3 / 5;
    for (const Plan::Step& step : thought_.plan.steps) {
      const Kind& kind = *step.building;
      const bool is_due = situation_.tick >= ticks_in(step.second) * temper_.slowness ||
                          (began_rich && budget_.minerals >= rich) ||
                          (&kind == &rows_.barracks && step.count == 1 && budget_.minerals >= 200);
      if (!is_due || count_in_use(kind) >= step.count) continue;
      if (kind.takes_deliveries && (!can_expand || !fields_are_busy || step.count > temper_.bases)) continue;
      if (kind.trains && !kind.takes_deliveries && step.count > 1 && producers() + 1 >= temper_.producers)
        continue;
      if (kind.gas > 0 && situation_.purse.gas < kind.gas && count_in_use(rows_.refinery) == 0) continue;
      if (is_outgunned && &kind != &rows_.barracks && !can_pay({kind.minerals + 100, kind.gas})) continue;
      build(kind);
    }
  }

  // Money that is left when every building is at work calls for another.
  void add_producer() {
    const int going_up =
        producers() - situation_.finished(rows_.barracks) - situation_.finished(rows_.factory);
    if (producers() == 0 || producers() >= temper_.producers || !has_room_for(rows_.tank) ||
        budget_.minerals < 150 + 100 * going_up) {
      return;
    }
    // The plan's first factory keeps its place.
    if (situation_.planned(rows_.factory) == 0 && producers() + 1 >= temper_.producers) return;
    const bool wants_factory = situation_.planned(rows_.factory) > 0 && budget_.gas >= 150 &&
                               situation_.planned(rows_.factory) * thought_.plan.barracks_per_factory <=
                                   situation_.planned(rows_.barracks) + budget_.gas / 150;
    build(wants_factory ? rows_.factory : rows_.barracks);
  }

  // The bot picks only one site in a thought, so that two never overlap.
  void build(const Kind& kind) {
    if (!situation_.may_make(kind) || thought_.free_workers.empty() || built_ == &kind) return;
    const bool may_lack_a_site = kind.takes_deliveries || kind.stands_on;
    const bool is_ready = !built_ && can_pay(kind.cost());
    if (is_ready || may_lack_a_site) {
      const std::optional<Vec2> site = choose_site(thought_, kind, tried_, random_);
      if (!site || (thought_.is_dangerous(*site) && is_any_within(7, *site, thought_.intruders))) return;
      if (is_ready) {
        const ThingList unladen =
            those_that(thought_.free_workers, [](const Thing& one) { return one.carrying == 0; });
        const Thing* builder = nearest_to(*site, unladen.empty() ? thought_.free_workers : unladen);
        thought_.employ(*builder, {.verb = Verb::build, .kind = kind.id, .place = *site});
        tried_.add(*site, situation_.tick, kind.takes_deliveries ? 60 : 30);
        built_ = &kind;
      }
    }
    save_for(kind.cost());
  }

  void research() {
    constexpr int army_worth_improving = 10;
    for (const Upgrade& upgrade : situation_.rules.upgrades) {
      const int level = situation_.purse.level_of(upgrade.id);
      const bool is_useful = upgrade.gives == Benefit::deploying
                                 ? situation_.planned(rows_.tank) > 0
                                 : situation_.army_supply() >= army_worth_improving * (1 + level);
      if (!is_useful || level >= temper_.levels_of_upgrades || !situation_.may_research(upgrade)) continue;
      const auto lab =
          std::find_if(situation_.buildings.begin(), situation_.buildings.end(), [&](const Thing* one) {
            return one->kind == upgrade.from && one->done && !one->works->research &&
                   !has_command(*one, Verb::research);
          });
      if (lab == situation_.buildings.end()) continue;
      const Cost cost = situation_.purse.next_level_of(upgrade.id).cost;
      if (can_pay(cost))
        thought_.commands.push_back({.verb = Verb::research, .building = (*lab)->id, .upgrade = upgrade.id});
      if (can_pay(cost) || count_in_use(rows_.refinery) > 0) save_for(cost);
    }
  }

  bool has_command(const Thing& building, Verb verb) const {
    return std::any_of(thought_.commands.begin(), thought_.commands.end(), [&](const Command& command) {
      return command.verb == verb && command.building == building.id;
    });
  }

  // A longer queue would only tie money up.
  bool is_about_to_be_free(const Thing& building) const {
    if (!building.done || building.works->queue.size() > 1 || has_command(building, Verb::train))
      return false;
    return building.works->queue.empty() ||
           building.progress + temper_.ticks_between_thoughts >= kind_of(building.works->queue[0]).ticks;
  }

  int count_of(const Kind& unit) const {
    const auto trains_it = [&](const Command& command) {
      return command.verb == Verb::train && command.kind == unit.id;
    };
    return situation_.planned(unit) +
           static_cast<int>(std::count_if(thought_.commands.begin(), thought_.commands.end(), trains_it));
  }

  bool train(const Thing& building, const Kind& unit) {
    if (unit.from != building.kind || !situation_.may_make(unit) || !can_pay(unit.cost()) ||
        supply_ + unit.supply > situation_.purse.supply_cap) {
      return false;
    }
    thought_.commands.push_back({.verb = Verb::train, .building = building.id, .kind = unit.id});
    set_aside(unit.cost());
    supply_ += unit.supply;
    army_supply_ += unit.builds ? 0 : unit.supply;
    return true;
  }

  void train_workers() {
    const int wanted = std::min(temper_.workers, jobs_for_workers(situation_));
    for (const Thing* base : situation_.bases) {
      if (count_of(rows_.worker) < wanted && is_about_to_be_free(*base)) train(*base, rows_.worker);
    }
  }

  bool has_room_for(const Kind& soldier) const {
    return army_supply_ + soldier.supply <= temper_.army_allowed_at(situation_.tick) &&
           supply_ + soldier.supply <= situation_.rules.most_supply;
  }

  // The kinds of soldier to train, the most wanted first.
  std::vector<const Kind*> soldiers_wanted() const {
    const int riflemen = count_of(rows_.rifleman);
    const bool tank_is_near = budget_.gas >= rows_.tank.gas * 2 / 3 && count_in_use(rows_.refinery) > 0 &&
                              situation_.may_make(rows_.tank);
    std::vector<const Kind*> kinds{&rows_.tank};
    if (!tank_is_near) kinds.push_back(&rows_.buggy);
    if ((count_of(rows_.medic) + 1) * thought_.plan.riflemen_per_medic <= riflemen)
      kinds.push_back(&rows_.medic);
    if ((count_of(rows_.flamer) + 1) * thought_.plan.riflemen_per_flamer <= riflemen ||
        !situation_.may_make(rows_.rifleman))
      kinds.push_back(&rows_.flamer);
    kinds.push_back(&rows_.rifleman);
    return kinds;
  }

  void train_soldiers() {
    for (const Kind* producer : {&rows_.factory, &rows_.barracks}) {
      for (const Thing* building : situation_.buildings) {
        if (building->kind != producer->id || !is_about_to_be_free(*building)) continue;
        const std::vector<const Kind*> kinds = soldiers_wanted();
        const bool has_begun = std::any_of(kinds.begin(), kinds.end(), [&](const Kind* kind) {
          return has_room_for(*kind) && train(*building, *kind);
        });
        // Otherwise cheaper units would always get the minerals first.
        if (!has_begun && producer == &rows_.factory && has_room_for(rows_.tank) &&
            budget_.gas >= rows_.tank.gas && situation_.may_make(rows_.tank) && thought_.intruders.empty()) {
          set_aside(rows_.tank.cost());
        }
      }
    }
  }

  Thought& thought_;
  Shunned& tried_;
  Random& random_;
  const Situation& situation_ = thought_.situation;
  const Temper& temper_ = thought_.temper;
  const Roster& rows_ = roster();
  Cost budget_;
  // The supply in use, counting the units that are queued.
  int supply_ = situation_.purse.supply;
  int army_supply_ = situation_.army_supply();
  const Kind* built_ = nullptr;
};

}  // namespace

void spend_income(Thought& thought, Shunned& tried, Random& random) {
  Steward steward(thought, tried, random);
  steward.spend();
  steward.abandon_doomed_sites();
}

}  // namespace quarters::outpost::opponent
