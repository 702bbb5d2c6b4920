#pragma once

#include <vector>

#include "games/outpost/bot/situation.hpp"

namespace quarters::outpost::opponent {

inline constexpr int most_commands_a_minute = 300;

// Holds a bot to what a quick person could do. Every command passes through it.
class Pace {
 public:
  // How many more it may give now.
  int spare(int tick) const;
  // Drops the last of the commands if they are too many, and counts the rest.
  void admit(std::vector<Command>& commands, int tick);
  void describe(Fields& fields);

 private:
  // The ticks of the commands of the last minute.
  std::vector<int> given_;
};

}  // namespace quarters::outpost::opponent
