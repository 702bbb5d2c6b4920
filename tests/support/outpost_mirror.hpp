#pragma once

#include "core/random.hpp"
#include "support/outpost_duels.hpp"

namespace quarters::outpost::duels {

// A field with the same mixed army at each end. The seed picks the faction, three of its soldiers and their
// order.
inline Setup mirrored_armies(int seed, Control control) {
  constexpr int width = 64;
  constexpr int price_of_each_kind = 800;
  Setup setup;
  setup.seed = seed;
  setup.terrain.assign(40, std::string(width, '.'));
  setup.players.assign(2, {.minerals = 0});
  setup.players[seat_for(seed)].control = control;
  const Ruleset& rules = setup.rules();
  std::vector<KindId> kinds;
  for (const Kind& kind : rules.kinds) {
    // Two that could not see or hit each other would never finish.
    if (kind.faction == rules.factions[seed % rules.factions.size()] && kind.job == Job::soldier &&
        !kind.cloaked && hits(kind, kind.flies))
      kinds.push_back(kind.id);
  }
  Random random(seed);
  std::vector<KindId> army;
  for (int picked = 0; picked < 3; ++picked) {
    const auto kind = kinds.begin() + random.below(static_cast<int>(kinds.size()));
    army.insert(army.end(), round_to_int(1.0 * price_of_each_kind / (*kind)->cost().total()), *kind);
    kinds.erase(kind);
  }
  for (int index = 0; index < std::ssize(army); ++index) {
    const Cell place{index / 8, index % 8};
    const double x = 18 - 2.0 * place.x;
    for (const int side : {0, 1})
      setup.things.push_back({army[index], side, {side == 0 ? x : width - x, 13.0 + 2 * place.y}});
  }
  return setup;
}

// Plays them out, the computer against a side that only attack-moves towards its nearest enemy. It gives the
// share of its army's price that the computer has left, less the other's.
inline double mirror_fight(int seed, Control control) {
  const int seat = seat_for(seed);
  Bout bout(mirrored_armies(seed, control));
  bout.minds[1 - seat] = [seat](const Sim& sim) -> std::vector<Command> {
    if (sim.state().tick % 24 != 0) return {};
    const ThingList idle = those_that(Situation(sim, 1 - seat).soldiers,
                                      [](const Thing& unit) { return unit.orders.empty() && unit.foe == 0; });
    const Thing* prey =
        idle.empty() ? nullptr : nearest_to(mean_place_of(idle), Situation(sim, seat).soldiers);
    if (!prey) return {};
    Command attack{.verb = Verb::attack, .place = prey->position};
    for (const Thing* unit : idle) attack.units.push_back(unit->id);
    return {attack};
  };
  const auto price_left = [&](int player) {
    double price = 0;
    for (const Thing& unit : bout.sim.things())
      price += unit.player == player ? unit.row().cost().total() : 0;
    return price;
  };
  const double whole = price_left(seat);
  bout.play_to(2 * minute);
  return (price_left(seat) - price_left(1 - seat)) / whole;
}

}  // namespace quarters::outpost::duels
