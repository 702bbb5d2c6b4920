#pragma once

#include "platform/terminal/terminal_screen.hpp"

namespace quarters::terminal {

// Whether standard input and output are both a terminal.
bool is_at_hand();

// Plays until the player quits, and gives the terminal back as it was. After Ctrl-C and its like, it keeps
// the run and then lets the signal end the program.
void run_terminal(TerminalScreen& game);

}  // namespace quarters::terminal
