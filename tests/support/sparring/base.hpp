#pragma once

#include <functional>
#include <set>

#include "core/format.hpp"
#include "games/outpost/sim/economy/fields.hpp"
#include "support/sparring/seat.hpp"

namespace quarters::outpost::sparring {

// The chores of one base. Each `want` that cannot be paid for is saved up for, before those that follow it.
class Base : public Seat {
 public:
  using Seat::Seat;

  // Call this first. It keeps so many workers on gas, and the rest of those not `away` on minerals.
  void mine(int on_gas = 0) {
    left_ = {purse().minerals, purse().gas};
    busy_.clear();
    for (const Thing* thing : own) {
      if (is_going_to_build(*thing)) reserve(thing->order()->kind->cost());
    }
    for (const Thing* site : within(25, home, left_sites())) {
      if (const Thing* worker = nearest(site->position, diggers())) resume(*worker, *site);
    }
    const Things patches =
        those(resources, [](const Thing& thing) { return thing.row().yields == Resource::minerals; });
    const Thing* patch = nearest(mine_of(home), patches);
    if (!patch) return;
    const Things idle = those(miners(), [](const Thing& worker) { return worker.orders.empty(); });
    if (!idle.empty() && is_due("mine", 1)) order(idle, {.verb = Verb::gather, .target = patch->id});
    for (const Thing* thing : own) {
      if (thing->row().job == Job::base && thing->row().at_once == 1 && !thing->works->rally)
        give({.verb = Verb::rally, .building = thing->id, .target = patch->id});
      if (thing->row().job == Job::gas && thing->done && thing->under != 0) pump(*thing, *patch, on_gas);
    }
  }

  // Keeps supply so far ahead of what is used.
  void want_supply(int spare) {
    int coming = 0;
    const Kind& kind = *sim->ruleset().kind_for(sim->faction_of(player), Job::supply);
    for (const Thing* thing : own) coming += thing->kind == kind.id ? 0 : thing->row().provides;
    const int planned = count(kind.name);
    if (coming + planned * kind.provides < std::min(purse().supply + spare, sim->ruleset().most_supply))
      want(kind.name, planned + 1);
  }

  // Returns whether there are that many, counting those on their way.
  bool want(std::string_view name, int number = 1000) {
    const Kind& wanted = kind(name);
    if (count(name) >= number) return true;
    if (wanted.needs && finished((*wanted.needs)->name).empty()) return false;
    if (wanted.is_unit()) {
      train(wanted, number - count(name));
    } else if (can_pay(wanted.cost())) {
      build_at_home(wanted);
    } else {
      reserve(wanted.cost());
    }
    return false;
  }

  void research(std::string_view name) {
    const Upgrade& upgrade = *sim->ruleset().upgrade_named(name);
    const Things places = finished(upgrade.from->name);
    if (has(name) || places.empty() ||
        !those(places, [](const Thing& place) { return place.works->research.has_value(); }).empty())
      return;
    const Cost cost = upgrade.levels[0].cost;
    if (can_pay(cost)) give({.verb = Verb::research, .building = places[0]->id, .upgrade = upgrade.id});
    reserve(cost);
  }

  // Has a gang of workers go to the place, and put up buildings there until there are that many.
  void want_near(Vec2 place, const Things& gang, std::string_view name, int number = 1000,
                 const std::function<bool(Vec2)>& suits = {}) {
    const Kind& wanted = kind(name);
    const Things free = those(gang, [](const Thing& worker) {
      return !worker.is_ordered_to(Verb::build) && !worker.is_ordered_to(Verb::repair);
    });
    const Things far = those(free, [&](const Thing& it) { return distance(it.position, place) > 12; });
    if (!far.empty() && is_due("gang", 4)) order(far, {.verb = Verb::move, .place = place});
    const Thing* worker = nearest(place, within(12, place, free));
    if (!worker) return;
    if (const Thing* site = nearest(place, within(15, place, left_sites()))) return resume(*worker, *site);
    if (count(name) >= number || (wanted.needs && finished((*wanted.needs)->name).empty())) return;
    if (can_pay(wanted.cost()) && is_due("forward", 0.5)) return build(*worker, wanted, place, suits);
    reserve(wanted.cost());
  }

  int count(std::string_view name) const {
    const KindId id = kind(name).id;
    int found = 0;
    for (const Thing* thing : own) {
      const std::vector<KindId>& queue = thing->works->queue;
      found += static_cast<int>(std::count(queue.begin(), queue.end(), id));
      found += thing->kind == id || (is_going_to_build(*thing) && thing->order()->kind == id) ? 1 : 0;
    }
    return found;
  }

  Things miners() const {
    return those(own, [&](const Thing& thing) { return thing.row().builds && !away.contains(thing.id); });
  }

  // Takes workers off the minerals until so many are away, and returns those.
  Things send_away(int number) {
    const auto gone = [&] { return those(own, [&](const Thing& thing) { return away.contains(thing.id); }); };
    for (const Thing* worker : diggers()) {
      if (std::ssize(gone()) < number) away.insert(worker->id);
    }
    return gone();
  }

  std::set<int> away;

