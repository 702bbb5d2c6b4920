#pragma once

#include "rooms/protocol/messages.hpp"
#include "runner/open.hpp"

// Between a run and a room's plan of it.
namespace quarters::rooms {

Build build_of(std::span<const Starter> games);

// A plan of that game, for so many people unless its setup fixes them. An unfinished replay of a game in
// lockstep goes on from its end, and any other stands for its setup. Throws an InputError if it will not do.
Plan plan_of(std::span<const Starter> games, const Opened& game, int people);

// A setup, or a save at its end. It does not play the save through, but takes its last snapshot on trust.
std::unique_ptr<Run> open_at_end(std::span<const Starter> games, std::string_view text);
// The same for a plan, which may be anyone's. Throws an InputError if its game is not as it says.
std::unique_ptr<Run> open_plan(std::span<const Starter> games, const Plan& plan);

}  // namespace quarters::rooms
