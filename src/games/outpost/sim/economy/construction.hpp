#pragma once

#include "games/outpost/sim/fog/knowledge.hpp"

namespace quarters::outpost {

// Moves every unit off the site at once. Returns false if one finds no room.
bool clear_site(World& world, const Rect& site);
// The geyser at the place, if the kind stands on one and nothing does yet.
const Thing* free_base_for(const World& world, const Kind& kind, Vec2 place);
// Joins a new building to what it stands on, if its kind stands on something.
void cover_base(World& world, Thing& building);
// The tiles that a building takes when it is ordered at the place, by what is known of the geysers.
Rect site_for(const Knowledge& known, const Kind& kind, Vec2 centre);

bool can_be_repaired_by(int player, const Thing& thing);

// Whether the player may put a building of the kind there now, as far as is known. Its own units do not
// count: they step off.
Refusal check_site(const World& world, const Knowledge& known, int player, const Kind& kind, Vec2 centre);

// A tick of a `build` or `repair` order. Repairing an unfinished building goes on with building it.
void build_or_repair(World& world, Thing& worker);
// A tick of an unfinished building that needs no worker.
void grow(World& world, Thing& building);
// Its cost comes back, and so does the worker that it grew out of.
void give_up_building(World& world, Thing& building);

}  // namespace quarters::outpost
