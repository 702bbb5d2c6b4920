#pragma once

#include <memory>

#include "nav/corners.hpp"

namespace quarters::nav {

// The corners of a changing grid and the links between them: a subgoal graph.
//
// The terrain's corners keep their numbers even while a building hides them. The numbers of other corners
// depend on the order of changes, so no result may depend on them.
class CornerGraph {
 public:
  struct Link {
    int to;
    unsigned cost : 28;
    unsigned heading : 4;
  };

  // The struct fills one cache line.
  struct alignas(64) Node {
    // In order of heading, with where each heading starts.
    std::vector<Link> links;
    std::array<std::uint16_t, heading_count + 1> starts{};
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::uint8_t tips = 0;
    // The octants whose links a repair has yet to renew.
    std::uint8_t stale = 0;

    Cell tile() const { return {x, y}; }
  };

  explicit CornerGraph(const Grid& terrain);

  const Corners& terrain() const { return terrain_; }
  const Corners& corners() const { return corners_; }
  int size() const { return static_cast<int>(nodes_.size()); }
  const Node& operator[](int corner) const { return nodes_[corner]; }
  // The tile must be a corner now, or one of the terrain.
  int number_of(Cell tile) const {
    const int index = index_of(tile);
    return (*numbers_[index / page_size])[index % page_size];
  }
  Link link(Cell from, const Linked& to) const {
    return {number_of(to.tile), static_cast<unsigned>(open_ground_cost(from, to.tile)),
            static_cast<unsigned>(to.heading)};
  }

  // Follows changes to the grid inside an area. Returns the corners that got a new number.
  std::vector<int> repair(const Grid& grid, const Rect& area);

 private:
  static constexpr int unnumbered = -1;

  // Square by square, so that what is near on the map is near in memory.
  static constexpr int square = 32;
  static constexpr int page_size = square * square;
  using Page = std::array<int, page_size>;
  int index_of(Cell tile) const {
    const unsigned x = tile.x;
    const unsigned y = tile.y;
    return ((y / square * squares_across_ + x / square) * square + y % square) * square + x % square;
  }

  void set_number(Cell tile, int corner);
  int add(Cell tile);
  void mark_stale(int corner, unsigned octants);
  void mark_links_into(const Rect& area);
  void renew_stale_links();

  Corners terrain_;
  Corners corners_;
  int squares_across_;
  // A page for each square. Copies share it until one of them changes it.
  std::vector<std::shared_ptr<Page>> numbers_;
  std::vector<Node> nodes_;
  std::vector<int> spare_numbers_;
  std::vector<int> stale_;
  std::vector<Linked> room_;
};

}  // namespace quarters::nav
