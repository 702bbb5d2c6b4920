#pragma once

#include "games/outpost/sim/fog/knowledge.hpp"

namespace quarters::outpost {

struct Verdict {
  Refusal refusal = Refusal::none;
  // The id at fault.
  int thing = 0;

  bool refuses() const { return refusal != Refusal::none; }
};

// Whether the id is the player's own thing. One that is not known is refused like one that does not exist.
Refusal check_owner(const Knowledge& known, int player, int id);
// Each is left in once, so that the order of a command's ids makes no difference.
void sort_by_id(std::vector<Thing*>& things);

// Carries out all of a command, or refuses it and changes nothing.
void obey(World& world, int player, const Command& command);

// Whether units of the kind know such an order.
bool knows_how(const Kind& kind, Verb verb);
// The verb is `attack`, or one that `needs_target`.
Refusal check_target(const Thing& target, int player, Verb verb);

// Whether what comes of the command could depend on something that the player cannot see, now or later.
bool may_touch_fog(const World& world, int player, const Command& command);

}  // namespace quarters::outpost
