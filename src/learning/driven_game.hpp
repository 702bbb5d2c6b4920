#pragma once

#include "learning/workers.hpp"
#include "runner/drive.hpp"

namespace quarters::learning {

void advance_until(Run& run, int tick, const Poll& poll);

// A game as `drive` plays it, for a caller in the same process.
class DrivenGame {
 public:
  struct Choices {
    std::optional<std::int64_t> seed;
    std::optional<int> player;
    bool placements = false;
    // The text is a replay that this build has just written, so its snapshots are true.
    bool is_own_replay = false;
  };

  // A replay goes on from its end.
  DrivenGame(std::string_view text, std::string_view source, const Choices& choices, const Poll& poll);

  // Takes a line of `drive` with commands and ticks.
  void step(std::string_view line, const Poll& poll);
  std::string view(bool is_first) const;
  std::string link() const;
  const Run& run() const { return drive_.run(); }

 private:
  Choices choices_;
  Drive drive_;
};

}  // namespace quarters::learning
