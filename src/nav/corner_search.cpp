#include "nav/corner_search.hpp"

namespace quarters::nav {
namespace {

// Whether a shortest path can take one step after the other, at a tile with these tips.
constexpr bool can_follow(int step_in, int step_out, unsigned tips) {
  const int turn = (step_out - step_in + 16) % 8;
  if (turn <= 1 || turn == 7) return true;
  if (step_in % 2 != 0 || (turn != 2 && turn != 6)) return false;
  const int inside = (step_in + (turn == 2 ? 3 : 5)) % 8;
  return (tips >> (inside / 2) & 1) != 0;
}

// A link can take its two kinds of step in any order, so every pair must be possible.
constexpr bool can_follow_link(int in, int out, unsigned tips) {
  return can_follow((in + 1) / 2, (out + 1) / 2, tips) && can_follow((in + 1) / 2, out / 2 + 1, tips) &&
         can_follow(in / 2 + 1, (out + 1) / 2, tips) && can_follow(in / 2 + 1, out / 2 + 1, tips);
}

// The headings from `first` clockwise to `last`.
struct Fan {
  std::uint8_t first;
  std::uint8_t last;
};

// The headings worth going on in, by a corner's tips and the heading that reached it.
constexpr auto onward_fans = [] {
  std::array<std::array<Fan, heading_count>, 16> fans{};
  for (unsigned tips = 0; tips < fans.size(); ++tips) {
    for (int in = 0; in < heading_count; ++in) {
      const auto farthest_turning = [&](int by) {
        int out = in;
        while (can_follow_link(in, (out + by) % heading_count, tips)) out = (out + by) % heading_count;
        return static_cast<std::uint8_t>(out);
      };
      fans[tips][in] = {farthest_turning(heading_count - 1), farthest_turning(1)};
    }
  }
  return fans;
}();

// They may wrap round the end of the node's links.
struct OnwardLinks {
  int first;
  int count;
};

OnwardLinks onward_links(const CornerGraph::Node& node, int heading) {
  const Fan fan = onward_fans[node.tips][heading];
  const int first = node.starts[fan.first];
  return {first, node.starts[fan.last + 1] - first + (fan.last < fan.first ? node.starts.back() : 0)};
}

constexpr int rank_shift = 26;

Cell step_towards(Cell from, Cell to) {
  return {(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

bool is_clear_diagonal_first(const Grid& grid, Cell from, Cell to) {
  const BitLines& rows = grid.rows();
  const Cell step = step_towards(from, to);
  for (; from.x != to.x && from.y != to.y; from = from + step) {
    const Cell next = from + step;
    if (rows.blocked(from.y, next.x) || rows.blocked(next.y, from.x) || rows.blocked(next.y, next.x))
      return false;
  }
  if (from == to) return true;
  const int left = std::abs(to.x - from.x) + std::abs(to.y - from.y);
  return left <= (from.y == to.y ? rows.open_beyond(from.y, from.x, step.x, left)
                                 : grid.columns().open_beyond(from.x, from.y, step.y, left));
}

// Makes each link a diagonal leg and a straight one, and joins legs that are in line.
std::vector<Cell> turns_along(const std::vector<Cell>& stops) {
  std::vector<Cell> turns;
  turns.reserve(2 * stops.size());
  turns.push_back(stops[0]);
  Cell last_step;
  const auto go_to = [&](Cell tile) {
    if (tile == turns.back()) return;
    const Cell step = step_towards(turns.back(), tile);
    if (step == last_step) turns.pop_back();
    turns.push_back(tile);
    last_step = step;
  };
  for (const Cell to : stops) {
    const Cell from = turns.back();
    const Cell step = step_towards(from, to);
    const int diagonal = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
    go_to(from + Cell{step.x * diagonal, step.y * diagonal});
    go_to(to);
  }
  return turns;
}

}  // namespace

CornerSearch::CornerSearch(const CornerGraph& graph)
    : visits_(graph.size()), room_(graph.corners().most_links()), links_(room_.size()) {}

std::vector<Cell> CornerSearch::find(const CornerGraph& graph, const Landmarks& landmarks, Cell start,
                                     Cell goal) {
  if (is_clear_diagonal_first(graph.corners().grid(), start, goal)) return turns_along({start, goal});
  graph_ = &graph;
  landmarks_ = &landmarks;
  goal_ = goal;
  visits_.resize(graph.size());
  const std::span<const CornerGraph::Link> last_links = links_of(goal);
  landmarks.aim(last_links, target_);
  for (const CornerGraph::Link link : last_links) {
    touched_.push_back(link.to);
    visits_[link.to].is_linked_to_goal = true;
  }

  std::vector<Cell> stops{goal};
  for (int corner = search(start); corner != from_start; corner = visits_[corner].parent) {
    stops.push_back(graph[corner].tile());
  }
  stops.push_back(start);
  std::reverse(stops.begin(), stops.end());

  for (const int corner : touched_) visits_[corner] = {};
  touched_.clear();
  frontier_.clear();
  heaped_ = 0;
  return turns_along(stops);
}

std::span<CornerGraph::Link> CornerSearch::links_of(Cell tile) {
  std::size_t count = 0;
  for (const Linked& linked : graph_->corners().linked_to(tile, all_octants, room_))
    links_[count++] = graph_->link(tile, linked);
  return std::span(links_).first(count);
}

int CornerSearch::search(Cell start) {
  relax(from_start, 0, links_of(start));
  for (Candidate best = take_best(0, 0);;) {
    // Its estimate is exact, so no other way can be shorter.
    if (visits_[best.corner].is_linked_to_goal) return best.corner;
    const std::size_t first_child = frontier_.size();
    if (!visits_[best.corner].is_expanded) expand(best.corner);
    best = take_best(first_child, best.rank);
  }
}

void CornerSearch::expand(int corner) {
  Visit& visit = visits_[corner];
  visit.is_expanded = true;
  const CornerGraph::Node& node = (*graph_)[corner];
  const OnwardLinks onward = onward_links(node, visit.heading);
  const int all = node.starts.back();
  std::size_t shorter = 0;
  for (int index = onward.first; index < onward.first + onward.count; ++index) {
    const CornerGraph::Link link = node.links[index < all ? index : index - all];
    links_[shorter] = link;
    shorter += visit.cost + link.cost < visits_[link.to].cost ? 1 : 0;
  }
  relax(corner, visit.cost, std::span(links_).first(shorter));
}

// The work is done in passes, so that the waits for memory overlap and few branches are hard to predict.
void CornerSearch::relax(int parent, std::int64_t parent_cost, std::span<CornerGraph::Link> links) {
  std::size_t alive = 0;
  for (const CornerGraph::Link link : links) {
    landmarks_->fetch(link.to);
    const CornerGraph::Node& node = (*graph_)[link.to];
    const OnwardLinks onward = onward_links(node, link.heading);
    __builtin_prefetch(node.links.data() + onward.first);
    Visit& visit = visits_[link.to];
    touched_.push_back(link.to);
    visit.cost = parent_cost + link.cost;
    visit.parent = parent;
    visit.heading = link.heading;
    links[alive] = link;
    alive += onward.count + (visit.is_linked_to_goal ? 1 : 0) > 0 ? 1 : 0;
  }
  for (const CornerGraph::Link link : links.first(alive)) {
    const Cell tile = (*graph_)[link.to].tile();
    const std::uint64_t to_go = std::max(open_ground_cost(tile, goal_), landmarks_->bound(link.to, target_));
    frontier_.push_back({(parent_cost + link.cost + to_go) << rank_shift | to_go >> (31 - rank_shift),
                         tile.y << 16 | tile.x, link.to});
  }
}

// Where the landmarks are exact, a child ranks before its parent and so before all else, and the heap is
// spared.
CornerSearch::Candidate CornerSearch::take_best(std::size_t first_child, std::uint64_t parent_rank) {
  std::size_t child = frontier_.size();
  for (std::size_t index = first_child; index < frontier_.size(); ++index) {
    child = frontier_[index].rank < parent_rank ? index : child;
    parent_rank = std::min(parent_rank, frontier_[index].rank);
  }
  if (child < frontier_.size()) {
    std::swap(frontier_[child], frontier_.back());
  } else {
    while (heaped_ < frontier_.size())
      std::push_heap(frontier_.begin(), frontier_.begin() + static_cast<int>(++heaped_));
    std::pop_heap(frontier_.begin(), frontier_.end());
    --heaped_;
  }
  const Candidate best = frontier_.back();
  frontier_.pop_back();
  return best;
}

}  // namespace quarters::nav
