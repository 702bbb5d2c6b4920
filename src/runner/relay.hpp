#pragma once

#include <functional>
#include <string>

#include "core/fields.hpp"

// What a run needs to be played in a room.
namespace quarters {

// How a game is played together.
enum class Style {
  // Everyone runs the whole game, and a command acts at the tick that the room gives it.
  lockstep,
  // Each plays their own board at once and stamps their own commands. The whole game follows behind.
  streams,
  // Each has a run of their own, of the same setup.
  race,
};

inline Names names_of(Style /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"lockstep", "streams", "race"};
  return names;
}

// A command on its way between copies of the program. A room passes its text on unread.
struct Relayed {
  int tick = 0;
  int seat = 0;
  // As in a line of `drive`, without "player".
  std::string command;

  friend bool operator==(const Relayed&, const Relayed&) = default;
};

struct Relay {
  // Gets each command that is given here, with the run's tick, and tells whether it has taken it. The setup's
  // bots think alike in every copy, so their commands are not sent.
  std::function<bool(Relayed)> send;
  // Whether such a command also acts at once. If not, it acts when it comes back through `Run::expect`.
  bool acts_at_once = false;
  // Whether each seat sends the commands that the rules have it owe. If not, every copy gives them for all.
  bool sends_owed = false;
  std::function<void()> after_tick;
  // In a race, the number by which the room and programs know the run's one seat.
  int first_seat = 0;
};

}  // namespace quarters
