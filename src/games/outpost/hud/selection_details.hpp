#pragma once

#include "games/outpost/hud/controls.hpp"
#include "games/outpost/hud/layout.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost {

// What is selected: one thing with its queue or passengers, a few things, or a count of each kind.
ui::Widget selection_details(const Controls& controls, const Layout& layout, const Things& things);

}  // namespace quarters::outpost
