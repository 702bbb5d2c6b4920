#pragma once

#include "core/vectors.hpp"
#include "nav/corner_numbers.hpp"
#include "nav/corners.hpp"
#include "nav/onward.hpp"

namespace quarters::nav {

struct Link {
  int to;
  unsigned cost : 28;
  unsigned heading : 4;
};

// Some of a corner's links. They may wrap round the end of all its links.
struct Onward {
  const Link* links;
  std::uint16_t first;
  std::uint16_t end;
  std::uint16_t all;

  const Link* at(unsigned index) const { return links + std::min(index, index - all); }
  [[gnu::always_inline]] void fetch() const {
    __builtin_prefetch(at(first));
    __builtin_prefetch(at((first + end) / 2));
    __builtin_prefetch(at(std::max<int>(first, end - 1)));
  }
  template <class Visit>
  void each(Visit visit) const {
    for (unsigned index = first; index < end; ++index) visit(*at(index));
  }
};

// The corners of a changing grid and the links between them: a subgoal graph. Searches wait on memory most of
// their time, so what they read is small and kept apart from the rest.
//
// The terrain's corners keep their numbers even while a building hides them. The numbers of other corners
// depend on the order of changes, so no result may depend on them.
class CornerGraph {
 public:
  CornerGraph(const Grid& terrain, Vectors vectors);

  const Corners& terrain() const { return terrain_; }
  const Corners& corners() const { return corners_; }
  int size() const { return static_cast<int>(nodes_.size()); }
  // It is off the grid for a number that is spare.
  Cell tile_of(int corner) const { return {nodes_[corner].x, nodes_[corner].y}; }
  // The tile must be a corner now, or one of the terrain.
  int number_of(Cell tile) const { return numbers_[tile]; }
  Link link(Cell from, const Linked& to) const {
    return {number_of(to.tile), static_cast<unsigned>(open_ground_cost(from, to.tile)),
            static_cast<unsigned>(to.heading)};
  }
  // In order of heading.
  std::span<const Link> links_of(int corner) const {
    return {links_.data() + nodes_[corner].first_link, ends_[corner].of.back()};
  }

  // Whether a shortest path can go on from the end of the link.
  bool leads_on(Link link) const { return (ways_in_[link.to] >> link.heading & 1) != 0; }
  // The links that a shortest path can take, when it has come to the corner in that heading.
  Onward onward(int corner, int heading) const {
    const Node& node = nodes_[corner];
    const auto& ends = ends_[corner].of;
    const Fan fan = onward_fans[node.tips][heading];
    const unsigned all = ends.back();
    const unsigned wraps =
        static_cast<unsigned>(fan.last < fan.first) | static_cast<unsigned>(fan.first == 0);
    return {links_.data() + node.first_link, ends[(fan.first + heading_count - 1) % heading_count],
            static_cast<std::uint16_t>(ends[fan.last] + all * wraps), static_cast<std::uint16_t>(all)};
  }
  // Asks the caches for what `onward` will read. GCC drops such a call unless it is inlined early.
  [[gnu::always_inline]] void fetch(int corner) const {
    __builtin_prefetch(&ends_[corner]);
    __builtin_prefetch(&nodes_[corner]);
  }

  // Follows changes to the grid inside an area. Returns the corners that got a new number.
  std::vector<int> repair(const Grid& grid, const Rect& area);
  // Takes another terrain of the same size, if there have been no buildings. It looks at every corner, and so
  // is quicker than repairs only when there would be several.
  void reshape(const Grid& terrain);

 private:
  struct Node {
    std::uint32_t first_link : 28 = 0;
    std::uint32_t tips : 4 = 0;
    std::int16_t x = 0;
    std::int16_t y = 0;
  };

  // Where among a corner's links those of each heading end.
  struct alignas(32) Ends {
    std::array<std::uint16_t, heading_count> of{};
  };

  // What only repairs read.
  struct Upkeep {
    Reaches reaches;
    std::uint16_t room_for_links = 0;
    // The octants whose links have yet to be renewed.
    std::uint8_t stale = 0;
  };

  void add_numbers(std::size_t count);
  int add(Cell tile);
  void add_all(std::vector<Cell>& tiles);
  void remove(int corner);
  void mark_stale(int corner, unsigned octants);
  void mark_links_into(const Rect& area);
  void renew_stale_links();
  void renew_links(int corner);
  void make_room(int corner, std::size_t links);

  Vectors vectors_;
  Corners terrain_;
  Corners corners_;
  CornerNumbers numbers_;
  std::vector<Node> nodes_;
  std::vector<Ends> ends_;
  // The headings of arrival that have a link onward.
  std::vector<std::uint16_t> ways_in_;
  std::vector<Upkeep> upkeep_;
  // Each corner has a stretch of these.
  std::vector<Link> links_;
  // Where the stretches that were outgrown start, by their length.
  std::vector<std::vector<std::uint32_t>> spare_stretches_;
  std::vector<int> spare_numbers_;
  std::vector<int> stale_;
  std::vector<Linked> room_;
  std::vector<Link> renewed_;
};

}  // namespace quarters::nav
