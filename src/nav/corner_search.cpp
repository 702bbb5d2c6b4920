#include "nav/corner_search.hpp"

#include <utility>

namespace quarters::nav {
namespace {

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

// Makes each link a diagonal leg and a straight one, and joins legs that are in line. It moves the end of the
// list instead of branching.
std::vector<Cell> turns_along(std::span<const Cell> stops) {
  std::vector<Cell> turns(2 * stops.size(), stops[0]);
  Cell* last = turns.data();
  int last_step = 0;
  const auto go_to = [&](Cell tile, int step) {
    last += static_cast<int>(step != 0) & static_cast<int>(step != last_step);
    *last = tile;
    last_step = step != 0 ? step : last_step;
  };
  for (std::size_t index = 1; index < stops.size(); ++index) {
    const Cell from = stops[index - 1];
    const Cell to = stops[index];
    const Cell step = step_towards(from, to);
    const int diagonal = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const Cell bend = from + Cell{step.x * diagonal, step.y * diagonal};
    const Cell straight = step_towards(bend, to);
    go_to(bend, (step.x + 3 * step.y) * std::min(diagonal, 1));
    go_to(to, straight.x + 3 * straight.y);
  }
  turns.resize(last + 1 - turns.data());
  return turns;
}

}  // namespace

CornerSearch::CornerSearch(const CornerGraph& graph)
    : room_(graph.corners().most_links()), links_(2 * room_.size()) {}

std::vector<Cell> CornerSearch::find(const CornerGraph& graph, const Landmarks& landmarks, Cell start,
                                     Cell goal) {
  if (is_clear_diagonal_first(graph.corners().grid(), start, goal))
    return turns_along(std::array{start, goal});
  graph_ = &graph;
  landmarks_ = &landmarks;
  if (std::ssize(visits_) < graph.size()) {
    visits_.resize(graph.size(), unreached);
    parents_.resize(visits_.size());
    touched_.resize(visits_.size() + links_.size());
  }

  std::array ends{start, goal};
  std::array<std::span<Link>, 2> links;
  Link* next = links_.data();
  for (std::size_t end = 0; end < ends.size(); ++end) {
    const std::span<const Linked> found = graph.corners().linked_to(ends[end], all_octants, room_);
    links[end] = {next, found.size()};
    for (const Linked& linked : found) *next++ = graph.link(ends[end], linked);
  }
  landmarks.aim(links[1], target_);
  if (may_go_backwards_) landmarks.aim(links[0], other_target_);
  const bool goes_backwards = may_go_backwards_ && !Landmarks::lies_beyond(target_, other_target_);
  if (goes_backwards) {
    std::swap(ends[0], ends[1]);
    std::swap(links[0], links[1]);
    std::swap(target_, other_target_);
  }
  goal_ = ends[1];
  for (const Link link : links[1]) {
    touched_[touched_count_++] = link.to;
    visits_[link.to] |= linked_to_goal;
  }

  stops_.assign(1, ends[1]);
  for (int corner = search(links[0]); corner != from_start; corner = parents_[corner])
    stops_.push_back(graph.tile_of(corner));
  stops_.push_back(ends[0]);
  if (!goes_backwards) std::reverse(stops_.begin(), stops_.end());

  for (const int corner : std::span(touched_).first(std::exchange(touched_count_, 0)))
    visits_[corner] = unreached;
  return turns_along(stops_);
}

int CornerSearch::search(std::span<Link> first_links) {
  frontier_.clear();
  Frontier::Candidate best{0, 0, from_start};
  std::uint64_t cost = 0;
  for (std::span<Link> links = first_links;; links = shorter_links_from(best.corner)) {
    relax(best.corner, cost, links);
    best = frontier_.take_best(best.rank);
    // Its estimate is exact, so no other way can be shorter.
    if ((visits_[best.corner] & linked_to_goal) != 0) return best.corner;
    cost = visits_[best.corner] >> cost_shift;
  }
}

std::span<Link> CornerSearch::shorter_links_from(int corner) {
  const Visit visit = std::exchange(visits_[corner], visits_[corner] | expanded);
  if ((visit & expanded) != 0) return {};
  Link* end = links_.data();
  graph_->onward(corner, static_cast<int>(visit >> heading_shift & (heading_count - 1)))
      .each([&, visits = visits_.data()](Link link) {
        *end = link;
        end += (visit >> cost_shift) + link.cost < visits[link.to] >> cost_shift ? 1 : 0;
      });
  return {links_.data(), static_cast<std::size_t>(end - links_.data())};
}

// The work is done in passes, so that the waits for memory overlap and few branches are hard to predict.
void CornerSearch::relax(int parent, std::uint64_t parent_cost, std::span<Link> links) {
  std::size_t alive = 0;
  std::size_t touched = touched_count_;
  for (const Link link : links) {
    const Visit before = visits_[link.to];
    visits_[link.to] = (parent_cost + link.cost) << cost_shift | Visit{link.heading} << heading_shift |
                       (before & (linked_to_goal | expanded));
    parents_[link.to] = parent;
    touched_[touched] = link.to;
    touched += before >= unreached ? 1 : 0;
    links[alive] = link;
    alive += static_cast<Visit>(graph_->leads_on(link)) | (before & linked_to_goal);
  }
  touched_count_ = touched;
  for (const Link link : links.first(alive)) {
    landmarks_->fetch(link.to);
    graph_->fetch(link.to);
  }
  frontier_.expect(alive);
  for (const Link link : links.first(alive)) {
    graph_->onward(link.to, link.heading).fetch();
    const Cell tile = graph_->tile_of(link.to);
    const std::uint64_t to_go = std::max(open_ground_cost(tile, goal_), landmarks_->bound(link.to, target_));
    frontier_.add(
        {(parent_cost + link.cost + to_go) << Frontier::cost_shift | to_go >> (31 - Frontier::cost_shift),
         static_cast<std::uint32_t>(tile.y << 16 | tile.x), link.to});
  }
}

}  // namespace quarters::nav
