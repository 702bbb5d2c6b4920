#include "nav/landmarks.hpp"

#include <queue>

namespace quarters::nav {
namespace {

// Longer distances count as this, which keeps the bounds true and the sums in 32 bits.
constexpr std::int32_t farthest = 1 << 30;

// A map of fine rubble has so many corners that more landmarks would cost too much time and memory.
std::size_t blocks_for(int corners) { return corners > 200'000 ? 0 : corners > 50'000 ? 1 : 2; }

// For each corner, the first corner that it is joined to.
std::vector<int> islands_of(const CornerGraph& graph) {
  std::vector<int> islands(graph.size(), -1);
  std::vector<int> waiting;
  for (int first = 0; first < graph.size(); ++first) {
    if (islands[first] >= 0) continue;
    islands[first] = first;
    for (waiting.push_back(first); !waiting.empty();) {
      const int corner = waiting.back();
      waiting.pop_back();
      for (const CornerGraph::Link link : graph[corner].links) {
        if (islands[link.to] >= 0) continue;
        islands[link.to] = first;
        waiting.push_back(link.to);
      }
    }
  }
  return islands;
}

// The corner of each island that has the highest score.
std::vector<int> best_of_each(const std::vector<int>& islands, const std::vector<std::int32_t>& scores) {
  std::vector<int> best(islands.size(), -1);
  for (int corner = 0; corner < static_cast<int>(islands.size()); ++corner) {
    int& leader = best[islands[corner]];
    if (leader < 0 || scores[corner] > scores[leader]) leader = corner;
  }
  std::erase(best, -1);
  return best;
}

std::vector<std::int32_t> distances_from(const CornerGraph& graph, const std::vector<int>& sources) {
  std::vector<std::int32_t> distances(graph.size(), farthest);
  std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> frontier;
  const auto reach = [&](int corner, std::int32_t cost) {
    if (cost >= distances[corner]) return;
    distances[corner] = cost;
    frontier.push(std::int64_t{cost} << 32 | corner);
  };
  for (const int source : sources) reach(source, 0);
  while (!frontier.empty()) {
    const auto cost = static_cast<std::int32_t>(frontier.top() >> 32);
    const auto corner = static_cast<int>(frontier.top() & 0xffff'ffff);
    frontier.pop();
    if (cost > distances[corner]) continue;
    for (const CornerGraph::Link link : graph[corner].links) reach(link.to, cost + link.cost);
  }
  return distances;
}

}  // namespace

// Each landmark is the corner farthest from those before it. Every island has its own, in the same columns.
Landmarks::Landmarks(const CornerGraph& graph)
    : blocks_(blocks_for(graph.size())), terrain_corners_(graph.size()) {
  const auto table = std::make_shared<std::vector<Block>>(blocks_ * graph.size());
  table_ = table;
  if (table->empty()) return;
  const std::vector<int> islands = islands_of(graph);
  std::vector<std::int32_t> nearest = distances_from(graph, best_of_each(islands, islands));
  for (std::size_t block = 0; block < blocks_; ++block) {
    for (std::size_t column = 0; column < Block().costs.size(); ++column) {
      const std::vector<std::int32_t> distances = distances_from(graph, best_of_each(islands, nearest));
      if (block + column == 0) nearest = distances;
      for (int corner = 0; corner < graph.size(); ++corner) {
        (*table)[corner * blocks_ + block].costs[column] = distances[corner];
        nearest[corner] = std::min(nearest[corner], distances[corner]);
      }
    }
  }
}

void Landmarks::measure(const CornerGraph& graph, int corner) {
  const Cell tile = graph[corner].tile();
  std::vector<CornerGraph::Link> links;
  for (const Linked& linked : graph.terrain().linked_to(tile, all_octants, room_))
    links.push_back(graph.link(tile, linked));
  Target target;
  aim(links, target);
  added_.resize(blocks_ * (graph.size() - terrain_corners_));
  for (std::size_t block = 0; block < blocks_; ++block)
    added_[(corner - terrain_corners_) * blocks_ + block] = target[block].outwards;
}

void Landmarks::aim(std::span<const CornerGraph::Link> links_of_goal, Target& target) const {
  for (const CornerGraph::Link link : links_of_goal) fetch(link.to);
  target.resize(blocks_);
  for (std::size_t block = 0; block < blocks_; ++block) {
    Bracket bracket;
    bracket.outwards.costs.fill(farthest);
    bracket.inwards.costs.fill(-farthest / 2);
    for (const CornerGraph::Link link : links_of_goal) {
      const auto& there = blocks_of(link.to)[block].costs;
      const int cost = link.cost;
#pragma GCC unroll 4
      for (std::size_t index = 0; index < there.size(); ++index) {
        bracket.outwards.costs[index] = std::min(bracket.outwards.costs[index], there[index] + cost);
        bracket.inwards.costs[index] = std::max(bracket.inwards.costs[index], there[index] - cost);
      }
    }
    target[block] = bracket;
  }
}

}  // namespace quarters::nav
