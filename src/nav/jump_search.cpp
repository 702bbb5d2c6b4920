#include "nav/jump_search.hpp"

#include <bit>
#include <cstdlib>

namespace quarters::nav {
namespace {

// Whole numbers, so that equal paths tie exactly; fine enough to rank any two paths on the largest map.
constexpr std::int64_t straight_cost = 1'311'738'121;
constexpr std::int64_t diagonal_cost = 1'855'077'841;

std::int64_t open_ground_cost(Cell from, Cell to) {
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  return std::min(across, down) * diagonal_cost + std::abs(across - down) * straight_cost;
}

Cell step_towards(Cell from, Cell to) {
  return {(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

// The first tile beyond `from` that is blocked, or beside which a wall has just ended.
int scan_forward(const BitLines& lines, int line, int from) {
  for (int at = from;; at += 63) {
    const std::uint64_t left = lines.window(line - 1, at);
    const std::uint64_t right = lines.window(line + 1, at);
    const std::uint64_t stops = lines.window(line, at) | (left << 1 & ~left) | (right << 1 & ~right);
    if (stops != 0) return at + std::countr_zero(stops);
  }
}

int scan_backward(const BitLines& lines, int line, int from) {
  for (int at = from;; at -= 63) {
    const std::uint64_t left = lines.window(line - 1, at - 63);
    const std::uint64_t right = lines.window(line + 1, at - 63);
    const std::uint64_t stops = lines.window(line, at - 63) | (left >> 1 & ~left) | (right >> 1 & ~right);
    if (stops != 0) return at - std::countl_zero(stops);
  }
}

}  // namespace

std::vector<Cell> JumpSearch::find(const Grid& grid, Cell start, Cell goal) {
  const auto tiles = static_cast<std::size_t>(grid.width()) * grid.height();
  if (++search_ == 0 || nodes_.size() != tiles) {
    nodes_.assign(tiles, {});
    search_ = 1;
  }
  grid_ = &grid;
  goal_ = goal;
  nodes_[node_at(start)] = {0, node_at(start), search_};
  frontier_.assign(1, {0, 0, node_at(start)});
  while (!frontier_.empty()) {
    std::pop_heap(frontier_.begin(), frontier_.end());
    const Candidate best = frontier_.back();
    frontier_.pop_back();
    if (best.cost > nodes_[best.node].cost) continue;
    origin_ = tile_of(best.node);
    if (origin_ == goal) return turns_to_goal();
    expand();
  }
  return {};
}

void JumpSearch::expand() {
  const Cell parent = tile_of(nodes_[node_at(origin_)].parent);
  if (parent == origin_) {
    for (const Cell step : {Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
      jump_straight(origin_, step);
      jump_diagonally(step + Cell{-step.y, step.x});
    }
    return;
  }
  // A jump goes diagonally and then straight, so it arrives along its longer side.
  Cell ahead = step_towards(parent, origin_);
  (std::abs(origin_.x - parent.x) > std::abs(origin_.y - parent.y) ? ahead.y : ahead.x) = 0;
  jump_straight(origin_, ahead);
  for (const Cell side : {Cell{ahead.y, ahead.x}, {-ahead.y, -ahead.x}}) {
    if (!grid_->open(origin_ + side) || grid_->open(origin_ + side - ahead)) continue;
    jump_straight(origin_, side);
    jump_diagonally(ahead + side);
  }
}

void JumpSearch::jump_straight(Cell from, Cell step) {
  const bool in_row = step.y == 0;
  const BitLines& lines = in_row ? grid_->rows() : grid_->columns();
  const int line = in_row ? from.y : from.x;
  const int at = in_row ? from.x : from.y;
  const int stop = step.x + step.y > 0 ? scan_forward(lines, line, at) : scan_backward(lines, line, at);
  const int goal_at = in_row ? goal_.x : goal_.y;
  if ((in_row ? goal_.y : goal_.x) == line && goal_at >= std::min(at, stop) &&
      goal_at <= std::max(at, stop)) {
    reach(goal_);
  } else if (!lines.blocked(line, stop)) {
    reach(in_row ? Cell{stop, line} : Cell{line, stop});
  }
}

// The tiles along the diagonal never enter the frontier: what they see is reached from the origin.
void JumpSearch::jump_diagonally(Cell step) {
  const BitLines& rows = grid_->rows();
  for (Cell from = origin_, to = from + step;; from = to, to = to + step) {
    if (rows.blocked(from.y, to.x) || rows.blocked(to.y, from.x) || rows.blocked(to.y, to.x)) return;
    jump_straight(to, {step.x, 0});
    jump_straight(to, {0, step.y});
  }
}

void JumpSearch::reach(Cell tile) {
  const std::int64_t cost = nodes_[node_at(origin_)].cost + open_ground_cost(origin_, tile);
  Node& node = nodes_[node_at(tile)];
  if (node.search == search_ && node.cost <= cost) return;
  node = {cost, node_at(origin_), search_};
  frontier_.push_back({cost + open_ground_cost(tile, goal_), cost, node_at(tile)});
  std::push_heap(frontier_.begin(), frontier_.end());
}

std::vector<Cell> JumpSearch::turns_to_goal() const {
  std::vector<Cell> turns{goal_};
  const auto add = [&](Cell tile) {
    if (tile == turns.back()) return;
    const bool goes_straight_on = turns.size() > 1 && step_towards(turns[turns.size() - 2], turns.back()) ==
                                                          step_towards(turns.back(), tile);
    if (goes_straight_on) turns.pop_back();
    turns.push_back(tile);
  };
  for (Cell to = goal_;;) {
    const Cell from = tile_of(nodes_[node_at(to)].parent);
    if (from == to) break;
    const Cell step = step_towards(from, to);
    const int diagonal = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
    add(from + Cell{step.x * diagonal, step.y * diagonal});
    add(from);
    to = from;
  }
  std::reverse(turns.begin(), turns.end());
  return turns;
}

}  // namespace quarters::nav
