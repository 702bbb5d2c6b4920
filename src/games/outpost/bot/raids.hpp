#pragma once

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// The least defended of the enemy's bases, if it is weaker than `strength`. One where the main attack is
// bound for is taken last.
const Thing* base_to_raid(const Thought& thought, Vec2 from, double strength, std::optional<Vec2> main_goal);

// Where the base's miners are, or are likely to be.
Vec2 miners_of(const Situation& situation, const Thing& base);

// The fastest of the soldiers, of at least `least_speed`, until they cost `price`; none if they come to under
// half of it.
ThingList pick_raiders(ThingList soldiers, double least_speed, double price);

// The part of a wave that can be spared to attack a second base; often none.
ThingList second_front(const Thought& thought, const ThingList& wave);

}  // namespace quarters::outpost::opponent
