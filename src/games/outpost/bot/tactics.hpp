#pragma once

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

enum class Posture { waiting, advancing, fleeing };

// Deploys those that can when there is something to fire on or a muster to guard, and packs them up when they
// are wanted elsewhere.
void work_deployers(Thought& thought, const ThingList& units, Posture posture);

// The fighters and healers attack towards the goal, and the rest keep among them. In `step`, so do flyers.
void lead_into_battle(Thought& thought, ThingList units, Vec2 goal, double near_enough, bool in_step);

// Units that summoning buildings make appear by the muster.
void set_rallies(Thought& thought);

// Takes the soldiers that go into shelters out of `guards`, and turns out those that the enemy has gone
// round.
void man_shelters(Thought& thought, ThingList& guards);
void empty_shelters(Thought& thought);

}  // namespace quarters::outpost::opponent
