#include "games/outpost/bot/spending.hpp"

#include "games/outpost/bot/recruiting.hpp"
#include "games/outpost/bot/workforce.hpp"

namespace quarters::outpost::opponent {
namespace {

class Steward {
 public:
  Steward(Thought& thought, Edges& edges, Shunned& tried, Random& random)
      : thought_(thought), mix_(thought, edges), buyer_(thought, tried, random) {}

  // Cancelling gives the whole price back.
  void abandon_doomed_sites() {
    for (const Thing* site : situation_.buildings) {
      const bool is_failing = !site->done && site->hp < site->row().hp * std::min(0.15, site->built() / 2);
      if (is_failing && situation_.buildings.size() > 1 &&
          (is_any_within(8, site->position, thought_.intruders) || thought_.is_under_fire(site->position, 2)))
        thought_.commands.push_back({.verb = Verb::cancel, .building = site->id});
    }
  }

  void spend() {
    constexpr int fewest_workers = 6;
    const double at_home = home_strength();
    const bool is_outgunned =
        army_to_fear() > 1.3 * at_home + 6 ||
        strength_of(thought_.intruders) + strength_of(thought_.forward_buildings) > at_home / 3 + 6;
    if (std::ssize(situation_.workers) < fewest_workers) train_workers();
    if (kinds_.base && planned(kinds_.base) == 0 && situation_.bases.empty() &&
        buyer_.can_pay(kinds_.base->cost()))
      buyer_.build(kinds_.base);
    if (is_short_of_supply()) buyer_.work_towards(kinds_.supply, Siting::in_town);
    if (unpowered_building(thought_) && planned(kinds_.source) == finished(kinds_.source))
      buyer_.build(kinds_.source, Siting::in_town);
    answer_what_it_has_seen(is_outgunned);
    // A worker pays for itself sooner than an army crosses the map.
    if (thought_.intruders.empty() && (situation_.bases.size() < 2 || is_short_of_workers(at_home)))
      train_workers();
    if (temper_.is_cunning && thought_.intruders.empty()) open_the_way_up();
    if (is_outgunned) arm_in_haste();
    train_workers();
    const bool is_a_small_fear = army_to_fear() < at_home + (base_trains_all() ? 18 : 6);
    // Its second base comes before all but a small guard.
    const bool is_bent_on_a_base =
        thought_.plan.expands_at_once && (!is_outgunned || is_a_small_fear) && is_time_for_a_quick_base();
    // A few soldiers come before any plan, in case of a rush that it has not seen.
    const int first_guard = is_bent_on_a_base ? 3 : 10;
    if (buyer_.army_supply() < std::min(first_guard, (situation_.tick - ticks_in(80)) / ticks_in(10)))
      recruiter_.train_soldiers(true);
    // If a rush may come, one that trains the soldiers too stands in town, where it needs no guard of its
    // own.
    if (is_bent_on_a_base)
      return buyer_.build(
          kinds_.base, base_trains_all() && army_to_fear() > at_home + 4 ? Siting::in_town : Siting::usual);
    is_behind_ = (temper_.is_shrewd || thought_.expects_an_all_in()) &&
                 at_home < std::max(army_to_fear(), army_to_keep_up_with());
    if (is_behind_) recruiter_.train_soldiers(false);
    if (const Kind* best = mix_.outstanding(); best && kinds_.next_step_to(*best) && !is_outgunned &&
                                               situation_.tick > ticks_in(180) * temper_.slowness)
      buyer_.work_towards(best);
    follow_plan(is_outgunned);
    if (is_short_of_gas() && !is_outgunned) buyer_.build(kinds_.refinery);
    if (!is_outgunned && !is_behind_) recruiter_.research();
    recruiter_.train_soldiers(is_outgunned);
    recruiter_.add_producer_if_rich();
  }

 private:
  int planned(const Kind* kind) const { return kind ? situation_.planned(*kind) : 0; }
  int finished(const Kind* kind) const { return kind ? situation_.finished(*kind) : 0; }

  bool base_trains_all() const { return kinds_.base && kinds_.base->at_once > 1; }

  // Where they share a queue, a fear of what it has not seen would leave workers no place in it.
  bool is_short_of_workers(double at_home) const {
    return temper_.is_cunning && base_trains_all() && situation_.workers.size() < 20 &&
           thought_.intel.strongest_army() < 1.3 * at_home + 6;
  }

  // However hard it is pressed, its first sort of soldier is no answer to everything.
  void open_the_way_up() {
    if (planned(kinds_.refinery) == 0 && situation_.workers.size() >= 14 && situation_.tick > ticks_in(150))
      buyer_.build(kinds_.refinery);
    if (mix_.tech_begun() == 1 && buyer_.gas() >= 40) buyer_.build(mix_.next_tech());
  }

