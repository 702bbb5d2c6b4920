#pragma once

#include "support/sparring/base.hpp"

namespace quarters::outpost::sparring {

// A base, and the few things that a cheap strategy does with an army.
class Kit : public Base {
 public:
  using Base::Base;

  Things soldiers() const {
    return those(own,
                 [](const Thing& thing) { return thing.row().job == Job::soldier && thing.inside == 0; });
  }

  // Only those that are not yet there, or bound there, are told.
  void send(const Things& units, Verb verb, Vec2 place, const std::string& task) {
    const double slack = 2 + std::sqrt(static_cast<double>(units.size())) / 2;
    const Things strays = those(units, [&](const Thing& unit) {
      if (unit.deployed || (verb == Verb::attack && unit.activity == Activity::fighting)) return false;
      if (unit.orders.empty()) return distance(unit.position, place) > slack;
      return !unit.is_ordered_to(verb) || unit.order()->target != 0 ||
             distance(unit.order()->place, place) > 3;
    });
    if (!strays.empty() && is_due(task, 1.5)) order(strays, {.verb = verb, .place = place});
  }

  // On the way to the enemy: just outside the base, and so many tiles short of the enemy's start.
  Vec2 door() const { return short_of_them(walk_from(home) - 12, home); }
  Vec2 post(double tiles) const { return short_of_them(tiles, door()); }

  // They wait at the place, unless the base needs them.
  void guard(const Things& units, Vec2 place, const std::string& task = "guard") {
    const Thing* intruder = nearest(home, within(18, home, foes));
    if (tick < fleeing_until_) return send(units, Verb::move, place, task);
    send(units, Verb::attack, intruder ? intruder->position : place, task);
  }

  // Keeps units at the place until there are enough, and returns all that have set out. While half of a wave
  // lives, the rest follow in fours. After that, the next wave is larger by `growth`.
  Things muster(const Things& units, int first_wave, int growth, Vec2 place) {
    const auto is_out = [&](const Thing& unit) { return launched_.contains(unit.id); };
    const int wave = std::min(first_wave + growth * setbacks_, 60);
    const bool is_on = 2 * std::ssize(those(units, is_out)) >= wave;
    if (std::exchange(was_on_, is_on) && !is_on) {
      ++setbacks_;
      return those(units, is_out);
    }
    const Things waiting = those(units, std::not_fn(is_out));
    const Things ready = within(10, place, waiting);
    if (std::ssize(ready) < (is_on ? std::min(wave, 4) : wave)) {
      guard(waiting, place, "muster");
    } else {
      for (const Thing* unit : ready) launched_.insert(unit->id);
    }
    return those(units, is_out);
  }
  bool has_set_out() const { return was_on_ || setbacks_ > 0; }

  // The army goes back to muster again if what it sees costs so many times as much as itself.
  bool gives_way(const Things& army, double odds) {
    if (army.empty()) return false;
    const Thing& core = core_of(army);
    double balance = 0;
    for (const Thing* unit : within(16, core.position, army)) balance += odds * unit->row().cost().total();
    for (const Things& list : {foes, their_buildings}) {
      for (const Thing* foe : within(12, core.position, list)) {
        const Kind& kind = foe->row();
        if (foe->done && kind.shelters > 0) balance -= 350;
        if (foe->done && kind.weapon && !kind.builds && kind.weapon->reaches(core.row().flies))
          balance -= kind.cost().total();
      }
    }
    if (balance >= 0) return false;
    for (const Thing* unit : army) launched_.erase(unit->id);
    fleeing_until_ = tick + 6 * second;
    return true;
  }

  // The nearest building that it knows of, or else the enemy's start.
  Vec2 goal_from(Vec2 place) const {
    const Thing* building = nearest(place, their_buildings);
    return building ? building->position : their_home;
  }
  bool has_lost_track() const {
    return their_buildings.empty() && sim->known_to(player).is_explored(cell_at(their_home));
  }

