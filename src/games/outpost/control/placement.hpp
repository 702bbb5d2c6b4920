#pragma once

#include "games/outpost/control/viewpoint.hpp"
#include "ui/texts.hpp"

namespace quarters::outpost {

// What a player can tell of a place for a building. It gives away nothing that lies unexplored.
struct Placement {
  Rect site;
  // The tiles that are at fault.
  std::vector<Cell> blocked;
  // Why it cannot go there, naming what is in the way. Empty if it can.
  std::string objection;
};

// A site that a worker is on its way to, or is sent to by a `delayed` command, is taken, unless that worker
// is `replanning`.
Placement placement_at(const Viewpoint& viewpoint, const ui::Texts& texts, KindId kind, Vec2 place,
                       int replanning = 0, std::span<const Command> delayed = {});

}  // namespace quarters::outpost
