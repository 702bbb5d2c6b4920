#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace quarters::outpost::editor {

enum class Symmetry { none, left_right, top_bottom, both_mirrors, half_turn, quarter_turn };

// One of the places to which a symmetry carries a change.
struct Reflection {
  Vec2 centre;
  // Where the axes go.
  Vec2 east{1, 0};
  Vec2 south{0, 1};
  // The reflection's place in a group of `order`.
  int index = 0;
  int order = 1;
  bool is_cyclic = false;

  Vec2 heading(Vec2 way) const { return east * way.x + south * way.y; }
  Vec2 operator()(Vec2 place) const { return centre + heading(place - centre); }
  Cell operator()(Cell tile) const { return cell_at((*this)(centre_of(tile))); }
  Rect operator()(const Rect& area) const {
    return Rect::between((*this)(area.top_left()), (*this)(area.bottom_right()));
  }
  // Players pair off in twos or fours, so that each one's things go to a partner.
  int player(int owner) const;
};

// The first leaves everything where it is.
std::vector<Reflection> reflections_of(Symmetry symmetry, Cell map_size);

}  // namespace quarters::outpost::editor
