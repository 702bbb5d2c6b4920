#pragma once

#include <optional>

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

struct Threat {
  Vec2 place;
  double strength = 0;
  bool is_to_an_ally = false;
};

// The strongest group of enemies at its own buildings, or failing that at an ally's.
std::optional<Threat> find_threat(const Thought& thought);

// Sends enough of the guards to meet the threat, and the rest to the muster.
void post_guards(Thought& thought, ThingList guards, const std::optional<Threat>& threat);

// Workers fight beside their base when its soldiers are too few, and go back to work afterwards.
void call_up_workers(Thought& thought);

}  // namespace quarters::outpost::opponent
