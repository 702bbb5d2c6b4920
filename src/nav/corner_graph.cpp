#include "nav/corner_graph.hpp"

#include <utility>

#include "nav/changed_squares.hpp"

namespace quarters::nav {
namespace {

// A game keeps many graphs and they grow little, so doubling would waste much.
template <class Item>
void lengthen(std::vector<Item>& items, std::size_t by) {
  const std::size_t size = items.size() + by;
  if (size > items.capacity()) items.reserve(size + size / 8);
  items.resize(size);
}

}  // namespace

CornerGraph::CornerGraph(const Grid& terrain, Vectors vectors)
    : vectors_(vectors),
      terrain_(terrain),
      corners_(terrain_),
      numbers_(terrain),
      renewed_(corners_.most_links()) {
  std::vector<Cell> tiles;
  terrain_.each([&](Cell tile) { tiles.push_back(tile); });
  constexpr std::size_t usual_links = 20;
  links_.reserve(usual_links * tiles.size());
  add_all(tiles);
  renew_stale_links();
  if (links_.capacity() > links_.size() * 5 / 4) links_.shrink_to_fit();
}

std::vector<int> CornerGraph::repair(const Grid& grid, const Rect& area) {
  corners_.update(grid, area);
  std::vector<int> added;
  each_tile_in(area.grown(1).intersection(grid.bounds()), [&](Cell tile) {
    if (corners_.has(tile)) {
      if (!numbers_.has(tile)) added.push_back(add(tile));
      mark_stale(number_of(tile), all_octants);
    } else if (numbers_.has(tile) && !terrain_.has(tile)) {
      remove(number_of(tile));
    }
  });
  mark_links_into(area.grown(1));
  renew_stale_links();
  return added;
}

void CornerGraph::reshape(const Grid& terrain) {
  corners_ = Corners(terrain);
  const ChangedSquares changed(terrain_, corners_);
  for (int corner = 0; corner < size(); ++corner) {
    if (nodes_[corner].x < 0) continue;
    const unsigned octants = changed.octants_in_reach(tile_of(corner), upkeep_[corner].reaches);
    if (octants != 0) corners_.has(tile_of(corner)) ? mark_stale(corner, octants) : remove(corner);
  }
  std::vector<Cell> tiles;
  corners_.each([&](Cell tile) {
    if (!terrain_.has(tile)) tiles.push_back(tile);
  });
  add_all(tiles);
  terrain_ = corners_;
  renew_stale_links();
}

[[gnu::noinline]] void CornerGraph::add_numbers(std::size_t count) {
  for (std::size_t left = count; left > 0; --left)
    spare_numbers_.push_back(size() + static_cast<int>(left) - 1);
  lengthen(nodes_, count);
  lengthen(ends_, count);
  lengthen(ways_in_, count);
  lengthen(upkeep_, count);
}

int CornerGraph::add(Cell tile) {
  if (spare_numbers_.empty()) add_numbers(1);
  const int corner = spare_numbers_.back();
  spare_numbers_.pop_back();
  nodes_[corner].x = static_cast<std::int16_t>(tile.x);
  nodes_[corner].y = static_cast<std::int16_t>(tile.y);
  numbers_.insert(tile, corner);
  return corner;
}

// Neighbours get numbers that are close, and so share lines of the caches.
void CornerGraph::add_all(std::vector<Cell>& tiles) {
  std::sort(tiles.begin(), tiles.end(),
            [&](Cell a, Cell b) { return numbers_.order_of(a) < numbers_.order_of(b); });
  if (tiles.size() > spare_numbers_.size()) add_numbers(tiles.size() - spare_numbers_.size());
  std::sort(spare_numbers_.begin(), spare_numbers_.end(), std::greater());
  for (const Cell tile : tiles) mark_stale(add(tile), all_octants);
}

void CornerGraph::remove(int corner) {
  numbers_.erase(tile_of(corner));
  nodes_[corner].x = -1;
  spare_numbers_.push_back(corner);
}

void CornerGraph::mark_stale(int corner, unsigned octants) {
  if (upkeep_[corner].stale == 0) stale_.push_back(corner);
  upkeep_[corner].stale |= octants;
}

// A link that is made or broken has a parallelogram that reaches into the area. Its end is then linked to
// the tile of the rim where it first does so, over ground that has not changed.
void CornerGraph::mark_links_into(const Rect& area) {
  each_tile_in(area, [&](Cell tile) {
    if (!corners_.grid().open(tile)) return;
    unsigned outwards = 0;
    for (int octant = 0; octant < 8; ++octant) {
      if (!area.contains(centre_of(tile + eight_steps[(octant + 1) % 8]))) outwards |= 1U << octant;
    }
    for (const Linked& linked : corners_.linked_to(tile, outwards, room_)) {
      // A heading along a step borders on two octants.
      const int back = linked.heading + heading_count / 2;
      mark_stale(number_of(linked.tile), 1U << (back / 2 % 8) | 1U << ((back + 1) / 2 % 8));
    }
  });
}

// It gains from the instructions for bits that come with the vectors.
void CornerGraph::renew_stale_links() {
  with_vectors<Vectors::avx2>(vectors_, [&](auto /*bytes*/) {
    for (const int corner : stale_) renew_links(corner);
  });
  stale_.clear();
}

void CornerGraph::renew_links(int corner) {
  __builtin_prefetch(&ends_[corner]);
  __builtin_prefetch(links_.data() + nodes_[corner].first_link);
  Node& node = nodes_[corner];
  const unsigned stale = std::exchange(upkeep_[corner].stale, 0);
  const std::span<const Linked> found =
      corners_.linked_to(tile_of(corner), stale, room_, &upkeep_[corner].reaches);

  // Links that stay and links that were found are merged by counting those of each heading.
  const std::span<const Link> old = stale == all_octants ? std::span<const Link>() : links_of(corner);
  auto& ends = ends_[corner].of;
  std::array<std::uint16_t, heading_count> counts{};
  for (int heading = 0, first = 0; heading < heading_count; first = ends[heading++])
    counts[heading] = (ends[heading] - first) * (~stale >> heading / 2 & 1);
  for (const Linked& linked : found) ++counts[linked.heading];
  std::array<std::uint16_t, heading_count> places{};
  unsigned headings = 0;
  for (int heading = 0, end = 0; heading < heading_count; ++heading) {
    places[heading] = end;
    ends[heading] = end += counts[heading];
    headings |= (counts[heading] > 0 ? 1U : 0U) << heading;
  }
  for (const Link kept : old) {
    const unsigned stays = ~stale >> kept.heading / 2 & 1;
    renewed_[stays != 0 ? places[kept.heading] : ends.back()] = kept;
    places[kept.heading] += stays;
  }
  for (const Linked& linked : found) renewed_[places[linked.heading]++] = link(tile_of(corner), linked);

  if (ends.back() > upkeep_[corner].room_for_links) make_room(corner, ends.back());
  std::copy_n(renewed_.begin(), ends.back(), links_.begin() + node.first_link);
  node.tips = corners_.tips_at(tile_of(corner));
  ways_in_[corner] = ways_in_to(headings, node.tips);
}

[[gnu::noinline]] void CornerGraph::make_room(int corner, std::size_t links) {
  constexpr std::size_t unit = 4;
  const std::size_t units = (links + unit - 1) / unit;
  if (spare_stretches_.size() <= units) spare_stretches_.resize(units + 1);
  std::uint16_t& room = upkeep_[corner].room_for_links;
  Node& node = nodes_[corner];
  if (room > 0) spare_stretches_[room / unit].push_back(node.first_link);
  room = units * unit;
  if (std::vector<std::uint32_t>& spare = spare_stretches_[units]; !spare.empty()) {
    node.first_link = spare.back();
    spare.pop_back();
    return;
  }
  node.first_link = links_.size();
  lengthen(links_, room);
}

}  // namespace quarters::nav
