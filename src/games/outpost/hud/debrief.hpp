#pragma once

#include "games/outpost/control/viewpoint.hpp"
#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost {

// What the results are turned to.
struct DebriefPage {
  enum class Tab { graphs, habits, build_order };

  Tab tab = Tab::graphs;
  // How often each column of the build order has been stepped on to the next player.
  std::array<int, 2> steps{};
  int page = 0;
};

// Every player's graphs, habits and build order, under three tabs. Its buttons change `page`, and it draws
// from the setup and the sim.
ui::Widget debrief(DebriefPage& page, const Setup& setup, const Viewpoint& viewpoint, const ui::Texts& texts);

}  // namespace quarters::outpost
