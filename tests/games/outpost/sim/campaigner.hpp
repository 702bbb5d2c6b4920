#pragma once

#include <functional>

#include "games/outpost/sim/sim.hpp"
#include "support/outpost_rules.hpp"

// Plays a mission by the commands that a person could give, which are judged by what their seat knows.
namespace quarters::outpost::campaigns {

using Ids = std::vector<int>;
using Test = std::function<bool()>;

class Campaigner {
 public:
  explicit Campaigner(Setup setup) : setup_(std::move(setup)), sim_(setup_) {}

  // Called once a second, whatever else the script is waiting for.
  std::function<void()> chores = [] {};

  const Setup& setup() const { return setup_; }
  const Sim& sim() const { return sim_; }
  bool is_over() const { return sim_.state().over; }
  int clock() const { return sim_.state().tick / game_info.ticks_per_second; }
  Status status(int seat = 0) const { return sim_.result(seat).status; }
  GoalStatus goal(std::string_view name) const {
    return sim_.state().goals.at(sim_.mission().goal_named(name));
  }
  bool is_done(std::string_view name) const { return goal(name) == GoalStatus::done; }
  Vec2 mark_of(std::string_view name) const {
    return sim_.mission().goals.at(sim_.mission().goal_named(name)).at.value();
  }
  const Kind& kind(std::string_view name) const { return surely(sim_.ruleset().kind_named(name)); }
  // The places that the mission has pointed out, the newest last.
  const std::vector<Vec2>& pings() const { return pings_; }
  // In English, or empty.
  std::string last_message() const {
    return sim_.state().messages.empty() ? "" : sim_.said(sim_.state().messages.back()).text.en;
  }

  void give(const Command& command, int seat = 0) {
    Report<Event> report;
    if (const auto admitted = sim_.admit(seat, command, report)) sim_.apply(seat, *admitted, report);
  }

  void wait(int seconds) {
    for (int tick = 0; tick < seconds * game_info.ticks_per_second && !is_over(); ++tick) step();
  }

  void step() {
    if (sim_.state().tick % game_info.ticks_per_second == 1) chores();
    Report<Event> report;
    sim_.step(report);
    for (const Event& event : report.events) {
      if (event.what == Happening::pinged) pings_.push_back(event.at);
    }
  }

  void wait_until(const Test& holds, int most_seconds) {
    for (int second = 0; second < most_seconds && !is_over() && !holds(); ++second) wait(1);
  }

  // Of the things that the seat knows of.
  Ids known(const std::function<bool(const Thing&)>& fits, int seat = 0) const {
    Ids ids;
    for (const Thing* thing : sim_.known_to(seat).things()) {
      if (sim_.find(thing->id) && fits(*thing)) ids.push_back(thing->id);
    }
    return ids;
  }
  Ids ours(const std::function<bool(const Thing&)>& fits, int seat = 0) const {
    return known([&](const Thing& thing) { return thing.player == seat && fits(thing); }, seat);
  }
  Ids all(std::string_view name, int seat = 0) const {
    return ours([&](const Thing& thing) { return thing.kind->name == name && thing.done; }, seat);
  }
  Ids army(int seat = 0) const {
    return ours([](const Thing& thing) { return thing.row().is_unit() && !thing.row().builds; }, seat);
  }
  // An empty name is any kind. The nearest comes first.
  Ids enemies_near(Vec2 place, double radius, std::string_view name = "") const {
    return nearest_first(known([&](const Thing& thing) {
                           return thing.is_enemy_of(0) && distance(thing.position, place) <= radius &&
                                  (name.empty() || thing.kind->name == name);
                         }),
                         place);
  }
  Ids nearest_first(Ids ids, Vec2 place) const {
    std::stable_sort(ids.begin(), ids.end(), [&](int a, int b) {
      return distance(place_of(a), place) < distance(place_of(b), place);
    });
    return ids;
  }
  Vec2 place_of(int id) const { return sim_.find(id)->position; }

  void send(Verb verb, const Ids& units, Vec2 place = {}, int seat = 0) {
    if (!units.empty()) give({.verb = verb, .units = units, .place = place}, seat);
  }
  // At the first of the targets, if there is one.
  void aim(Verb verb, const Ids& units, const Ids& targets, int seat = 0) {
    if (!units.empty() && !targets.empty()) give({.verb = verb, .units = units, .target = targets[0]}, seat);
  }
  void use(std::string_view name, const Ids& units, Vec2 place, std::optional<int> target = {}) {
    const AbilityId ability = surely(sim_.ruleset().ability_named(name)).id;
    if (!units.empty())
      give({.verb = Verb::use, .units = units, .target = target, .place = place, .ability = ability});
  }

