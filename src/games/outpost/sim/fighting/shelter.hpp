#pragma once

#include "games/outpost/sim/world.hpp"

// Infantry in bunkers, and units in transports. A passenger has no orders, and its position is the centre of
// its shelter. Only those in a building fire.
namespace quarters::outpost {

inline bool holds_passengers(const Kind& kind) { return kind.shelters > 0 || kind.carries > 0; }
inline bool can_ride(const Kind& unit) { return unit.is_unit() && !unit.flies && unit.carries == 0; }
inline bool can_board(const Kind& unit, const Kind& shelter) {
  return can_ride(unit) && (shelter.shelters > 0 ? unit.infantry : unit.bulk() <= shelter.carries);
}
// In seats for a building, and in bulk for a transport.
int room_left_in(const World& world, const Thing& shelter);
inline bool has_room_for(const World& world, const Thing& shelter, const Kind& unit) {
  return room_left_in(world, shelter) >= (shelter.row().is_unit() ? unit.bulk() : 1);
}

// A tick of an `enter` order. An idle transport comes to meet the unit.
void take_shelter(World& world, Thing& unit);
// Lets out one passenger, or all that there is room for.
Refusal unload(World& world, Thing& shelter, std::optional<int> passenger);
// A tick of a `drop` order.
void drop_passengers(World& world, Thing& transport);
// Call this when a transport has moved.
void bring_passengers_along(World& world, const Thing& transport);
// Passengers whose shelter has fallen are left unhurt on its ground. With no ground they are lost.
// Returns whether any were.
bool release_the_unsheltered(World& world);

}  // namespace quarters::outpost
