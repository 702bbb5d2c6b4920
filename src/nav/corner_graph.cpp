#include "nav/corner_graph.hpp"

#include <utility>

namespace quarters::nav {

CornerGraph::CornerGraph(const Grid& terrain)
    : terrain_(terrain), corners_(terrain_), squares_across_(terrain.width() / square + 1) {
  const auto blank = std::make_shared<Page>();
  blank->fill(unnumbered);
  numbers_.assign(squares_across_ * (terrain.height() / square + 1), blank);
  std::vector<Cell> tiles;
  terrain_.each([&](Cell tile) { tiles.push_back(tile); });
  std::sort(tiles.begin(), tiles.end(), [&](Cell a, Cell b) { return index_of(a) < index_of(b); });
  nodes_.reserve(tiles.size() + tiles.size() / 4);
  for (const Cell tile : tiles) mark_stale(add(tile), all_octants);
  renew_stale_links();
}

std::vector<int> CornerGraph::repair(const Grid& grid, const Rect& area) {
  corners_.update(grid, area);
  std::vector<int> added;
  each_tile_in(area.grown(1).intersection(grid.bounds()), [&](Cell tile) {
    const int corner = number_of(tile);
    if (corners_.has(tile)) {
      if (corner == unnumbered) added.push_back(add(tile));
      mark_stale(number_of(tile), all_octants);
    } else if (corner != unnumbered && !terrain_.has(tile)) {
      set_number(tile, unnumbered);
      spare_numbers_.push_back(corner);
    }
  });
  mark_links_into(area.grown(1));
  renew_stale_links();
  return added;
}

void CornerGraph::set_number(Cell tile, int corner) {
  const int index = index_of(tile);
  std::shared_ptr<Page>& page = numbers_[index / page_size];
  if (page.use_count() > 1) page = std::make_shared<Page>(*page);
  (*page)[index % page_size] = corner;
}

int CornerGraph::add(Cell tile) {
  if (spare_numbers_.empty()) {
    spare_numbers_.push_back(size());
    nodes_.emplace_back();
  }
  const int corner = spare_numbers_.back();
  spare_numbers_.pop_back();
  nodes_[corner].x = static_cast<std::int16_t>(tile.x);
  nodes_[corner].y = static_cast<std::int16_t>(tile.y);
  set_number(tile, corner);
  return corner;
}

void CornerGraph::mark_stale(int corner, unsigned octants) {
  if (nodes_[corner].stale == 0) stale_.push_back(corner);
  nodes_[corner].stale |= octants;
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

void CornerGraph::renew_stale_links() {
  std::vector<Link> fresh;
  for (const int corner : stale_) {
    Node& node = nodes_[corner];
    __builtin_prefetch(node.links.data() + node.starts[2 * std::countr_zero(node.stale)]);
    const std::span<const Linked> found = corners_.linked_to(node.tile(), node.stale, room_);
    auto next = found.begin();
    // Octants that are stale and adjacent are replaced together.
    for (unsigned stale = std::exchange(node.stale, 0); stale != 0;) {
      const int first = 2 * std::countr_zero(stale);
      const int end = first + 2 * std::countr_one(stale >> first / 2);
      stale &= ~0U << end / 2;
      const int old_end = node.starts[end];
      fresh.clear();
      for (int heading = first; heading < end; ++heading) {
        for (; next != found.end() && next->heading == heading; ++next) {
          fresh.push_back(link(node.tile(), *next));
        }
        node.starts[heading + 1] = node.starts[first] + fresh.size();
      }
      const int growth = node.starts[end] - old_end;
      for (int later = end + 1; later <= heading_count; ++later) node.starts[later] += growth;
      const auto rest = node.links.begin() + old_end;
      growth < 0 ? node.links.erase(rest + growth, rest) : node.links.insert(rest, growth, {});
      std::copy(fresh.begin(), fresh.end(), node.links.begin() + node.starts[first]);
    }
    node.tips = corners_.tips_at(node.tile());
  }
  stale_.clear();
}

}  // namespace quarters::nav
