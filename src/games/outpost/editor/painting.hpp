#pragma once

#include "games/outpost/editor/map.hpp"
#include "games/outpost/editor/symmetry.hpp"

namespace quarters::outpost::editor {

// Paints one letter or level, and its reflections.
class Brush {
 public:
  Brush(Map& map, Symmetry symmetry, char letter)
      : map_(map), reflections_(reflections_of(symmetry, map.size())), letter_(letter) {}

  // Paints with a round tip. The width must be odd.
  void line(Cell from, Cell to, int width);
  void rectangle(const Rect& tiles);
  // All the land of one kind, or of one level, that is joined to the tile by its sides.
  void fill(Cell from);

 private:
  void flood(Cell from);

  Map& map_;
  std::vector<Reflection> reflections_;
  char letter_;
};

// Removes the things that a brush on that way would touch.
void erase_things(Map& map, Symmetry symmetry, Cell from, Cell to, int width);

}  // namespace quarters::outpost::editor
