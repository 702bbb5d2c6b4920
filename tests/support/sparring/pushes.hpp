#pragma once

#include "support/sparring/kit.hpp"

// Strategies that come by the front door.
namespace quarters::outpost::sparring {

// Two barracks go up on the way to the enemy, and workers join the first riflemen. Medics follow.
struct RifleRush {
  void operator()(Kit& kit) {
    kit.mine(kit.purse().gas < 100 ? 2 : 0);
    const Vec2 camp = kit.post(69);
    const bool is_time = kit.count("rifleman") >= 11;
    if (is_time && !std::exchange(has_pulled, true)) kit.send_away(6);
    const Things gang = kit.send_away(!has_pulled && kit.tick > 15 * second ? 1 : 0);
    kit.want_supply(kit.count("barracks") + 1);
    kit.want("worker", 9);
    if (kit.has_set_out() && kit.want("refinery", 1)) kit.want("academy", 1);
    kit.want("medic", kit.count("rifleman") / 4);
    if (kit.purse().gas >= 25) kit.want("rocketeer", kit.count("rifleman") / 2);
    kit.want("rifleman");
    if (!has_pulled) kit.want_near(camp, gang, "barracks", 2);
    kit.want("worker", 25);
    if (kit.purse().minerals > 250) kit.want("barracks", 7);
    const Things army = kit.muster(together(kit.soldiers(), has_pulled ? gang : Things{}), 16, 12, camp);
    if (!kit.gives_way(army, 2.3)) kit.assault(army);
  }

  bool has_pulled = false;
};

// An early nest, and mites from as many hearts as it can pay for. Spitters join them late.
inline void mite_flood(Kit& kit) {
  kit.mine(3);
  kit.want_supply(kit.finished("nest").empty() ? 1 : 5 * kit.count("heart"));
  if (kit.want("grub", 7)) kit.want("nest", 1);
  kit.want("grub", 11);
  if (kit.has_set_out()) kit.want("grub", 23);
  if (kit.count("grub") >= 18 && kit.want("taproot", 1)) kit.want("gland", 1);
  kit.want("spitter");
  kit.want("mite");
  if (kit.purse().minerals >= 300) kit.want("heart", 4);
  const Things army = kit.muster(kit.soldiers(), 9, 38, kit.post(65));
  if (!kit.gives_way(army, 1.8)) kit.assault(army);
}

// Shades as soon as they can be had, sent at any detector that is going up, and then at the miners.
inline void shade_rush(Kit& kit) {
  kit.mine(3);
  kit.want_supply(kit.count("aerie") == 0 ? 3 : 6);
  kit.want("tender", 12);
  if (kit.count("tender") >= 10 && kit.want("arch", 1) && kit.want("siphon", 1)) {
    for (const char* name : {"archive", "foundry", "aerie"}) kit.want(name, 1);
  }
  kit.want("shade");
  kit.want("tender", 20);
  if (kit.count("foundry") > 0) kit.want("arch", 4);
  if (kit.purse().minerals > 250 && (kit.finished("aerie").empty() || kit.purse().gas < 75))
    kit.want("warden");
  const bool is_all_in = std::ssize(kit.soldiers()) >= 14;
  if (!is_all_in) kit.guard(kit.all("warden"), kit.door());
  const Things army =
      kit.muster(is_all_in ? kit.soldiers() : kit.all("shade"), is_all_in ? 7 : 3, 2, kit.door());
  if (army.empty()) return;
  const auto will_detect = [](const Thing& building) { return building.row().detects && !building.done; };
  const Things eyes = within(10, core_of(army).position, those(kit.their_buildings, will_detect));
  if (!eyes.empty()) return kit.focus(army, eyes);
  kit.assault(army);
}

// Tanks deploy as soon as anything is in their range, and the rest stand just ahead of them, to see for them.
struct SiegePush {
  void operator()(Kit& kit) {
    kit.mine(3);
    kit.want_supply(2 + 3 * kit.count("factory"));
    kit.want("worker", 14);
    if (kit.count("worker") >= 9 && kit.want("barracks", 1) && kit.want("refinery", 1))
      kit.want("factory", 1);
    if (kit.count("tank") >= 2) kit.research("deploy");
    kit.want("tank");
    kit.want("worker", 24);
    if (kit.count("factory") > 0) kit.want("factory", 2);
    kit.want("rifleman");
    if (kit.purse().minerals > 250 && kit.count("tank") > 0) kit.want("barracks", 4);
    if (kit.purse().minerals > 250 && kit.count("tank") > 0 && kit.purse().gas < 75) kit.want("buggy");
    const bool is_ready = std::ssize(kit.finished("tank")) >= 4 && kit.has("deploy");
    push(kit, kit.muster(kit.soldiers(), is_ready || kit.has_set_out() ? 14 : 60, 4, kit.door()));
  }

