#pragma once

#include "games/outpost/hud/controls.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost {

// One thing's portrait, name, task and gauges. The portrait leads to the thing, and the rest to the guide.
ui::Widget summary_of(const Controls& controls, const Thing& thing);

}  // namespace quarters::outpost
