#pragma once

#include "core/game.hpp"

namespace quarters::blocks {

enum class Rules { classic };
Names names_of(Rules tag);

enum class Mode { endless };
Names names_of(Mode tag);

struct Setup : SetupBase {
  Rules rules = Rules::classic;
  Mode mode = Mode::endless;
  int level = 1;
  // Pieces dealt first, in capitals.
  std::string queue;
  // Rows that rest on the floor, top one first, in capitals.
  std::vector<std::string> board;

  void describe(Fields& fields);
  std::string contest() const;
};

}  // namespace quarters::blocks
