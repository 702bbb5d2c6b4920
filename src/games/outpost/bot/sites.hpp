#pragma once

#include <optional>

#include "core/random.hpp"
#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// By its `usual` siting a base goes to the best free field, a refinery on a geyser at a base, a turret by the
// miners, and the rest `in_town`, round home with lanes between. The `front` is where the soldiers wait.
enum class Siting { usual, in_town, front };

// Where to put a building, by what the bot knows.
std::optional<Vec2> choose_site(const Thought& thought, const Kind& kind, Siting siting, const Shunned& tried,
                                Random& random);

inline bool wants_a_field(const Kind& kind) { return kind.needs_field || kind.needs_power; }
// These two give null if there is none.
const Thing* unpowered_building(const Thought& thought);
// A field that is being mined and has no such defence.
const Field* unguarded_field(const Thought& thought, const Kind& defence);

// Whether there is enough there to pay for a base, a way to it, and no enemy known to be near.
bool is_worth_settling(const Thought& thought, const Field& field);

}  // namespace quarters::outpost::opponent