  void push(Kit& kit, const Things& army) {
    const Things tanks = those(army, [](const Thing& unit) { return unit.row().deploys.has_value(); });
    if (tanks.empty() || kit.has_lost_track()) return kit.assault(army);
    Things targets = those(kit.foes, [](const Thing& foe) { return !foe.row().flies; });
    for (const Thing* building : kit.their_buildings) {
      if (kit.sim->known_to(kit.player).sees(*building) || building->row().job == Job::defence)
        targets.push_back(building);
    }
    for (const Thing* tank : tanks) {
      const bool has_work = tank->deployed ? tank->foe != 0 || tank->deployment() < 1
                                           : !within(12, tank->position, targets).empty();
      if (has_work && (tank->deployed || kit.tick > stays_until[tank->id] + 5 * second))
        stays_until[tank->id] = kit.tick + 3 * second;
    }
    const auto stays = [&](const Thing& tank) { return kit.tick < stays_until[tank.id]; };
    for (const bool deploys : {true, false}) {
      const auto changes = [&](const Thing& tank) {
        return stays(tank) == deploys && tank.deployed != deploys;
      };
      kit.order(those(tanks, changes), {.verb = deploys ? Verb::deploy : Verb::undeploy});
    }
    const Vec2 goal = kit.goal_from(core_of(tanks).position);
    const Thing& lead = *nearest(goal, within(12, core_of(tanks).position, tanks));
    kit.send(those(tanks, std::not_fn(stays)), Verb::attack, goal, "tanks");
    const Vec2 ahead = lead.deployed ? lead.position + normalized(goal - lead.position) * 3 : lead.position;
    kit.send(those(army, [](const Thing& unit) { return !unit.row().deploys; }), Verb::attack, ahead,
             "screen");
  }

  // For each tank, the tick at which it packs up.
  std::map<int, int> stays_until;
};

// Workers build turrets, each under the cover of the last, into the enemy's base. Tanks come up behind them.
struct TurretCreep {
  void operator()(Kit& kit) {
    if (kit.tick > 170 * second) {
      follow_up(kit);
    } else {
      kit.mine();
      kit.want_supply(2);
      kit.want("worker", 22);
      if (kit.count("worker") >= 7 && kit.want("barracks", 1)) kit.want("academy", 1);
    }
    const Things academies = kit.all("academy");
    // It does not feed workers to a lost cause.
    const bool is_on = !academies.empty() && academies[0]->built() > 0.2 && kit.away.size() < 4;
    const Things gang = kit.send_away(is_on ? 4 : 0);
    const Things guns =
        those(kit.their_buildings, [](const Thing& it) { return it.row().job == Job::defence; });
    kit.want_near(next_site(kit), gang, "turret", 9,
                  [&](Vec2 site) { return within(6.5, site, guns).empty(); });
  }

  // A little way ahead of the second turret from the front.
  static Vec2 next_site(const Kit& kit) {
    Things turrets = kit.finished("turret");
    if (turrets.size() < 2) return kit.post(12);
    std::stable_sort(turrets.begin(), turrets.end(), [&](const Thing* a, const Thing* b) {
      return kit.walk_from(a->position) < kit.walk_from(b->position);
    });
    const Vec2 front = turrets[1]->position;
    return kit.short_of_them(std::max(6.0, kit.walk_from(front) - 4), front);
  }

  SiegePush follow_up;
};

}  // namespace quarters::outpost::sparring
