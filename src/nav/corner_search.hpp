#pragma once

#include "nav/landmarks.hpp"

namespace quarters::nav {

// A* over the corner graph. It keeps its memory between searches to save allocating it, and nothing else.
class CornerSearch {
 public:
  explicit CornerSearch(const CornerGraph& graph);

  // The ends and turns of a shortest eight-way path between two tiles that are joined.
  std::vector<Cell> find(const CornerGraph& graph, const Landmarks& landmarks, Cell start, Cell goal);

 private:
  static constexpr int from_start = -1;
  static constexpr std::int64_t unreached = INT64_MAX;

  struct Visit {
    std::int64_t cost = unreached;
    int parent = from_start;
    std::uint8_t heading = 0;
    bool is_expanded = false;
    bool is_linked_to_goal = false;
  };

  struct Candidate {
    // The least cost of a path through it, and in the low bits how much of that is still to go.
    std::uint64_t rank;
    int tile_index;
    int corner;

    // A total order, so that every standard library's heap gives the same path.
    bool operator<(const Candidate& other) const {
      return rank != other.rank ? rank > other.rank : tile_index > other.tile_index;
    }
  };

  std::span<CornerGraph::Link> links_of(Cell tile);
  // The last corner on the way.
  int search(Cell start);
  void expand(int corner);
  void relax(int parent, std::int64_t parent_cost, std::span<CornerGraph::Link> links);
  Candidate take_best(std::size_t first_child, std::uint64_t parent_rank);

  const CornerGraph* graph_ = nullptr;
  const Landmarks* landmarks_ = nullptr;
  Cell goal_;
  Landmarks::Target target_;
  std::vector<Visit> visits_;
  std::vector<int> touched_;
  // A heap up to `heaped_`. The rest join it only when the search has to look there.
  std::vector<Candidate> frontier_;
  std::size_t heaped_ = 0;
  std::vector<Linked> room_;
  std::vector<CornerGraph::Link> links_;
};

}  // namespace quarters::nav
