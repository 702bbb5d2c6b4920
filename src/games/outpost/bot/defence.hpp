#pragma once

#include <optional>

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

struct Threat {
  Vec2 place;
  double strength = 0;
  bool is_to_an_ally = false;
  bool is_in_the_air = false;
  bool is_on_the_ground = true;
  Force force;
  // The longest of its ranges.
  double range = 0;
  // None of it can come after the guards.
  bool is_dug_in = false;
  // The thing at `place`, if any.
  const Thing* leader = nullptr;

  bool can_be_hit_by(const Thing& unit) const {
    return (is_in_the_air && hits(unit.row(), true)) || (is_on_the_ground && hits(unit.row(), false));
  }
};

// The groups of enemies at its own buildings, the strongest first; or failing those one that is cloaked, or
// one at an ally's.
std::vector<Threat> find_threats(const Thought& thought);

// Sends enough of the guards to meet each threat that they are a match for, keeps them clear of one that they
// are not, and sends the rest to the muster.
void post_guards(Thought& thought, ThingList guards, const std::vector<Threat>& threats);

}  // namespace quarters::outpost::opponent