  // Early on, each barracks that an enemy has beyond its first tells of soldiers not yet seen.
  double army_to_fear() const {
    const double for_each_barracks = 8.0 * situation_.tick / ticks_in(60);
    std::array<int, most_players> barracks{};
    for (const Thing* building : situation_.enemy_buildings)
      barracks[building->player] +=
          building->row().job == Job::production && building->row().gas == 0 ? 1 : 0;
    const int most =
        situation_.tick < ticks_in(240) ? *std::max_element(barracks.begin(), barracks.end()) : 0;
    return std::max({thought_.intel.strongest_army(), for_each_barracks * (most - 1),
                     thought_.expects_an_all_in() ? 1.1 * army_to_keep_up_with() : 0});
  }

  // A base that is begun late is still a burden when an enemy that took none attacks.
  bool is_time_for_a_quick_base() const {
    const auto is_open = [&](const Field& field) { return is_worth_settling(thought_, field); };
    return situation_.bases.size() == 1 && planned(kinds_.base) == 1 && situation_.tick < ticks_in(200) &&
           situation_.purse.minerals < 600 && thought_.intruders.empty() &&
           thought_.forward_buildings.empty() && mix_.tech_begun() > 0 &&
           std::any_of(situation_.free_fields().begin(), situation_.free_fields().end(), is_open);
  }

