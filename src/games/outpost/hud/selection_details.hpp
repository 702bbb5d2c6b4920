#pragma once

#include "games/outpost/hud/controls.hpp"
#include "games/outpost/hud/layout.hpp"
#include "games/outpost/hud/pager.hpp"

namespace quarters::outpost {

// What is selected: one thing with its queue or passengers, a few things, or a count of each kind. Where it
// is cramped, a queue or passengers take the place of the thing.
ui::Widget selection_details(const Controls& controls, const Layout& layout, const Things& things,
                             Pager& pager, bool is_cramped);

}  // namespace quarters::outpost
