#pragma once

#include "boards/screens/access.hpp"

namespace quarters::shell {

class App;

// Gives the screens of boards and the gallery the player's settings, and their ways into a game.
std::unique_ptr<boards::Access> server_access(App& app, host::Http* http);

}  // namespace quarters::shell
