#pragma once

#include "games/outpost/editor/map_checks.hpp"

namespace quarters::outpost::editor {

// Works out a map's warnings and walks, a few milliseconds at a time. The map must not change meanwhile.
class Review {
 public:
  Review(const Map& map, bool wants_walks)
      : map_(map), bases_(wants_walks ? first_bases(map) : std::vector<ThingSetup>()) {}

  // Tells whether it is done.
  bool step() {
    constexpr int tiles_at_once = 150'000;
    if (!ground_) {
      ground_ = open_ground(map_);
    } else if (!std::exchange(has_warnings_, true)) {
      warnings = warnings_of(map_, *ground_);
    } else if (walks.size() == walks_done_) {
      walks.emplace_back(*ground_, bases_[walks_done_]);
    } else if (walks.back().search(*ground_, tiles_at_once)) {
      ++walks_done_;
    }
    return has_warnings_ && walks_done_ == bases_.size();
  }

  std::vector<Warning> warnings;
  std::vector<Walk> walks;

 private:
  const Map& map_;
  std::vector<ThingSetup> bases_;
  std::optional<nav::Grid> ground_;
  bool has_warnings_ = false;
  std::size_t walks_done_ = 0;
};

}  // namespace quarters::outpost::editor
