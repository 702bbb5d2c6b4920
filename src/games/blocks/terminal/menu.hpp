#pragma once

#include "cabinet/terminal_view.hpp"
#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks {

// Every mode under the rules and at the level now played, the presets, and then the other rules and levels.
TerminalChoice terminal_menu(const Setup& now, const ui::Texts& texts, host::Storage& storage);

}  // namespace quarters::blocks
