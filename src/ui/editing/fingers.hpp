#pragma once

#include "ui/widget.hpp"

// Remakes an editor's panels, which are described for a mouse, for a finger.
namespace quarters::ui {

inline constexpr double finger_size = 44;

// Every target grows to a finger's size, and a row of them that is then wider than `width` is broken.
Widget for_fingers(Widget panel, double width);

// The targets of a palette, without its headings, as a grid of equal cells.
class ToolGrid {
 public:
  ToolGrid(Widget palette, gfx::Canvas& canvas);

  // Each widget's `least` is the size that it needs.
  Widget as_wide_as(double width) &&;
  Widget as_tall_as(double height) &&;

 private:
  Widget in_columns(int columns);

  std::vector<Widget> tools_;
  double cell_width_ = 0;
};

}  // namespace quarters::ui
