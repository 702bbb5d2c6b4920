#pragma once

#include "rooms/guest/online_game.hpp"

namespace quarters::shell {

struct RoomStanding {
  int seat = 0;
  Result result;
  // From 1. Those who did equally well share one.
  int place = 1;
  // How many did worse.
  int beaten = 0;
};

// The people of a room's game as they stand, the best first.
std::vector<RoomStanding> standings_in(rooms::OnlineGame& game);

}  // namespace quarters::shell
