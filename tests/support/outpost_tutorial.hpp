#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "core/trig.hpp"
#include "games/outpost/sim/sim.hpp"
#include "support/outpost_rules.hpp"

// The tutorial's plan as a script. With other figures it plays the missions that have a base.
namespace quarters::outpost::tutorial {

struct Plan {
  struct Building {
    std::string_view kind;
    // Without one it goes near the first headquarters.
    std::optional<Vec2> place = {};
  };

  // It gives one order in this many ticks: by default, thirty a minute.
  int pace = 2 * game_info.ticks_per_second;
  int workers = 14;
  // In this order. Depots come when supply runs short.
  std::vector<Building> buildings = {{"barracks"}, {"barracks"}, {"refinery"}, {"academy"}, {"barracks"}};
  std::vector<std::string_view> upgrades = {"weapons"};
  // How many soldiers it waits for before it attacks.
  int wave = 20;
  // Where they wait. Without it they stay where they are trained.
  std::optional<Vec2> muster = {};
  // Where to attack first, for as long as an enemy building may be there.
  std::vector<Vec2> targets = {};
};

// Plays a human's seat. It knows the map's starts and resources, and otherwise only what it has seen.
class Pupil {
 public:
  explicit Pupil(const Setup& setup, int player = 0, Plan plan = {})
      : player_(player), plan_(std::move(plan)) {
    for (const ThingSetup& thing : setup.things) {
      if (!kind_of(thing.kind).takes_deliveries) continue;
      if (thing.player != player) {
        plan_.targets.push_back(thing.position);
      } else if (!home_) {
        home_ = thing.position;
      }
    }
  }

  // To be called before every tick.
  std::vector<Command> think(const Sim& sim) {
    if (sim.state().tick % plan_.pace != 0 || !home_) return {};
    sim_ = &sim;
    known_ = sim.known_to(player_).things();
    for (const auto step : {&Pupil::defend, &Pupil::put_workers_to_work, &Pupil::attack, &Pupil::build_depot,
                            &Pupil::train_worker, &Pupil::build_next, &Pupil::man_refinery, &Pupil::set_rally,
                            &Pupil::research, &Pupil::train_soldier}) {
      if (const Choice choice = (this->*step)()) return {*choice};
    }
    return {};
  }

 private:
  using Choice = std::optional<Command>;
  using Things = std::vector<const Thing*>;

  template <class Fits>
  Things known(Fits fits) const {
    Things found;
    std::copy_if(known_.begin(), known_.end(), std::back_inserter(found),
                 [&](const Thing* thing) { return fits(*thing); });
    return found;
  }
  template <class Fits>
  Things ours(Fits fits) const {
    return known([&](const Thing& thing) { return thing.player == player_ && fits(thing); });
  }
  const Kind& kind_called(std::string_view name) const { return surely(sim_->ruleset().kind_named(name)); }
  Things all(std::string_view kind) const {
    return ours([id = kind_called(kind).id](const Thing& thing) { return thing.kind == id; });
  }
  Things idle_soldiers() const {
    return ours([](const Thing& thing) {
      return thing.row().is_unit() && !thing.row().builds && thing.orders.empty() && thing.inside == 0 &&
             !thing.is_anchored() && thing.activity != Activity::fighting;
    });
  }
  Things gatherers_at(Role role) const {
    return ours([&](const Thing& thing) {
      const Thing* source = thing.is_ordered_to(Verb::gather) ? sim_->find(thing.orders[0].target) : nullptr;
      return source && source->row().role == role;
    });
  }

  static std::vector<int> ids_in(const Things& things) {
    std::vector<int> ids;
    for (const Thing* thing : things) ids.push_back(thing->id);
    return ids;
  }
  static const Thing* nearest(const Things& things, Vec2 place) {
    const auto found = std::min_element(things.begin(), things.end(), [&](const Thing* a, const Thing* b) {
      return distance(a->position, place) < distance(b->position, place);
    });
    return found == things.end() ? nullptr : *found;
  }
  static bool any_within(const Things& things, Vec2 place, double tiles) {
    return !things.empty() && distance(nearest(things, place)->position, place) < tiles;
  }

  // With those that a worker is on its way to begin.
  int planned(std::string_view kind, bool with_finished) const {
    const KindId id = kind_called(kind).id;
    return static_cast<int>(ours([&](const Thing& thing) {
                              const bool is_on_its_way = thing.is_ordered_to(Verb::build) &&
                                                         thing.orders[0].kind == id &&
                                                         thing.orders[0].target == 0;
                              return is_on_its_way || (thing.kind == id && (with_finished || !thing.done));
                            }).size());
  }

  bool can_pay(Cost cost) const {
    int promised = 0;
    for (const Thing* worker : all("worker")) {
      if (worker->is_ordered_to(Verb::build) && worker->orders[0].target == 0)
        promised += kind_of(worker->orders[0].kind).minerals;
    }
    return sim_->player(player_).minerals - promised >= cost.minerals &&
           sim_->player(player_).gas >= cost.gas;
  }