  // Fights its way to the miners, and then razes the rest.
  void assault(const Things& army) {
    if (army.empty()) return;
    if (has_lost_track()) return search(army);
    const Vec2 core = core_of(army).position;
    send(army, Verb::attack, mine_to_raid(core).value_or(goal_from(core)), "assault");
  }

  // Runs past everything to the miners, and kills them one by one.
  void raid(const Things& band) {
    if (band.empty()) return;
    const Vec2 core = core_of(band).position;
    const Things prey = within(9, core, those(foes, [](const Thing& foe) { return foe.row().builds; }));
    if (!prey.empty() && distance(core, home) > 25) {
      focus(within(12, core, band), prey);
      return send(those(band, [&](const Thing& unit) { return gap_between(core, 0, unit) > 12; }), Verb::move,
                  core, "join");
    }
    const std::optional<Vec2> mine = mine_to_raid(core);
    mine ? send(band, Verb::move, *mine, "raid") : assault(band);
  }

  // All on one, until it is dead.
  void focus(const Things& band, const Things& targets) {
    const Things free = those(band, [&](const Thing& unit) {
      const auto is_its_target = [&](const Thing* foe) { return unit.order()->target == foe->id; };
      return !unit.is_ordered_to(Verb::attack) || std::none_of(targets.begin(), targets.end(), is_its_target);
    });
    if (!free.empty() && !targets.empty() && is_due("focus", 0.5))
      order(free, {.verb = Verb::attack, .target = nearest(core_of(free).position, targets)->id});
  }

 private:
  // The mine of the nearest base that has not been found empty in the last minute.
  std::optional<Vec2> mine_to_raid(Vec2 from) {
    const auto is_worth_it = [&](const Thing& base) {
      return base.row().job == Job::base && base.done && tick >= empty_until_[base.id];
    };
    if (!sim->known_to(player).is_explored(cell_at(their_home))) return mine_of(their_home);
    const Thing* base = nearest(from, those(their_buildings, is_worth_it));
    if (!base) return std::nullopt;
    const Vec2 mine = mine_of(base->position);
    if (distance(from, mine) < 5 && within(7, mine, foes).empty())
      empty_until_[base->id] = tick + 60 * second;
    return mine;
  }

  // Each idle unit goes by itself to a place that is out of sight, until all the land has been seen again.
  void search(const Things& army) {
    if (unsearched_.empty()) {
      each_tile_in(sim->world().grid().bounds(), [&](Cell tile) {
        if (tile.x % 8 == 0 && tile.y % 8 == 0 && is_reachable(centre_of(tile))) unsearched_.push_back(tile);
      });
    }
    std::erase_if(unsearched_, [&](Cell spot) { return sim->known_to(player).is_visible(spot); });
    const Things idle = those(army, [](const Thing& unit) { return unit.orders.empty(); });
    order(those(idle, std::mem_fn(&Thing::deployed)), {.verb = Verb::undeploy});
    if (idle.empty() || unsearched_.empty() || !is_due("search", 0.75)) return;
    const auto spot = unsearched_.begin() + tick * 7 % std::ssize(unsearched_);
    order({nearest(centre_of(*spot), idle)}, {.verb = Verb::attack, .place = centre_of(*spot)});
    unsearched_.erase(spot);
  }

  std::set<int> launched_;
  bool was_on_ = false;
  int setbacks_ = 0;
  int fleeing_until_ = 0;
  std::map<int, int> empty_until_;
  std::vector<Cell> unsearched_;
};

inline Things together(Things some, const Things& others) {
  some.insert(some.end(), others.begin(), others.end());
  return some;
}

struct Strategy {
  std::string name;
  std::string faction;
  // Called at each look. It may keep state, so each game takes a copy.
  std::function<void(Kit&)> play;
};

}  // namespace quarters::outpost::sparring
