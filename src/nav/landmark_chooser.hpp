#pragma once

#include "nav/corner_graph.hpp"
#include "nav/regions.hpp"

namespace quarters::nav {

// Each landmark is the corner farthest from those before it. Every region has its own, and they are measured
// together.
class LandmarkChooser {
 public:
  // The farthest from some corner is better, and the other saves a flood.
  enum class First { farthest, top_left };

  LandmarkChooser(const CornerGraph& graph, const Regions& regions, First first);

  // Each corner's distance from its region's next landmark.
  std::vector<std::int32_t> measure_next(const CornerGraph& graph);

 private:
  // The first corner of each region among those with the highest score.
  std::vector<int> best_of_each() const;

  // These two are by corner.
  std::vector<int> regions_;
  std::vector<std::int32_t> scores_;
  int region_count_ = 0;
  bool has_measured_ = false;
};

}  // namespace quarters::nav
