#pragma once

#include "cabinet/cabinet.hpp"
#include "shell/app.hpp"
#include "shell/display/offers.hpp"

// What a game's card offers besides "Play".
namespace quarters::shell {

// The game's own menu entries.
std::vector<Offer> entry_offers(App& app, const Cabinet& game);
// The shell's offers: the last save, playing together, the daily challenge and the replays.
std::vector<Offer> common_offers(App& app, const Cabinet& game, bool has_save);
// The boards and the gallery, as far as the game has them. Offer them only where there is a server.
std::vector<Offer> server_offers(App& app, const Cabinet& game);
bool has_save(App& app, const Cabinet& game);

// A panel with all the offers, for a card that has no room.
std::unique_ptr<Screen> ways_in_screen(App& app, const Cabinet& game);

}  // namespace quarters::shell
