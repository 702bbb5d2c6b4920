#pragma once

#include <vector>

#include "games/outpost/bot/situation.hpp"

namespace quarters::outpost::opponent {

using KindList = std::vector<const Kind*>;

// What a player could ever make, starting from what it has, and the way to each.
class Repertoire {
 public:
  explicit Repertoire(const Situation& situation);

  // Workers are left out of the units.
  KindList units;
  KindList buildings;
  // Each is null if there is none.
  const Kind* worker = nullptr;
  const Kind* base = nullptr;
  const Kind* supply = nullptr;
  const Kind* refinery = nullptr;
  // The cheapest building that spreads a field.
  const Kind* source = nullptr;
  const Kind* shelter = nullptr;
  const Kind* turret = nullptr;
  // A building that heals.
  const Kind* haven = nullptr;
  const Kind* transport = nullptr;
  // A flyer that fires on the ground.
  const Kind* bomber = nullptr;
  // A unit that detects, or failing that a building that reveals a place from afar.
  const Kind* detector = nullptr;
  // Whether any of its units needs a gap of two tiles.
  bool has_wide_walkers = false;

  // What it would build to have that building: the same, or one that stands in for it. Null if it cannot.
  const Kind* stand_in_for(std::optional<KindId> building) const;
  // The first building that it has yet to begin on the way to the kind, or null.
  const Kind* next_step_to(const Kind& kind) const;

 private:
  void find_what_it_can_make();
  void choose_kinds();

  const Situation& situation_;
  KindList stand_ins_;
  KindList workers_;
};

bool hits(const Kind& kind, bool flyer);
inline bool is_fit_for_a_shelter(const Kind& kind) {
  return kind.infantry && !kind.flies && kind.weapon && kind.weapon->range >= 3 && kind.energy == 0;
}
// Whether it is ever unseen: always, when it is deployed, or by an ability.
bool can_cloak(const Kind& kind);
bool can_reveal(const Kind& kind);

}  // namespace quarters::outpost::opponent
