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
  static constexpr int levels = 3;

  // `heights` are rows of digits, as large as the others, or none for flat land.
  explicit Terrain(std::vector<std::string> rows, std::vector<std::string> heights = {})
      : rows_(std::move(rows)), heights_(std::move(heights)) {}

  int width() const { return static_cast<int>(rows_.front().size()); }
  int height() const { return static_cast<int>(rows_.size()); }
  // Rock beyond the edge.
  Tile at(Cell cell) const;
  const std::vector<std::string>& rows() const { return rows_; }
  const std::vector<std::string>& heights() const { return heights_; }
  // 0 beyond the edge.
  int height_at(Cell cell) const {
    if (heights_.empty() || cell.x < 0 || cell.y < 0 || cell.x >= width() || cell.y >= height()) return 0;
    return heights_[cell.y][cell.x] - '0';
  }
  nav::Grid walkable() const;

 private:
  std::vector<std::string> rows_;
  std::vector<std::string> heights_;
};

}  // namespace quarters::outpost
