#include "games/outpost/bot/morale.hpp"

namespace quarters::outpost::opponent {

bool Morale::is_hopeless(const Thought& thought) const {
  const Situation& situation = thought.situation;
  if (situation.purse.units_lost + situation.purse.buildings_lost == 0) return false;
  double ours = 0;
  for (const ThingList* things : {&situation.soldiers, &situation.workers, &situation.buildings,
                                  &situation.allied_soldiers, &situation.allied_buildings})
    ours += strength_of(*things);
  const double theirs = thought.intel.strongest_army();
  const auto is_a_base = [](const Thing* building) { return building->row().takes_deliveries; };
  const bool has_an_ally =
      std::any_of(situation.allied_buildings.begin(), situation.allied_buildings.end(), is_a_base);
  const bool is_overrun = situation.purse.buildings_lost > 0 && !thought.intruders.empty();
  const bool is_crippled = 2 * std::ssize(situation.workers) < most_workers_;
  if (is_overrun && theirs > (is_crippled && !has_an_ally ? 2.5 * ours + 15 : 4 * ours + 60)) return true;

  const Kind* missing = situation.bases.empty()     ? thought.repertoire.base
                        : situation.workers.empty() ? thought.repertoire.worker
                                                    : nullptr;
  const bool is_ruined =
      (situation.bases.empty() && situation.workers.empty()) ||
      (missing && situation.planned(*missing) == 0 && situation.purse.minerals < missing->minerals);
  constexpr double a_handful = 20;
  return is_ruined && most_workers_ > 0 && !has_an_ally &&
         strength_of(situation.soldiers) < std::max(a_handful, theirs / 2);
}

bool Morale::is_broken(const Thought& thought) {
  const int now = thought.situation.tick;
  most_workers_ = std::max(most_workers_, static_cast<int>(thought.situation.workers.size()));
  hopeless_since_ = is_hopeless(thought) ? std::optional(hopeless_since_.value_or(now)) : std::nullopt;
  return now - hopeless_since_.value_or(now) >= ticks_in(8);
}

void Morale::describe(Fields& fields) {
  fields.sparse("most_workers", most_workers_, between(0, most_things));
  fields.sparse("hopeless_since", hopeless_since_, any_tick);
}

bool may_resign(const Setup& setup, int player) {
  const std::vector<int> teams = teams_of(setup.players);
  for (std::size_t seat = 0; seat < teams.size(); ++seat) {
    if (teams[seat] == teams[player] && setup.players[seat].control == Control::human) return false;
  }
  return !setup.mission;
}

}  // namespace quarters::outpost::opponent
