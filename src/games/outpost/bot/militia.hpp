#pragma once

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// Workers fight beside their base when its soldiers are too few, pull down what an enemy begins there, and go
// back to work afterwards.
void call_up_workers(Thought& thought);

}  // namespace quarters::outpost::opponent
