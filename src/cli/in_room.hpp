#pragma once

#include "cli/commands.hpp"
#include "rooms/protocol/room_link.hpp"
#include "runner/open.hpp"

// The subcommands that talk to a server's rooms.
namespace quarters::cli {

// Makes a room that starts when every seat is taken, and prints its links.
int make_room(const Opened& game, const Arguments& arguments);
int drive_in_room(const rooms::RoomLink& link, const Arguments& arguments);
int bot_in_room(const rooms::RoomLink& link, const Arguments& arguments);

}  // namespace quarters::cli
