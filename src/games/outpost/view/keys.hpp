#pragma once

#include "cabinet/cabinet.hpp"

// What the shell lists of the controls, and what it lets the player rebind.
namespace quarters::outpost {

std::vector<quarters::Control> controls_by_mouse();
std::vector<quarters::Control> controls_by_touch();
std::vector<quarters::Control> controls_of_audience();

std::vector<Binding> key_bindings();

}  // namespace quarters::outpost