 private:
  static bool is_going_to_build(const Thing& thing) {
    return thing.is_ordered_to(Verb::build) && thing.order()->target == 0;
  }
  bool can_pay(Cost cost) const {
    return left_.minerals >= cost.minerals && (cost.gas == 0 || left_.gas >= cost.gas);
  }
  // Minerals are not held back for what waits for gas.
  void reserve(Cost cost) {
    if (cost.gas == 0 || left_.gas >= cost.gas) left_.minerals -= cost.minerals;
    left_.gas -= cost.gas;
  }

  Things diggers() const {
    return those(miners(), [&](const Thing& worker) {
      const Thing* source = worker.is_ordered_to(Verb::gather) ? sim->find(worker.order()->target) : nullptr;
      return source && source->player != player && !busy_.contains(worker.id);
    });
  }

  void pump(const Thing& well, const Thing& patch, int wanted) {
    Things crew = those(miners(), [&](const Thing& worker) {
      return worker.is_ordered_to(Verb::gather) && worker.order()->target == well.id;
    });
    if (std::ssize(crew) == wanted || !is_due("gas", 1)) return;
    const bool is_short = std::ssize(crew) < wanted;
    if (const Thing* worker = nearest(well.position, is_short ? diggers() : crew))
      order({worker}, {.verb = Verb::gather, .target = is_short ? well.id : patch.id});
  }

  Things left_sites() const {
    return those(own, [&](const Thing& site) {
      const auto attends = [&](const Thing* unit) {
        return unit->order() && unit->order()->target == site.id;
      };
      return !site.done && site.row().grows == Growth::attended &&
             std::none_of(own.begin(), own.end(), attends);
    });
  }

  void resume(const Thing& worker, const Thing& site) {
    if (is_due(format("resume {}", site.id), 4)) order({&worker}, {.verb = Verb::repair, .target = site.id});
  }

  void train(const Kind& wanted, int number) {
    for (const Thing* trainer : finished((*wanted.from)->name)) {
      // The next is queued just before there is room for it.
      const int room = trainer->row().at_once + (trainer->trained() > 0.93 ? 1 : 0);
      if (number == 0 || std::ssize(trainer->works->queue) >= room || !trainer->is_working() ||
          purse().supply + wanted.supply > purse().supply_cap || busy_.contains(trainer->id))
        continue;
      if (can_pay(wanted.cost()) && give({.verb = Verb::train, .building = trainer->id, .kind = wanted.id}))
        busy_.insert(trainer->id);
      reserve(wanted.cost());
      --number;
    }
  }

  void build_at_home(const Kind& wanted) {
    const Vec2 yard = home + normalized(home - mine_of(home)) * 6;
    const Thing* worker = nearest(yard, diggers());
    if (!worker || !is_due("build " + wanted.name, 1)) return reserve(wanted.cost());
    if (!wanted.stands_on) return build(*worker, wanted, yard, {});
    const auto is_its_ground = [&](const Thing& thing) { return thing.row().is_a(wanted.stands_on); };
    if (const Thing* geyser = nearest(home, those(resources, is_its_ground)))
      begin(*worker, wanted, geyser->position);
    reserve(wanted.cost());
  }

  // On the free site nearest to the place, of those that suit.
  void build(const Thing& worker, const Kind& wanted, Vec2 place, const std::function<bool(Vec2)>& suits) {
    if (const std::optional<Vec2> site = site_near(wanted, place, suits)) begin(worker, wanted, *site);
    reserve(wanted.cost());
  }

  void begin(const Thing& worker, const Kind& wanted, Vec2 site) {
    if (!order({&worker}, {.verb = Verb::build, .kind = wanted.id, .place = site})) return;
    busy_.insert(worker.id);
    std::erase_if(tried_, [&](const auto& old) { return old.first < tick - 20 * second; });
    tried_.emplace_back(tick, wanted.footprint(site));
  }

  // It leaves a lane round each building, and keeps out of the miners' way.
  std::optional<Vec2> site_near(const Kind& wanted, Vec2 place,
                                const std::function<bool(Vec2)>& suits) const {
    const nav::Grid& ground = sim->known_to(player).known_ground();
    std::optional<Vec2> best;
    double least = 24;
    each_tile_in(square_round(corner_of(cell_at(place)), 16), [&](Cell tile) {
      const Rect site = wanted.footprint(corner_of(tile));
      const Vec2 at = site.centre();
      const double off = std::max(distance(at, place), std::abs(walk_from(at) - walk_from(place)));
      const auto is_in_the_way = [&](const auto& old) {
        return old.first >= tick - 20 * second && old.second.overlaps(site.grown(1));
      };
      if (off >= least || !ground.all_open(site.grown(1)) || distance(at, mine_of(home)) < 7 ||
          std::any_of(tried_.begin(), tried_.end(), is_in_the_way) || (suits && !suits(at)) ||
          (wanted.needs_field && !is_on_field(sim->world(), player, wanted, at)))
        return;
      least = off;
      best = at;
    });
    return best;
  }

  Cost left_;
  // Whatever has had a command in this look.
  std::set<int> busy_;
  // When each recent site was ordered.
  std::vector<std::pair<int, Rect>> tried_;
};

}  // namespace quarters::outpost::sparring
