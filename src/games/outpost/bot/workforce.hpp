#pragma once

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// How many workers its bases have work for, those going up included.
int jobs_for_workers(const Situation& situation);

// Shares the free workers out over the refineries and the fields, and takes them off one that is raided.
void put_workers_to_work(Thought& thought);

// Sends workers to finish what has lost its builder, and to repair buildings and machines at home.
void mend_things(Thought& thought);

}  // namespace quarters::outpost::opponent
