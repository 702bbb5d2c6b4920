#pragma once

#include "shell/together/stay.hpp"

namespace quarters::shell {

// What lies over a room's game: the latest chat, a race's standings, and a banner unless that is empty.
void show_overlays(ui::Surface& surface, const ui::Texts& texts, Stay& stay, const std::string& banner,
                   const Rect& screen, gfx::Canvas& canvas);

// Everyone's result in a race, and their points in all the room's games.
Leaderboard race_table(const ui::Texts& texts, Stay& stay);

}  // namespace quarters::shell
