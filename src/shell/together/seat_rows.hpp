#pragma once

#include "shell/together/next_game.hpp"

namespace quarters::shell {

// A row for each seat of the next game and for each member without one, with what this person may change.
ui::Widget seat_rows(App& app, Stay& stay, NextGame& next, double width);

}  // namespace quarters::shell
