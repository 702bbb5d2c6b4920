#pragma once

#include <optional>
#include <vector>

#include "games/outpost/sim/kinds.hpp"

namespace quarters::outpost {

enum class Verb { move, patrol, attack, gather, repair, build, stop, hold, train, rally, cancel };
Names names_of(Verb tag);
constexpr bool is_for_building(Verb verb) {
  return verb == Verb::train || verb == Verb::rally || verb == Verb::cancel;
}

// Each verb uses some of the fields; docs/outpost.md says which.
struct Command {
  Verb verb = Verb::stop;
  std::vector<int> units;
  int building = 0;
  KindId kind{};
  // For `attack` and `rally` it takes the place of `place`.
  std::optional<int> target;
  Vec2 place;
  bool queue = false;

  void describe(Fields& fields);
};

}  // namespace quarters::outpost
