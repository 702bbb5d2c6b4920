#pragma once

#include "nav/frontier.hpp"
#include "nav/landmarks.hpp"

namespace quarters::nav {

// A* over the corner graph. It keeps its memory between searches to save allocating it, and nothing else.
class CornerSearch {
 public:
  explicit CornerSearch(const CornerGraph& graph);

  // The ends and turns of a shortest eight-way path between two tiles that are joined.
  std::vector<Cell> find(const CornerGraph& graph, const Landmarks& landmarks, Cell start, Cell goal);
  // A search towards a landmark strays less than one away from it. Ties then fall otherwise.
  void allow_searching_backwards() { may_go_backwards_ = true; }

 private:
  static constexpr int from_start = -1;
  // The cost of the best way so far, above its heading and these flags.
  using Visit = std::uint64_t;
  static constexpr Visit linked_to_goal = 1;
  static constexpr Visit expanded = 2;
  static constexpr int heading_shift = 2;
  static constexpr int cost_shift = 6;
  static constexpr Visit unreached = ~Visit{0} << cost_shift;

  // The last corner on the way.
  int search(std::span<Link> first_links);
  std::span<Link> shorter_links_from(int corner);
  void relax(int parent, std::uint64_t parent_cost, std::span<Link> links);

  const CornerGraph* graph_ = nullptr;
  const Landmarks* landmarks_ = nullptr;
  Cell goal_;
  bool may_go_backwards_ = false;
  Landmarks::Target target_;
  Landmarks::Target other_target_;
  std::vector<Visit> visits_;
  std::vector<int> parents_;
  // Corners whose visits must be wiped.
  std::vector<int> touched_;
  std::size_t touched_count_ = 0;
  Frontier frontier_;
  std::vector<Cell> stops_;
  std::vector<Linked> room_;
  // Room for those of both ends.
  std::vector<Link> links_;
};

}  // namespace quarters::nav
