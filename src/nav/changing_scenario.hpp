#pragma once

#include <functional>

#include "nav/changing_map.hpp"
#include "nav/moving_ai.hpp"

// The .scen and .patch files of the Grid-based Path Planning Competition's dynamic track. A bad one throws an
// InputError that names the file, the line and the cause.
namespace quarters::nav {

struct ChangingScenario {
  struct Change {
    std::size_t patch;
    Cell top_left;
  };

  // Some changes, and the queries that follow them. A query's length is -1 if there is no way.
  struct Round {
    std::vector<Change> changes;
    std::vector<Query> queries;
  };

  int width = 0;
  int height = 0;
  std::vector<Patch> patches;
  std::vector<Round> rounds;

  // Makes the round's changes, and prepares for its queries.
  void change(ChangingMap& map, const Round& round) const;
};

std::vector<Patch> read_patches(std::string_view text, std::string_view source);

// `patches_in` gets the name of the file that the scenario asks for.
ChangingScenario read_changing_scenario(
    std::string_view text, std::string_view source,
    const std::function<std::vector<Patch>(const std::string& name)>& patches_in);

}  // namespace quarters::nav
