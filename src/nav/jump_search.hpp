#pragma once

#include <cstdint>
#include <vector>

#include "nav/grid.hpp"

namespace quarters::nav {

// Jump point search: A* that stops only where a shortest path may have to turn round a corner.
// It keeps its memory between searches to save clearing it, and nothing else.
class JumpSearch {
 public:
  // The ends and turns of a shortest eight-way path between open tiles, or nothing if there is none.
  std::vector<Cell> find(const Grid& grid, Cell start, Cell goal);

 private:
  struct Node {
    std::int64_t cost = 0;
    int parent = 0;
    std::uint32_t search = 0;
  };

  struct Candidate {
    std::int64_t estimate;
    std::int64_t cost;
    int node;

    // A total order, so that every standard library's heap gives the same path.
    bool operator<(const Candidate& other) const {
      if (estimate != other.estimate) return estimate > other.estimate;
      return cost != other.cost ? cost < other.cost : node > other.node;
    }
  };

  int node_at(Cell tile) const { return tile.y * grid_->width() + tile.x; }
  Cell tile_of(int node) const { return {node % grid_->width(), node / grid_->width()}; }

  void expand();
  void jump_straight(Cell from, Cell step);
  void jump_diagonally(Cell step);
  void reach(Cell tile);
  std::vector<Cell> turns_to_goal() const;

  const Grid* grid_ = nullptr;
  Cell goal_;
  // The tile being expanded.
  Cell origin_;
  std::uint32_t search_ = 0;
  std::vector<Node> nodes_;
  std::vector<Candidate> frontier_;
};

}  // namespace quarters::nav
