#pragma once

#include "games/blocks/play/coach.hpp"
#include "games/blocks/terminal/board.hpp"

// Drills in a terminal.
namespace quarters::blocks {

// Writes in the upper part of the well, between the new piece and the stack.
void write_advice(TextScreen& screen, const TextBoard& board, const Advice& advice);

// Each drill, with pieces that follow from the seed.
std::vector<TerminalChoice> drill_choices(Rules rules, std::int64_t seed, const ui::Texts& texts);

}  // namespace quarters::blocks
