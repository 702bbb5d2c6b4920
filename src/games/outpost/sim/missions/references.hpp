#pragma once

#include "games/outpost/sim/missions/mission.hpp"

namespace quarters::outpost {

// For a mission that has just been read: rejects a name that is unknown or used twice, and fills in the
// figures of each place and box that names an area.
void link_references(Fields& fields, Mission& mission);

}  // namespace quarters::outpost
