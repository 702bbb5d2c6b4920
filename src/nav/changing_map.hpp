#pragma once

#include <optional>

#include "nav/landmark_chooser.hpp"
#include "nav/navigator.hpp"

namespace quarters::nav {

struct Patch {
  int width = 0;
  int height = 0;
  // Row by row.
  std::vector<bool> open;
};

// Finds ways over a map of which any tile may open or close. A navigator's landmarks would know nothing of
// that, so this measures them again after each round of changes, as many as the queries between rounds pay
// for. Which of several equally short paths it gives therefore depends on its past, and no sim may use it.
class ChangingMap {
 public:
  // It starts all open.
  ChangingMap(int width, int height, Vectors vectors = widest_vectors());

  const Grid& grid() const { return navigator_.grid(); }
  // The patch must lie on the map.
  void lay(const Patch& patch, Cell top_left);
  // Prepares for the queries after some patches. The first of them does it otherwise.
  void settle();
  // See `Navigator::path`.
  Path path(Cell start, Cell goal, Method method);

 private:
  void add_landmark();

  Navigator navigator_;
  bool has_changed_ = false;
  // As many as the last round had.
  std::size_t expected_queries_ = 0;
  // Since the last change.
  std::size_t queries_ = 0;
  std::size_t landmarks_ = 0;
  std::optional<LandmarkChooser> chooser_;
};

}  // namespace quarters::nav
