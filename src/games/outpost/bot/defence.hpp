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

  bool can_be_hit_by(const Thing& unit) const {
    return (is_in_the_air && hits(unit.row(), true)) || (is_on_the_ground && hits(unit.row(), false));
  }
};

// The strongest group of enemies at its own buildings, or failing that one that is cloaked, or one at an
// ally's.
std::optional<Threat> find_threat(const Thought& thought);

// Sends enough of the guards to meet the threat, and the rest to the muster.
void post_guards(Thought& thought, ThingList guards, const std::optional<Threat>& threat);

// Workers fight beside their base when its soldiers are too few, and go back to work afterwards.
void call_up_workers(Thought& thought);

}  // namespace quarters::outpost::opponent
