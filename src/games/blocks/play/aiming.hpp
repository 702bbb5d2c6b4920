#pragma once

#include "games/blocks/play/bindings.hpp"
#include "games/blocks/play/blocks_run.hpp"

// A person's choice of target. Each of these returns whether it gave a command.
namespace quarters::blocks {

// The first rival in play after a seat, going round. It is never `own`.
std::optional<int> rival_after(const Sim& sim, int seat, int own);

bool aim_at(BlocksRun& run, int seat, int rival);
// Goes round the aims by which the rules pick the target.
bool take_next_aim(BlocksRun& run, int seat);
bool obey(BlocksRun& run, const AimAction& action);

}  // namespace quarters::blocks
