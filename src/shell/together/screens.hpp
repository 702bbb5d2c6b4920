#pragma once

#include "rooms/guest/guest.hpp"
#include "shell/app.hpp"
#include "shell/together/transport.hpp"

// The screens by which people play together.
namespace quarters::shell {

class Stay;

// Asks for a name, and makes a room for that game or joins one. The room begins with the setup, if one is
// given.
std::unique_ptr<Screen> entrance_screen(App& app, const Cabinet& game, std::string setup = "");

// Asks that server for its listed rooms, and offers them.
std::unique_ptr<Screen> listed_screen(App& app, const rooms::RoomLink& server);

// The lobby of a room that is there already. Without a name or a token, those that are remembered are used.
std::unique_ptr<Screen> lobby_at(App& app, rooms::Guest::Options options, Transport transport = {});
// The lobby of a new room on that server, which begins with that setup.
std::unique_ptr<Screen> new_lobby(App& app, const rooms::RoomLink& server, std::string setup,
                                  Transport transport = {});

// The room's latest game. `leave` closes it with its lobby.
std::unique_ptr<Screen> online_screen(App& app, std::shared_ptr<Stay> stay, std::function<void()> leave);

}  // namespace quarters::shell
