#pragma once

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

enum class Posture { waiting, advancing, fleeing };

// Deploys the tanks among the units when there is something to shell or a muster to guard, and packs them up
// when they are wanted elsewhere.
void work_tanks(Thought& thought, const ThingList& units, Posture posture);

// Takes the riflemen that go into shelters out of `guards`, and turns out those that the enemy has gone
// round.
void man_shelters(Thought& thought, ThingList& guards);
void empty_shelters(Thought& thought);

}  // namespace quarters::outpost::opponent
