#include "nav/landmark_chooser.hpp"

#include "nav/corner_flood.hpp"

namespace quarters::nav {

LandmarkChooser::LandmarkChooser(const CornerGraph& graph, const Regions& regions, First first)
    : regions_(graph.size()), scores_(graph.size()) {
  for (int corner = 0; corner < graph.size(); ++corner) {
    const Cell tile = graph.tile_of(corner);
    regions_[corner] = regions.of(tile);
    region_count_ = std::max(region_count_, regions_[corner] + 1);
    if (first == First::top_left) scores_[corner] = -tile.x - tile.y;
  }
  if (first == First::farthest) scores_ = distances_from(graph, best_of_each());
}

std::vector<std::int32_t> LandmarkChooser::measure_next(const CornerGraph& graph) {
  std::vector<std::int32_t> distances = distances_from(graph, best_of_each());
  if (!has_measured_) scores_ = distances;
  has_measured_ = true;
  for (std::size_t corner = 0; corner < scores_.size(); ++corner)
    scores_[corner] = std::min(scores_[corner], distances[corner]);
  return distances;
}

std::vector<int> LandmarkChooser::best_of_each() const {
  std::vector<int> best(region_count_, -1);
  std::vector<std::int32_t> highest(region_count_, INT32_MIN);
  for (int corner = 0; corner < std::ssize(regions_); ++corner) {
    const int region = regions_[corner];
    if (region == Regions::none || scores_[corner] <= highest[region]) continue;
    highest[region] = scores_[corner];
    best[region] = corner;
  }
  std::erase(best, -1);
  return best;
}

}  // namespace quarters::nav