  // What an enemy has by now if it makes an army without a pause, whether or not a scout has seen it.
  double army_to_keep_up_with() const {
    const double minutes = std::max(0.0, 1.0 * situation_.tick / ticks_in(60) - 3);
    return situation_.players == 1 ? 0
                                   : std::min(46 * minutes * (thought_.expects_an_all_in() ? 1.4 : 1), 280.0);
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

  // A shelter is of use only with soldiers to fill it, and no defence is against a siege.
  bool wants_another_at_the_front() const {
    const auto outranges_it = [](const Intel::Tally& seen) {
      return seen.kind->deploys && seen.kind->deploys->weapon.range > 9;
    };
    if (std::any_of(thought_.intel.tallies().begin(), thought_.intel.tallies().end(), outranges_it))
      return false;
    const int most =
        std::clamp(static_cast<int>(situation_.workers.size()) / 8, 1, temper_.is_cunning ? 3 : 2);
    if (!kinds_.shelter) return planned(kinds_.turret) < most;
    int crew = 0;
    for (const Kind* unit : kinds_.units) crew += is_fit_for_a_shelter(*unit) ? planned(unit) : 0;
    const int shelters = planned(kinds_.shelter);
    return shelters < (mix_.expects_flyers() || thought_.intel.is_up_against_flyers() ? 1 : most) &&
           crew >= 1 + shelters * (kinds_.shelter->shelters + 1);
  }

  void arm_in_haste() {
    const int workers_per_producer = temper_.is_cunning ? 7 : 5;
    if (wants_another_at_the_front())
      buyer_.build(kinds_.shelter ? kinds_.shelter : kinds_.turret, Siting::front);
    recruiter_.train_soldiers(true);
    const int affordable = static_cast<int>(situation_.workers.size()) / workers_per_producer;
    if (mix_.tech_begun() == 0 && affordable > 0) return buyer_.build(mix_.next_tech());
    if (recruiter_.producers() < std::min({affordable, 6, temper_.producers - 1})) recruiter_.add_producer();
  }

  void answer_what_it_has_seen(bool is_outgunned) {
    const bool fears_cloaks = thought_.intel.fears_cloaks();
    // By now an enemy could have cloaks that no scout has seen. Defences that are built in haste may see to
    // that.
    const bool is_wary = temper_.is_cunning && situation_.players > 1 && situation_.tick > ticks_in(255) &&
                         !(is_outgunned && !kinds_.shelter && kinds_.turret && kinds_.turret->detects);
    if ((fears_cloaks || is_wary) && kinds_.detector && buyer_.count_of(*kinds_.detector) == 0)
      buyer_.work_towards(kinds_.detector);
    if (const Kind* answer = mix_.fears_flyers() ? mix_.best_against_flyers() : nullptr) {
      buyer_.build(kinds_.next_step_to(*answer));
      if (answer->gas > 0 && planned(kinds_.refinery) == 0) buyer_.build(kinds_.refinery);
    }
    if (const Kind* turret = kinds_.turret; turret && unguarded_field(thought_, *turret) &&
                                            planned(turret) == finished(turret) &&
                                            planned(turret) < std::max(2, count_in_use(kinds_.base))) {
      if ((fears_cloaks && turret->detects) || (mix_.fears_flyers() && hits(*turret, true)))
        buyer_.work_towards(turret);
    }
    for (const Kind* flyer : {kinds_.transport, kinds_.bomber}) {
      if (thought_.needs_wings && flyer && buyer_.count_of(*flyer) == 0) buyer_.work_towards(flyer);
    }
  }

  // What a building of the kind can train while more supply is made.
  double growth_from(const Kind& building) const {
    double most = 0;
    const auto consider = [&](const Kind* unit) {
      if (unit && building.is_a(unit->from) && situation_.may_make(*unit))
        most = std::max(most, 1.0 * unit->supply * kinds_.supply->ticks / unit->ticks);
    };
    consider(kinds_.worker);
    for (const Kind* unit : kinds_.units) consider(unit);
    return std::ceil(std::min(most, 20.0) * building.at_once);
  }

  bool is_short_of_supply() const {
    if (!kinds_.supply) return false;
    double coming = 0;
    double growth = 0;
    for (const Kind& kind : situation_.rules.kinds) {
      if (planned(&kind) == 0) continue;
      const bool is_slow = kind.takes_deliveries && &kind != kinds_.supply;
      coming += 1.0 * (is_slow ? finished(&kind) : planned(&kind)) * kind.provides;
      if (kind.trains) growth += (is_slow ? finished(&kind) : planned(&kind)) * growth_from(kind);
    }
    for (const Thing* base : situation_.bases)
      coming += !base->done && base->built() > 0.6 ? base->row().provides : 0;
    // Its income is a limit too.
    growth = std::min(growth, 2 + static_cast<double>(situation_.workers.size()) / 3 +
                                  static_cast<double>(buyer_.minerals()) / 100);
    for (const Kind* unit : kinds_.units) {
      if (situation_.may_make(*unit) && situation_.has_finished(unit->from))
        growth = std::max<double>(growth, unit->supply - 1);
    }
    return coming < situation_.rules.most_supply && growth > 0 && coming - buyer_.supply() <= growth;
  }

  // The bases and refineries that are nearly spent do not count, so each is replaced in time.
  int count_in_use(const Kind* kind) const {
    constexpr double running_low = 3000;
    int count = planned(kind);
    if (kind && kind->takes_deliveries) {
      for (const Field& field : situation_.own_fields())
        count -=
            field.base->kind == kind->id && field.minerals < (field.base->done ? running_low : 1) ? 1 : 0;
    } else if (kind) {
      for (const Thing* building : situation_.buildings)
        count -= building->kind == kind->id && building->under == 0 ? 1 : 0;
    }
    return count;
  }

  // Once it has a use for gas, it takes each geyser at its bases without waiting for the plan.
  bool is_short_of_gas() const {
    constexpr int workers_per_refinery = 14;
    return mix_.tech_begun() >= 2 && situation_.purse.gas < 150 &&
           std::ssize(situation_.workers) >= workers_per_refinery * (count_in_use(kinds_.refinery) + 1);
  }

  const Kind* laboratory() const {
    const Kind* lab = nullptr;
    for (const Upgrade& upgrade : situation_.rules.upgrades) {
      if (upgrade.levels.size() < 2 || !situation_.may_research(upgrade) ||
          !kinds_.stand_in_for(upgrade.from))
        continue;
      if (situation_.purse.level_of(upgrade.id) < temper_.levels_of_upgrades)
        lab = kinds_.stand_in_for(upgrade.from);
    }
    const auto is_busy = [&](const Thing* one) { return one->kind == lab->id && one->works->research; };
    return lab && std::any_of(situation_.buildings.begin(), situation_.buildings.end(), is_busy) ? lab
                                                                                                 : nullptr;
  }

  // The building that the step still asks for, or null.
  const Kind* kind_for(const Plan::Step& step, bool can_expand) const {
    const auto if_fewer = [&](const Kind* kind, int count) { return count < step.count ? kind : nullptr; };
    switch (step.aim) {
      case Aim::tech: return mix_.tech_begun() < step.count ? mix_.next_tech() : nullptr;
      case Aim::bases:
        return can_expand && step.count <= temper_.bases ? if_fewer(kinds_.base, count_in_use(kinds_.base))
                                                         : nullptr;
      case Aim::refineries: return if_fewer(kinds_.refinery, count_in_use(kinds_.refinery));
      case Aim::front: {
        const Kind* kind = kinds_.shelter ? kinds_.shelter : kinds_.haven ? kinds_.haven : kinds_.turret;
        return if_fewer(kind, planned(kind));
      }
      case Aim::turrets: return if_fewer(kinds_.turret, planned(kinds_.turret));
      case Aim::laboratories: return if_fewer(laboratory(), planned(laboratory()));
      default: return nullptr;
    }
  }

  void follow_plan(bool is_outgunned) {
    constexpr int rich = 700;
    const bool is_safe = !is_outgunned && thought_.intruders.empty() && !situation_.bases.empty();
    const bool may_spread = is_safe && (!is_behind_ || count_in_use(kinds_.base) < 2);
    if (count_in_use(kinds_.base) <= 0 && is_safe && situation_.purse.mined > rich) buyer_.build(kinds_.base);
    const bool began_rich = situation_.purse.minerals > situation_.purse.mined;
    const bool fields_are_busy = static_cast<double>(situation_.workers.size()) >=
                                 std::min(temper_.workers, jobs_for_workers(situation_)) *
                                     (temper_.is_shrewd && situation_.bases.size() > 1 ? 0.9 : 0.7);
    // Workers that have no patch left to them call for a base, whatever the plan says.
    if (temper_.is_shrewd && may_spread && count_in_use(kinds_.base) < temper_.bases &&
        situation_.tick > ticks_in(140) &&
        std::ssize(situation_.workers) + 2 >= std::min(temper_.workers, jobs_for_workers(situation_)) &&
        planned(kinds_.base) == finished(kinds_.base))
      buyer_.build(kinds_.base);
    const bool has_gas_to_spare = temper_.is_cunning && situation_.tick > ticks_in(300) &&
                                  buyer_.gas() >= (temper_.is_shrewd ? 500 : 250) &&
                                  situation_.workers.size() >= 20;
    bool has_sought_tech = false;
    for (const Plan::Step& step : thought_.plan.steps) {
      const bool is_first = &step == &thought_.plan.steps.front();
      const bool is_due =
          situation_.tick >= ticks_in(step.second) * temper_.slowness ||
          ((began_rich || temper_.is_cunning) && buyer_.minerals() >= rich) ||
          (is_first && buyer_.minerals() >= 200) ||
          (step.aim == Aim::bases && step.count == 2 && temper_.is_cunning && buyer_.minerals() >= 300) ||
          (step.aim == Aim::tech && has_gas_to_spare);
      if (is_behind_ && step.aim == Aim::tech && step.count > (is_outgunned ? 3 : 4) &&
          buyer_.minerals() < 600)
        continue;
      if (!is_due || (step.aim == Aim::tech && has_sought_tech)) continue;
      if (step.aim == Aim::producers && recruiter_.producers() < std::min(step.count, temper_.producers - 1))
        recruiter_.add_producer();
      const Kind* kind = kind_for(step, may_spread && fields_are_busy);
      if (!kind || (situation_.purse.gas < kind->gas && !buyer_.has_gas_coming())) continue;
      has_sought_tech = has_sought_tech || step.aim == Aim::tech;
      // Gas that lies idle would buy better soldiers.
      const bool is_pressing =
          is_first || (temper_.is_cunning && step.aim == Aim::tech && step.count <= 3 && kind->gas > 0 &&
                       buyer_.gas() >= 150 && thought_.intruders.empty());
      if (is_outgunned && !is_pressing && !buyer_.can_pay({kind->minerals + 100, kind->gas})) continue;
      buyer_.build(kind, step.aim == Aim::front ? Siting::front : Siting::usual);
    }
  }

  // Where soldiers come from the same building, they are left one of its places.
  void train_workers() {
    const Kind* worker = kinds_.worker;
    if (!worker) return;
    int places = 0;
    for (const Thing* building : situation_.buildings) {
      if (building->done && building->row().is_a(worker->from))
        places += std::max(1, building->row().at_once - 1);
    }
    const int wanted = std::min(temper_.workers, jobs_for_workers(situation_));
    const bool shares = worker->from && (*worker->from)->at_once > 1 && mix_.tech_begun() > 0;
    while (buyer_.count_of(*worker) < wanted &&
           (!shares || buyer_.count_of(*worker) - finished(worker) < places)) {
      if (!buyer_.train(*worker)) return;
    }
  }

  Thought& thought_;
  // Its army is smaller than an enemy's may be, so what does not add to it waits.
  bool is_behind_ = false;
  Mix mix_;
  Buyer buyer_;
  Recruiter recruiter_{thought_, mix_, buyer_};
  const Situation& situation_ = thought_.situation;
  const Temper& temper_ = thought_.temper;
  const Repertoire& kinds_ = thought_.repertoire;
};

}  // namespace

void spend_income(Thought& thought, Edges& edges, Shunned& tried, Random& random) {
  Steward steward(thought, edges, tried, random);
  steward.spend();
  steward.abandon_doomed_sites();
}

}  // namespace quarters::outpost::opponent
