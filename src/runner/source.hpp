#pragma once

namespace quarters {

// Where a seat's commands come from.
enum class Source {
  // Someone at this program, through a view.
  person,
  // The built-in computer player.
  bot,
  // Another program on this machine, as through `drive`.
  program,
  // A replay that is only watched. Nothing is added to it.
  record,
  // Another copy of Quarters, in a room.
  connection,
};

}  // namespace quarters
