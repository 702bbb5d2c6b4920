#pragma once

#include "games/outpost/sim/sim.hpp"
#include "ui/texts.hpp"

// The sim's kinds, orders and refusals in the player's language.
namespace quarters::outpost {

std::string name_of(const ui::Texts& texts, KindId kind);
std::string name_of(const ui::Texts& texts, Verb verb);
// `kind` is what was asked for.
std::string complaint(const ui::Texts& texts, Refusal refusal, KindId kind);
// A few words on what a thing is doing.
std::string doing(const ui::Texts& texts, const Sim& sim, const Thing& thing);

// Whether the first in a building's queue cannot start for want of supply.
bool waits_for_supply(const Sim& sim, const Thing& building);

}  // namespace quarters::outpost