  // With a lane round it, and clear of the resources.
  std::optional<Vec2> site_for(const Kind& kind) const {
    if (kind.stands_on) {
      const Thing* base =
          nearest(known([&](const Thing& thing) { return thing.kind == kind.stands_on && thing.cover == 0; }),
                  *home_);
      return base ? std::optional(base->position) : std::nullopt;
    }
    const Things resources = known([](const Thing& thing) { return thing.row().is_resource(); });
    const Things builders = ours([](const Thing& thing) { return thing.is_ordered_to(Verb::build); });
    const int region = sim_->world().ground_on_foot(0.5).region_at(*home_ + Vec2{0, 2});
    for (int ring = 5; ring < 30; ++ring) {
      for (int degrees = 0; degrees < 360; degrees += 15) {
        const Rect site = kind.footprint(*home_ + direction(degrees) * ring);
        const auto is_bound_there = [&](const Thing* builder) {
          return distance(builder->orders[0].place, site.centre()) < 6;
        };
        if (sim_->world().grid().all_open(site.grown(1)) &&
            sim_->world().ground_on_foot(0.5).region_at(site.centre()) == region &&
            !any_within(resources, site.centre(), 6) &&
            std::none_of(builders.begin(), builders.end(), is_bound_there) &&
            sim_->why_not_build(player_, kind.id, site.centre()) == Refusal::none) {
          return site.centre();
        }
      }
    }
    return std::nullopt;
  }

  Choice build(const Plan::Building& building) const {
    const Kind& kind = kind_called(building.kind);
    if (!can_pay(kind.cost()) || sim_->why_not_make(player_, kind.id) != Refusal::none) return {};
    const std::optional<Vec2> site = building.place ? building.place : site_for(kind);
    const Thing* worker = site ? nearest(gatherers_at(Role::resource), *site) : nullptr;
    if (!worker || sim_->why_not_build(player_, kind.id, *site) != Refusal::none) return {};
    return Command{.verb = Verb::build, .units = {worker->id}, .kind = kind.id, .place = *site};
  }

  Choice train(std::string_view name, std::size_t most_queued, int kept_back = 0) const {
    const Kind& kind = kind_called(name);
    const Thing* best = nullptr;
    for (const Thing* building :
         ours([&](const Thing& thing) { return thing.kind == kind.from && thing.done; })) {
      if (building->works->queue.size() < (best ? best->works->queue.size() : most_queued)) best = building;
    }
    if (!best || !can_pay({kind.minerals + kept_back, kind.gas}) ||
        sim_->why_not_train(player_, best->id, kind.id) != Refusal::none) {
      return {};
    }
    return Command{.verb = Verb::train, .building = best->id, .kind = kind.id};
  }

  const Plan::Building* next_building() const {
    for (auto building = plan_.buildings.begin(); building != plan_.buildings.end(); ++building) {
      const auto wanted =
          std::count_if(plan_.buildings.begin(), building + 1,
                        [&](const Plan::Building& other) { return other.kind == building->kind; });
      if (planned(building->kind, true) < wanted) return &*building;
    }
    return nullptr;
  }

  Choice defend() {
    const Things buildings = ours([](const Thing& thing) { return thing.row().is_building(); });
    const Things raiders = known([&](const Thing& thing) {
      return thing.is_enemy_of(player_) && thing.row().is_unit() && any_within(buildings, thing.position, 12);
    });
    Things guards = idle_soldiers();
    std::erase_if(guards, [&](const Thing* unit) {
      return !any_within(buildings, unit->position, 25) || any_within(raiders, unit->position, 6);
    });
    if (raiders.empty() || guards.empty()) return {};
    return Command{
        .verb = Verb::attack, .units = ids_in(guards), .place = nearest(raiders, *home_)->position};
  }

  Choice put_workers_to_work() {
    const Things workers = all("worker");
    for (const Thing* site : ours([](const Thing& thing) { return !thing.done; })) {
      const bool is_attended = std::any_of(workers.begin(), workers.end(), [&](const Thing* worker) {
        return worker->order() && worker->order()->target == site->id;
      });
      const Thing* worker = nearest(gatherers_at(Role::resource), site->position);
      if (!is_attended && worker)
        return Command{.verb = Verb::repair, .units = {worker->id}, .target = site->id};
    }
    const Things idle = ours([](const Thing& thing) { return thing.row().builds && thing.orders.empty(); });
    const Thing* patch = idle.empty() ? nullptr : patch_near(idle[0]->position);
    if (!patch) return {};
    return Command{.verb = Verb::gather, .units = ids_in(idle), .target = patch->id};
  }

  const Thing* patch_near(Vec2 place) const {
    const Things patches = known(
        [&](const Thing& thing) { return thing.kind == kind_called("minerals").id && sim_->find(thing.id); });
    Things at_bases = patches;
    std::erase_if(at_bases, [bases = all("headquarters")](const Thing* patch) {
      return !any_within(bases, patch->position, 12);
    });
    return nearest(at_bases.empty() ? patches : at_bases, place);
  }

