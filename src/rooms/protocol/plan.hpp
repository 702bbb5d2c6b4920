#pragma once

#include <vector>

#include "runner/relay.hpp"

namespace quarters::rooms {

// The game that a room plays, with all that the room must know of it without knowing its rules.
struct Plan {
  // A setup, or a save to go on from.
  std::string text;
  Style style = Style::race;
  // The seats that people take. A race has one for each run.
  std::vector<int> seats;
  int ticks_per_second = 60;
  int first_tick = 0;
  // Without a pace, a tick runs once every seat has settled it.
  bool is_paced = true;
  // How many seconds spectators are behind, so that they cannot tell what the fog hides.
  int watch_delay = 0;
  // The game's name, for the list of rooms.
  std::string game;

  // Whether the room gives each command its tick. Otherwise its sender does.
  bool is_stamped_by_room() const { return is_paced && style == Style::lockstep; }
  // The seat's place in `seats`.
  std::optional<std::size_t> index_of(int seat) const;
  void describe(Fields& fields);
};

}  // namespace quarters::rooms
