#pragma once

#include "support/sparring/kit.hpp"

// Strategies that come by the front door.
namespace quarters::outpost::sparring {

// Barracks are built near the enemy, and most of the workers join the first riflemen.
struct RifleRush {
  void operator()(Kit& kit) {
    kit.mine();
    const Vec2 camp = kit.post(69);
    const bool is_time = kit.count("rifleman") >= 11;
    if (is_time && !std::exchange(has_pulled, true)) kit.send_away(6);
    const Things gang = kit.send_away(!has_pulled && kit.tick > 15 * second ? 1 : 0);
    kit.want_supply(kit.count("barracks") + 1);
    kit.want("worker", 9);
    kit.want("rifleman");
    if (!has_pulled) kit.want_near(camp, gang, "barracks", 2);
    kit.want("worker", 25);
    if (kit.purse().minerals > 250) kit.want("barracks", 7);
    const Things army = kit.muster(together(kit.soldiers(), has_pulled ? gang : Things{}), 16, 12, camp);
    if (!kit.gives_way(army, 2.3)) kit.assault(army);
  }

  bool has_pulled = false;
};

// An early nest, and nothing but mites, from as many hearts as it can pay for.
inline void mite_flood(Kit& kit) {
  kit.mine();
  kit.want_supply(kit.finished("nest").empty() ? 1 : 5 * kit.count("heart"));
  if (kit.want("grub", 7)) kit.want("nest", 1);
  kit.want("grub", 11);
  if (kit.has_set_out()) kit.want("grub", 23);
  kit.want("mite");
  kit.want("grub", 11);
  if (kit.purse().minerals >= 300) kit.want("heart", 4);
  const Things army = kit.muster(kit.soldiers(), 4, 38, kit.post(65));
  if (kit.gives_way(army, 1.8)) return;
  kit.assault(army);
}

// Shades as soon as they can be had, sent at any detector that is going up, and then at the rest.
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
  if (!is_all_in) kit.guard(kit.all("warden"), kit.post(1000));
  const Things army =
      kit.muster(is_all_in ? kit.soldiers() : kit.all("shade"), is_all_in ? 7 : 3, 2, kit.post(114));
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
    push(kit, kit.muster(kit.soldiers(), is_ready || kit.has_set_out() ? 14 : 60, 4, kit.post(1000)));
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
                                           : !within(11, tank->position, targets).empty();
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

// Workers build turrets, each under the cover of the last, into the enemy's base. Riflemen sweep up late.
inline void turret_creep(Kit& kit) {
  kit.mine();
  const Things academies = kit.all("academy");
  const bool is_time = !academies.empty() && academies[0]->built() > 0.2;
  const int spare = static_cast<int>(kit.all("worker").size()) - 6;
  // It does not feed workers to a lost cause.
  const bool is_on = is_time && (kit.away.size() < 4 || kit.count("turret") > 3);
  const Things gang = kit.send_away(is_on ? std::min(spare, 4) : 0);
  Vec2 next = kit.post(18);
  Things turrets = kit.finished("turret");
  std::stable_sort(turrets.begin(), turrets.end(), [&](const Thing* a, const Thing* b) {
    return kit.walk_from(a->position) < kit.walk_from(b->position);
  });
  if (const int ahead = 1; std::ssize(turrets) > ahead) {
    const Vec2 front = turrets[ahead]->position;
    next = kit.short_of_them(std::max(6.0, kit.walk_from(front) - 4), front);
  }
  const Things guns =
      those(kit.their_buildings, [](const Thing& it) { return it.row().job == Job::defence; });
  kit.want_supply(kit.count("rifleman") == 0 ? 2 : 6);
  kit.want("worker", 14);
  const bool sweeps = kit.tick > 180 * second;
  if (sweeps) kit.want("rifleman");
  kit.want_near(next, gang, "turret", 10, [&](Vec2 site) { return within(5.3, site, guns).empty(); });
  if (kit.count("worker") >= 7 && kit.want("barracks", 1)) kit.want("academy", 1);
  kit.want("worker", 26);
  if (sweeps && kit.purse().minerals > 150) kit.want("barracks", 6);
  const Things army = kit.muster(kit.soldiers(), 20, 8, kit.post(std::max(kit.walk_from(next) + 8, 40.0)));
  if (!kit.gives_way(army, 1.2)) kit.assault(army);
}

}  // namespace quarters::outpost::sparring
