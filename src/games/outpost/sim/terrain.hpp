#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nav/grid.hpp"

namespace quarters::outpost {

enum class Tile { ground, rock, trees, water };

// What a letter of a map stands for, if anything.
std::optional<Tile> tile_for(char letter);

// The land, which never changes: rows of equal length, of known letters.
class Terrain {
 public:
  explicit Terrain(std::vector<std::string> rows) : rows_(std::move(rows)) {}

  int width() const { return static_cast<int>(rows_.front().size()); }
  int height() const { return static_cast<int>(rows_.size()); }
  // Rock beyond the edge.
  Tile at(Cell cell) const;
  const std::vector<std::string>& rows() const { return rows_; }
  nav::Grid walkable() const;

 private:
  std::vector<std::string> rows_;
};

}  // namespace quarters::outpost
