#pragma once

#include "support/sparring/kit.hpp"

// Strategies that come too soon for an army, or go round it.
namespace quarters::outpost::sparring {

// Seven of the first ten tenders attack. One whose shield is gone slips out through the crowd, as a miner
// does. Wardens follow.
struct WorkerRush {
  void operator()(Kit& kit) {
    kit.mine();
    kit.want_supply(1 + kit.count("arch"));
    constexpr int rushers = 7;
    const bool has_left = !kit.away.empty();
    kit.want("warden");
    kit.want("tender", 24);
    if (has_left && kit.purse().minerals > 150 && kit.count("beacon") > 0) kit.want("arch", 5);
    const Things gang =
        together(kit.send_away(!has_left && kit.all("tender").size() >= 10 ? rushers : 0), kit.soldiers());
    const Things hurt = those(gang, [&](const Thing& unit) {
      return unit.row().builds && unit.shield + unit.hp < 18 && unit.shaken > 0 &&
             !within(2, unit.position, kit.foes).empty() && !unit.is_ordered_to(Verb::gather);
    });
    const Thing* patch = nearest(kit.mine_of(kit.home), kit.resources);
    if (patch && kit.order(hurt, {.verb = Verb::gather, .target = patch->id})) {
      for (const Thing* unit : hurt) rests_until[unit->id] = kit.tick + 3 * second;
    }
    const Things fit = those(gang, [&](const Thing& unit) { return kit.tick >= rests_until[unit.id]; });
    kit.assault(kit.muster(fit, rushers, 2, kit.post(26)));
  }

