#include "games/outpost/editor/symmetry.hpp"

namespace quarters::outpost::editor {

int Reflection::player(int owner) const {
  if (owner < 0) return owner;
  return is_cyclic ? owner / order * order + (owner + index) % order : owner ^ index;
}

std::vector<Reflection> reflections_of(Symmetry symmetry, Cell map_size) {
  std::vector<Reflection> all;
  const auto add = [&](Vec2 east, Vec2 south) {
    all.push_back({corner_of(map_size) / 2, east, south, static_cast<int>(all.size())});
  };
  const bool is_both = symmetry == Symmetry::both_mirrors;
  const bool is_quarter = symmetry == Symmetry::quarter_turn;
  add({1, 0}, {0, 1});
  if (is_both || symmetry == Symmetry::left_right) add({-1, 0}, {0, 1});
  if (is_both || symmetry == Symmetry::top_bottom) add({1, 0}, {0, -1});
  if (is_quarter) add({0, 1}, {-1, 0});
  if (is_both || is_quarter || symmetry == Symmetry::half_turn) add({-1, 0}, {0, -1});
  if (is_quarter) add({0, -1}, {1, 0});
  for (Reflection& one : all) {
    one.order = static_cast<int>(all.size());
    one.is_cyclic = is_quarter;
  }
  return all;
}

}  // namespace quarters::outpost::editor
