#include "nav/landmarks.hpp"

#include "nav/corner_flood.hpp"
#include "nav/landmark_chooser.hpp"

namespace quarters::nav {
namespace {

// A map of fine rubble has so many corners that more landmarks would cost too much time and memory.
std::size_t blocks_for(int corners) { return corners > 200'000 ? 0 : corners > 50'000 ? 1 : 2; }

}  // namespace

Landmarks::Landmarks(const CornerGraph& graph, const Regions& regions)
    : blocks_(blocks_for(graph.size())),
      terrain_corners_(graph.size()),
      table_(std::make_shared<std::vector<Block>>(blocks_ * graph.size())) {
  if (table_->empty()) return;
  LandmarkChooser chooser(graph, regions, LandmarkChooser::First::farthest);
  for (std::size_t column = 0; column < blocks_ * in_a_block; ++column)
    put(column, chooser.measure_next(graph));
}

void Landmarks::clear(const CornerGraph& graph) {
  blocks_ = 0;
  terrain_corners_ = graph.size();
}

// A column of zeros is a true bound too.
void Landmarks::put(std::size_t column, std::span<const std::int32_t> distances) {
  if (table_.use_count() > 1) table_ = std::make_shared<std::vector<Block>>(*table_);
  if (blocks_ == 0) {
    blocks_ = 1;
    table_->assign(distances.size(), {});
  }
  for (std::size_t corner = 0; corner < distances.size(); ++corner)
    (*table_)[corner * blocks_ + column / in_a_block].costs[column % in_a_block] = distances[corner];
}

bool Landmarks::lies_beyond(const Target& goal, const Target& start) {
  std::int32_t beyond_goal = 0;
  std::int32_t beyond_start = 0;
  for (std::size_t block = 0; block < goal.size(); ++block) {
    for (std::size_t index = 0; index < in_a_block; ++index) {
      const std::int32_t nearer = start[block].outwards.costs[index] - goal[block].outwards.costs[index];
      beyond_goal = std::max(beyond_goal, nearer);
      beyond_start = std::max(beyond_start, -nearer);
    }
  }
  return beyond_goal >= beyond_start;
}

void Landmarks::measure(const CornerGraph& graph, int corner) {
  const Cell tile = graph.tile_of(corner);
  std::vector<Link> links;
  for (const Linked& linked : graph.terrain().linked_to(tile, all_octants, room_))
    links.push_back(graph.link(tile, linked));
  Target target;
  aim(links, target);
  added_.resize(blocks_ * (graph.size() - terrain_corners_));
  for (std::size_t block = 0; block < blocks_; ++block)
    added_[(corner - terrain_corners_) * blocks_ + block] = target[block].outwards;
}

void Landmarks::aim(std::span<const Link> links_of_goal, Target& target) const {
  for (const Link link : links_of_goal) fetch(link.to);
  target.resize(blocks_);
  for (std::size_t block = 0; block < blocks_; ++block) {
    Bracket bracket;
    bracket.outwards.costs.fill(farthest);
    bracket.inwards.costs.fill(-farthest / 2);
    for (const Link link : links_of_goal) {
      const auto& there = blocks_of(link.to)[block].costs;
      const int cost = link.cost;
      for (std::size_t index = 0; index < there.size(); ++index) {
        bracket.outwards.costs[index] = std::min(bracket.outwards.costs[index], there[index] + cost);
        bracket.inwards.costs[index] = std::max(bracket.inwards.costs[index], there[index] - cost);
      }
    }
    target[block] = bracket;
  }
}

}  // namespace quarters::nav