  // The next target, or an enemy building that it has seen, or else land that it has not.
  std::optional<Vec2> next_target(Vec2 from) {
    const Knowledge map = sim_->known_to(player_);
    const Things buildings =
        known([&](const Thing& thing) { return thing.is_enemy_of(player_) && thing.row().is_building(); });
    std::erase_if(plan_.targets, [&](Vec2 place) {
      return map.is_explored(cell_at(place)) && !any_within(buildings, place, 3);
    });
    if (!plan_.targets.empty()) return plan_.targets.front();
    if (!buildings.empty()) return nearest(buildings, from)->position;
    std::optional<Vec2> best;
    for (int y = 2; y < sim_->terrain().height(); y += 4) {
      for (int x = 2; x < sim_->terrain().width(); x += 4) {
        const Vec2 place = centre_of({x, y});
        if (!map.is_explored({x, y}) &&
            sim_->world().ground_on_foot(0.5).region_at(place) ==
                sim_->world().ground_on_foot(0.5).region_at(from) &&
            (!best || distance(place, from) < distance(*best, from))) {
          best = place;
        }
      }
    }
    return best;
  }

  // Those of a wave that has set out go on from one target to the next.
  Choice attack() {
    Things idle = idle_soldiers();
    const Vec2 muster = plan_.muster.value_or(*home_);
    if (std::ssize(idle) < plan_.wave) {
      Things strays = idle;
      std::erase_if(idle,
                    [&](const Thing* unit) { return std::count(sent_.begin(), sent_.end(), unit->id) == 0; });
      std::erase_if(strays, [&](const Thing* unit) { return distance(unit->position, muster) < 14; });
      if (idle.empty() && !strays.empty())
        return Command{.verb = Verb::attack, .units = ids_in(strays), .place = muster};
    }
    const std::optional<Vec2> target = idle.empty() ? std::nullopt : next_target(idle[0]->position);
    if (!target) return {};
    for (const Thing* unit : idle) sent_.push_back(unit->id);
    return Command{.verb = Verb::attack, .units = ids_in(idle), .place = *target};
  }

  Choice build_depot() {
    const Player& player = sim_->player(player_);
    const auto trainers = std::ssize(ours([](const Thing& thing) { return thing.row().trains; }));
    const int cap = player.supply_cap + kind_called("depot").provides * planned("depot", false);
    return cap < table().most_supply && player.supply + 2 * trainers >= cap ? build({"depot"}) : Choice{};
  }

  Choice train_worker() { return std::ssize(all("worker")) < plan_.workers ? train("worker", 1) : Choice{}; }

  Choice build_next() {
    return next_building() && sim_->player(player_).supply_cap > 10 ? build(*next_building()) : Choice{};
  }

  Choice man_refinery() {
    const Things refineries = ours([](const Thing& thing) { return thing.under != 0 && thing.done; });
    const Things miners = gatherers_at(Role::resource);
    if (refineries.empty() || miners.size() < 8 || gatherers_at(Role::building).size() >= 3) return {};
    return Command{.verb = Verb::gather,
                   .units = {nearest(miners, refineries[0]->position)->id},
                   .target = refineries[0]->id};
  }

  Choice set_rally() {
    for (const Thing* building :
         ours([](const Thing& thing) { return thing.row().trains && !thing.works->rally; })) {
      if (building->row().takes_deliveries) {
        const Thing* patch = patch_near(building->position);
        if (patch) return Command{.verb = Verb::rally, .building = building->id, .target = patch->id};
      } else if (plan_.muster) {
        return Command{.verb = Verb::rally, .building = building->id, .place = *plan_.muster};
      }
    }
    return {};
  }

  Choice research() {
    for (const std::string_view name : plan_.upgrades) {
      const Upgrade& upgrade = surely(sim_->ruleset().upgrade_named(name));
      for (const Thing* building : all(kind_of(upgrade.from).name)) {
        if (sim_->why_not_research(player_, building->id, upgrade.id) == Refusal::none &&
            can_pay(sim_->player(player_).next_level_of(upgrade.id).cost)) {
          return Command{.verb = Verb::research, .building = building->id, .upgrade = upgrade.id};
        }
      }
    }
    return {};
  }

  // A medic for every five riflemen. It saves up for its next building once it has a few guards.
  Choice train_soldier() {
    const auto riflemen = all("rifleman").size();
    const int savings = next_building() && riflemen >= 4 ? kind_called(next_building()->kind).minerals : 0;
    if (const Choice tank = train("tank", 1, savings)) return tank;
    if (const Choice medic = all("medic").size() < riflemen / 5 ? train("medic", 2, savings) : Choice{})
      return medic;
    return train("rifleman", 2, savings);
  }

  int player_;
  Plan plan_;
  std::optional<Vec2> home_;
  std::vector<int> sent_;
  const Sim* sim_ = nullptr;
  Things known_;
};

}  // namespace quarters::outpost::tutorial
