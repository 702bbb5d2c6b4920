#include "nav/changing_map.hpp"

#include <utility>

namespace quarters::nav {
namespace {

// A landmark costs about half a long search without any, and a search with n of them an nth of one. That
// gives the best number, once there are a few queries.
std::size_t landmarks_worth_measuring(std::size_t queries) {
  return queries < 4 ? 0 : std::min(Landmarks::in_a_block, static_cast<std::size_t>(std::sqrt(2 * queries)));
}

}  // namespace

ChangingMap::ChangingMap(int width, int height, Vectors vectors) : navigator_(Grid(width, height), vectors) {
  navigator_.search_.allow_searching_backwards();
  navigator_.landmarks_.clear(navigator_.graph_);
}

void ChangingMap::lay(const Patch& patch, Cell top_left) {
  Grid& map = navigator_.grid_;
  auto is_open = patch.open.begin();
  for (int y = top_left.y; y < top_left.y + patch.height; ++y) {
    for (int x = top_left.x; x < top_left.x + patch.width; ++x) {
      if (*is_open++ != map.rows().blocked(y, x)) continue;
      map.flip({x, y});
      has_changed_ = true;
    }
  }
}

void ChangingMap::settle() {
  if (!std::exchange(has_changed_, false)) return;
  navigator_.regions_ = Regions(grid());
  navigator_.graph_.reshape(grid());
  navigator_.landmarks_.clear(navigator_.graph_);
  landmarks_ = 0;
  chooser_.reset();
  expected_queries_ = std::exchange(queries_, 0);
  // The rest come one with each query, in case this round is shorter than the last.
  while (landmarks_ < landmarks_worth_measuring(expected_queries_) / 3) add_landmark();
}

Path ChangingMap::path(Cell start, Cell goal, Method method) {
  settle();
  if (method != Method::crossing &&
      landmarks_ < landmarks_worth_measuring(std::max(++queries_, expected_queries_)))
    add_landmark();
  return navigator_.path(start, goal, method);
}

void ChangingMap::add_landmark() {
  if (!chooser_) chooser_.emplace(navigator_.graph_, navigator_.regions_, LandmarkChooser::First::top_left);
  navigator_.landmarks_.put(landmarks_++, chooser_->measure_next(navigator_.graph_));
}

}  // namespace quarters::nav
