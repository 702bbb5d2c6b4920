#pragma once

#include "cabinet/cabinet.hpp"
#include "cli/commands.hpp"
#include "rooms/protocol/room_link.hpp"

namespace quarters::cli {

// By --terminal, or because there is no display and the game can do without one.
bool plays_in_terminal(const Cabinet& game, const Arguments& arguments);

int play_in_terminal(const Cabinet& game, const host::File& file, const Arguments& arguments,
                     const std::function<void(Run&)>& before_play);

int join_in_terminal(const rooms::RoomLink& link, const Arguments& arguments);

}  // namespace quarters::cli
