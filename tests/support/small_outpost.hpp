#pragma once

#include "core/format.hpp"

namespace quarters::test {

// A game of outpost that is quick to draw and to save. Its player wins if the other gives up.
inline std::string small_outpost(const std::string& name = "Small") {
  std::string rows = R"("................")";
  for (int row = 1; row < 12; ++row) rows += R"(, "................")";
  return format(R"({{"game": "outpost", "name": "{}", "terrain": [{}],
    "players": [{{"control": "human"}}, {{"control": "human"}}],
    "things": [{{"kind": "worker", "player": 0, "x": 2, "y": 2}}, {{"kind": "depot", "player": 0, "x": 2, "y": 6}},
               {{"kind": "depot", "player": 1, "x": 14, "y": 10}}]}})",
                name, rows);
}

}  // namespace quarters::test
