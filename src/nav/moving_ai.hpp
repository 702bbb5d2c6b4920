#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nav/grid.hpp"

// The .map and .scen files of the Moving AI benchmarks. A bad one throws an InputError that names `source`,
// the line and the cause.
namespace quarters::nav {

struct MapFile {
  // The rows are of equal length, in the letters . G S @ O T W.
  std::vector<std::string> rows;

  Grid walkable() const;
};

struct Query {
  Cell start;
  Cell goal;
  // The published length of the shortest eight-way path.
  double length = 0;
};

MapFile read_map(std::string_view text, std::string_view source);
std::vector<Query> read_scenario(std::string_view text, std::string_view source, const Grid& map);

}  // namespace quarters::nav
