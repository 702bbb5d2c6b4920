#pragma once

#include "cabinet/cabinet.hpp"

// What the shell lists of the controls, and what it lets the player rebind.
namespace quarters::outpost {

// While it is held, it does what Shift does with the pointer and the card.
inline constexpr ui::Key queue_key = ui::Key::z;
inline constexpr ui::Key ping_key = ui::Key::f7;
inline constexpr ui::Key guide_key = ui::Key::slash;

std::vector<quarters::Control> controls_by_mouse();
std::vector<quarters::Control> controls_by_touch();
std::vector<quarters::Control> controls_of_audience(bool by_touch);

std::vector<Binding> key_bindings();

}  // namespace quarters::outpost
