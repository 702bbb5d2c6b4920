#pragma once

#include <memory>

#include "nav/corner_graph.hpp"
#include "nav/regions.hpp"

namespace quarters::nav {

// Each corner's distances from a few far-flung corners, the landmarks. No way between two places is shorter
// than the difference of their distances from a landmark. They are taken on the bare terrain, and stay true
// as bounds because buildings only add obstacles.
class Landmarks {
 public:
  static constexpr std::size_t in_a_block = 16;

  // It fills a cache line, and compilers make vector code of its loops.
  struct alignas(64) Block {
    std::array<std::int32_t, in_a_block> costs;
  };

  // A goal is reached from one of the corners that it is linked to. For each landmark, these are the least of
  // their distances plus the link's cost, and the greatest less that cost.
  struct Bracket {
    Block outwards;
    Block inwards;
  };
  using Target = std::vector<Bracket>;

  // The graph must not have been changed yet.
  Landmarks(const CornerGraph& graph, const Regions& regions);

  // Leaves none, for a graph whose terrain has changed.
  void clear(const CornerGraph& graph);
  // Gives each corner its distance from a landmark. After `clear` there is room for one block of them.
  void put(std::size_t column, std::span<const std::int32_t> distances);

  // For a corner that a building has made.
  void measure(const CornerGraph& graph, int corner);
  void aim(std::span<const Link> links_of_goal, Target& target) const;

  // Whether the landmark that best bounds the way between two places is on the goal's side.
  static bool lies_beyond(const Target& goal, const Target& start);

  // No way from the corner to the goal costs less.
  int bound(int corner, const Target& target) const {
    if (blocks_ == 0) return 0;
    const Block* own = blocks_of(corner);
    const std::size_t last = blocks_ - 1;
    const auto by = [&](std::size_t block, std::size_t index) {
      const std::int32_t here = own[block].costs[index];
      return std::max(target[block].outwards.costs[index] - here, here - target[block].inwards.costs[index]);
    };
    std::int32_t most = 0;
    for (std::size_t index = 0; index < in_a_block; ++index)
      most = std::max(most, std::max(by(0, index), by(last, index)));
    return most;
  }

  // The table is larger than the caches, so it pays to ask for several corners before reading any.
  [[gnu::always_inline]] void fetch(int corner) const {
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
  std::shared_ptr<std::vector<Block>> table_;
  std::vector<Block> added_;
  std::vector<Linked> room_;
};

}  // namespace quarters::nav
