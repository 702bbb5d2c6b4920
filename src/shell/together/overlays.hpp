#pragma once

#include "shell/together/stay.hpp"

namespace quarters::shell {

// How long a line of chat lies over the game.
inline constexpr double chat_seconds = 8;

// What lies over a room's game: the latest chat, a race's standings, and a banner unless that is empty.
void show_overlays(ui::Surface& surface, const ui::Texts& texts, Stay& stay, const std::string& banner,
                   const Rect& screen, gfx::Canvas& canvas);

// Adds one's place in a race, everyone's result, and their points in all the room's games.
void add_standings(Epilogue& epilogue, const ui::Texts& texts, const Stay& stay);

}  // namespace quarters::shell
