#pragma once

#include <memory>

#include "boards/referee/trail.hpp"
#include "runner/run.hpp"

namespace quarters::boards {

// When in a tick the player's commands act. A person's and a driving program's come first, and those of the
// built-in bot last.
enum class Turn { before_computers, after_computers };

struct Rerun {
  std::unique_ptr<Run> run;
  // That of the player's seat.
  Result result;
  Fingerprints fingerprints;
};

// Plays a setup anew, with its own computers. Of the replay it takes only the commands of the player's seat.
Rerun rerun(std::string_view setup, std::string_view replay, int ticks, Turn turn);

}  // namespace quarters::boards
