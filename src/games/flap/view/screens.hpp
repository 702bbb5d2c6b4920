#pragma once

#include "cabinet/screen.hpp"
#include "games/flap/sim/rules.hpp"

namespace quarters::flap {

// Chooses the rules, the number of birds and practice.
std::unique_ptr<Screen> modes_screen(AppServices& services);
// Shows the birds and what earns them, and chooses among those earned.
std::unique_ptr<Screen> aviary_screen(AppServices& services);

// "Modern", or "Classic 120".
std::string rules_text(const Setup& setup, const ui::Texts& texts);

}  // namespace quarters::flap