  // They fight their way there.
  void march(const Ids& units, Vec2 place, int seat = 0, int most_seconds = 60) {
    send(Verb::attack, units, place, seat);
    const auto is_busy = [&](int id) {
      const Thing* unit = sim_.find(id);
      return unit && (!unit->orders.empty() || unit->foe != 0);
    };
    wait_until([&] { return std::none_of(units.begin(), units.end(), is_busy); }, most_seconds);
  }

  // Waits for the money, and then until the building is finished, as near to the place as it may stand.
  void build(std::string_view name, Vec2 place, int seat = 0) {
    const Kind& wanted = kind(name);
    const std::size_t before = all(name, seat).size();
    savings_[seat] = wanted.minerals + 20;
    wait_until([&] { return sim_.why_not_make(seat, wanted.id) == Refusal::none; }, 90);
    order_building(wanted, place, seat);
    const auto is_begun = [&](const Thing& thing) { return thing.kind == wanted.id && !thing.done; };
    wait_until([&] { return !ours(is_begun, seat).empty(); }, 40);
    savings_[seat] = 0;
    wait_until([&] { return all(name, seat).size() > before || ours(is_begun, seat).empty(); }, 90);
  }

  // A second's care of a base: miners, supply and soldiers, who gather at `rally`.
  void keep_house(int workers, std::string_view soldier, Vec2 rally, int seat = 0) {
    const Ids bases = ours([](const Thing& thing) { return thing.row().takes_deliveries; }, seat);
    if (bases.empty()) return;
    const Vec2 home = place_of(bases[0]);
    const Ids patches = known([](const Thing& thing) { return thing.kind->name == "minerals"; }, seat);
    aim(Verb::gather, ours([](const Thing& unit) { return unit.row().builds && unit.orders.empty(); }, seat),
        nearest_first(patches, home), seat);
    const Player& player = sim_.player(seat);
    const Kind& supply = surely(sim_.ruleset().kind_for(sim_.faction_of(seat), Job::supply));
    const auto is_coming = [&](const Thing& thing) {
      return thing.is_ordered_to(Verb::build) || (thing.kind == supply.id && !thing.done);
    };
    if (player.supply + 3 > player.supply_cap && ours(is_coming, seat).empty())
      return order_building(supply, home + Vec2{0, -6}, seat);
    if (std::ssize(workers_of(seat)) < workers)
      train(surely(sim_.ruleset().kind_for(sim_.faction_of(seat), Job::worker)), {}, seat);
    train(kind(soldier), rally, seat);
  }

 private:
  Ids workers_of(int seat) const {
    return ours([](const Thing& unit) { return unit.row().builds; }, seat);
  }

  void train(const Kind& unit, std::optional<Vec2> rally, int seat) {
    for (const int id : all(kind_of(unit.from.value()).name, seat)) {
      const Thing& house = *sim_.find(id);
      if (rally && (!house.works->rally || house.works->rally->place != *rally))
        give({.verb = Verb::rally, .building = id, .place = *rally}, seat);
      if (std::ssize(house.works->queue) < house.row().at_once &&
          sim_.player(seat).minerals >= unit.minerals + savings_[seat])
        give({.verb = Verb::train, .building = id, .kind = unit.id}, seat);
    }
  }

  void order_building(const Kind& building, Vec2 place, int seat) {
    std::optional<Vec2> best;
    each_tile_in(square_round(corner_of(cell_at(place)), 6), [&](Cell tile) {
      const Vec2 site = corner_of(tile);
      if ((!best || distance(site, place) < distance(*best, place)) &&
          sim_.why_not_build(seat, building.id, site) == Refusal::none)
        best = site;
    });
    const Ids workers = nearest_first(workers_of(seat), place);
    if (best && !workers.empty())
      give({.verb = Verb::build, .units = {workers[0]}, .kind = building.id, .place = *best}, seat);
  }

  Setup setup_;
  Sim sim_;
  std::vector<Vec2> pings_;
  // Minerals that are kept back for a building.
  std::array<int, most_players> savings_{};
};

}  // namespace quarters::outpost::campaigns
