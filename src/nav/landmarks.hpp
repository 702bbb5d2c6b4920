#pragma once

#include <memory>

#include "nav/corner_graph.hpp"

namespace quarters::nav {

// Each corner's distances from a few far-flung corners, the landmarks. No way between two places is shorter
// than the difference of their distances from a landmark. They are taken on the bare terrain, and stay true
// as bounds because buildings only add obstacles.
class Landmarks {
 public:
  // It fills a cache line, and compilers make vector code of its loops.
  struct alignas(64) Block {
    std::array<std::int32_t, 16> costs;
  };

  // A goal is reached from one of the corners that it is linked to. For each landmark, these are the least of
  // their distances plus the link's cost, and the greatest less that cost.
  struct Bracket {
    Block outwards;
    Block inwards;
  };
  using Target = std::vector<Bracket>;

  // The graph must not have been changed yet.
  explicit Landmarks(const CornerGraph& graph);

  // For a corner that a building has made.
  void measure(const CornerGraph& graph, int corner);
  void aim(std::span<const CornerGraph::Link> links_of_goal, Target& target) const;

  // No way from the corner to the goal costs less.
  int bound(int corner, const Target& target) const {
    std::int32_t most = 0;
    const Block* own = blocks_of(corner);
    for (std::size_t block = 0; block < blocks_; ++block) {
      const auto& here = own[block].costs;
      const Bracket& there = target[block];
#pragma GCC unroll 4
      for (std::size_t index = 0; index < here.size(); ++index) {
        most = std::max(most, std::max(there.outwards.costs[index] - here[index],
                                       here[index] - there.inwards.costs[index]));
      }
    }
    return most;
  }

  // The table is larger than the caches, so it pays to ask for several corners before reading any.
  void fetch(int corner) const {
    for (std::size_t block = 0; block < blocks_; ++block) __builtin_prefetch(blocks_of(corner) + block);
  }

 private:
  const Block* blocks_of(int corner) const {
    return corner < terrain_corners_ ? table_->data() + corner * blocks_
                                     : added_.data() + (corner - terrain_corners_) * blocks_;
  }

  std::size_t blocks_;
  int terrain_corners_;
  // `blocks_` of them for each corner: the terrain's, which copies share, and those that buildings have made.
  std::shared_ptr<const std::vector<Block>> table_;
  std::vector<Block> added_;
  std::vector<Linked> room_;
};

}  // namespace quarters::nav