  std::map<int, int> rests_until;
};

// The arches stay at home, and their wardens appear at a beacon by the enemy's door.
inline void warden_gate(Kit& kit) {
  kit.mine();
  const Vec2 camp = kit.post(36);
  const auto is_forward = [&](const Thing& it) { return distance(it.position, camp) < 15; };
  const bool has_gate = !those(kit.all("beacon"), is_forward).empty();
  const Things gang = kit.send_away(kit.count("arch") > 0 && !has_gate ? 1 : 0);
  kit.want_supply(1 + kit.count("arch"));
  kit.want("tender", 9);
  if (!has_gate) kit.want_near(camp, gang, "beacon");
  if (kit.count("tender") >= 8) kit.want("arch", 2);
  kit.want("warden");
  kit.want("tender", 20);
  if (kit.purse().minerals > 200) kit.want("arch", 6);
  for (const Thing* arch : kit.finished("arch")) {
    if (!arch->works->rally) kit.give({.verb = Verb::rally, .building = arch->id, .place = camp});
  }
  const Things army = kit.muster(kit.soldiers(), 4, 8, camp);
  if (!kit.gives_way(army, 1.4)) kit.assault(army);
}

// Brambles hold the base while every drop of gas goes into hornets, which kill miners and flee from a fight.
inline void hornet_swarm(Kit& kit) {
  kit.mine(3);
  kit.want_supply(kit.count("canopy") == 0 ? 3 : 8);
  if (kit.want("grub", 10) && kit.want("nest", 1) && kit.want("taproot", 1) && kit.want("gland", 1))
    kit.want("canopy", 1);
  kit.want("hornet");
  kit.want("grub", 22);
  if (kit.count("canopy") > 0) kit.want("bramble", 3);
  if (kit.count("hornet") > 0 && kit.purse().minerals > 200) kit.want("mite");
  if (kit.count("canopy") > 0 && kit.purse().minerals > 400) kit.want("heart", 2);
  const bool is_all_in = kit.count("hornet") >= 18;
  if (!is_all_in) kit.guard(kit.all("mite"), kit.door());
  const Things swarm =
      kit.muster(is_all_in ? kit.soldiers() : kit.all("hornet"), 6, 3, kit.post(is_all_in ? 35 : 60));
  if (!kit.gives_way(swarm, 1.0)) is_all_in ? kit.assault(swarm) : kit.raid(swarm);
}

// Buggies drive past whatever guards the ramp, and back away between shots from whatever has no range.
inline void buggy_runby(Kit& kit) {
  constexpr int factories = 3;
  kit.mine(kit.purse().gas < 75 * (factories - kit.count("factory")) ? 3 : 0);
  kit.want_supply(2 + 2 * kit.count("factory"));
  kit.want("worker", 13);
  if (kit.count("worker") >= 9 && kit.want("barracks", 1) && kit.want("refinery", 1)) kit.want("factory", 2);
  kit.want("buggy");
  kit.want("worker", 27);
  if (kit.count("factory") >= 2) kit.want("factory", factories);
  if (kit.purse().minerals > 250) kit.want("rifleman");
  if (kit.purse().minerals > 350) kit.want("barracks", 4);
  const Things band = kit.muster(kit.soldiers(), 6, 10, kit.post(80));
  const Things chasers =
      those(kit.foes, [](const Thing& foe) { return foe.weapon() && foe.weapon()->range < 2; });
  const Things pressed = those(band, [&](const Thing& unit) {
    return unit.cooldown > 10 && !within(2, unit.position, chasers).empty();
  });
  if (!pressed.empty() && kit.is_due("kite", 1)) {
    const Vec2 at = core_of(pressed).position;
    kit.order(pressed,
              {.verb = Verb::move, .place = at + normalized(at - nearest(at, chasers)->position) * 4});
  } else if (!kit.gives_way(band, 1.2)) {
    std::ssize(band) < 12 ? kit.raid(band) : kit.assault(band);
  }
}

// Drifters carry mites over the cliff into the miners, and go back for more.
struct MiteDrop {
  void operator()(Kit& kit) {
    constexpr int fleet = 4;
    kit.mine(kit.purse().gas < 25 + 50 * (fleet - kit.count("drifter")) ? 3 : 0);
    kit.want_supply(2 + 4 * kit.count("heart"));
    if (kit.want("grub", 11) && kit.want("nest", 1) && kit.want("taproot", 1)) kit.want("gland", 1);
    kit.want("drifter", fleet);
    kit.want("grub", 17);
    kit.want("mite");
    if (kit.purse().minerals >= 300) kit.want("heart", 4);
    const Vec2 quay = kit.post(75);
    const Vec2 beach = kit.mine_of(kit.their_home);
    for (const Thing* mite : kit.all("mite")) {
      if (mite->inside != 0) shipped.insert(mite->id);
    }
    const auto has_landed = [&](const Thing& mite) { return shipped.contains(mite.id); };
    const Things landed = those(kit.soldiers(), has_landed);
    Things waiting = those(
        kit.soldiers(), [&](const Thing& it) { return !has_landed(it) && !it.is_ordered_to(Verb::enter); });
    kit.assault(landed);
    const Things drifters =
        those(kit.all("drifter"), [](const Thing& it) { return !it.is_ordered_to(Verb::drop); });
    const Things full = those(drifters, [](const Thing& it) { return it.hold->passengers.size() >= 7; });
    if (std::ssize(full) >= fleet) return void(kit.order(full, {.verb = Verb::drop, .place = beach}));
    kit.send(those(drifters, [&](const Thing& it) { return distance(it.position, quay) > 8; }), Verb::move,
             quay, "fleet");
    kit.guard(waiting, quay);
    waiting = within(10, quay, waiting);
    for (const Thing* drifter : within(10, quay, drifters)) {
      const std::size_t room = 8 - drifter->hold->passengers.size();
      if (room == 0 || waiting.size() < room || !kit.is_due(format("board {}", drifter->id), 6)) continue;
      kit.order(Things(waiting.end() - static_cast<int>(room), waiting.end()),
                {.verb = Verb::enter, .target = drifter->id});
      waiting.resize(waiting.size() - room);
    }
  }

  std::set<int> shipped;
};

}  // namespace quarters::outpost::sparring
