#include "ui/editing/fingers.hpp"

namespace quarters::ui {
namespace {

constexpr double grid_gap = 4;
constexpr double grid_cell_height = 46;
// The size of a button that has a picture with a word under it.
constexpr double narrowest_grid_cell = 50;

void take_targets(Widget widget, std::vector<Widget>& targets) {
  if (widget.action) return targets.push_back(std::move(widget));
  for (Widget& child : widget.children) take_targets(std::move(child), targets);
}

// How many buttons of that size fit, with gaps between them.
int count_fitting(double room, double size, double gap) {
  return std::max(floor_to_int((room + gap) / (size + gap)), 1);
}

int divided_up(std::size_t count, int by) { return (static_cast<int>(count) + by - 1) / by; }

// Each button takes an equal share of its row.
Widget grid_of(std::vector<Widget> cells, int columns, double gap) {
  const auto across = static_cast<std::size_t>(columns);
  while (cells.size() % across != 0) cells.push_back(spacer());
  Widget grid = column().gap(gap);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (index % across == 0) grid.add(row().gap(gap));
    grid.children.back().add(std::move(cells[index]).width(1).grow());
  }
  return grid;
}

}  // namespace

Widget for_fingers(Widget panel, double width) {
  const double inner = width - 2 * panel.inset.x;
  for (Widget& child : panel.children) child = for_fingers(std::move(child), inner);
  if (panel.action) {
    panel.least.y = std::max(panel.least.y, finger_size);
    if (panel.growth == 0 && panel.least.x > 0) panel.least.x = std::max(panel.least.x, finger_size);
    // A phone's browser zooms in on a field with smaller letters.
    if (panel.on_text) panel.style.size = 16;
    if (panel.on_text && panel.growth == 0) panel.least.x = std::max(panel.least.x, 68.0);
  }

  const auto shares_row = [](const Widget& child) { return child.action && child.growth > 0; };
  if (panel.flow != Widget::Flow::row ||
      !std::all_of(panel.children.begin(), panel.children.end(), shares_row))
    return panel;
  const int most = count_fitting(inner, finger_size, panel.spacing);
  if (static_cast<int>(panel.children.size()) <= most) {
    for (Widget& child : panel.children) child.least.x = finger_size;
    return panel;
  }
  const int columns = divided_up(panel.children.size(), divided_up(panel.children.size(), most));
  return grid_of(std::move(panel.children), columns, panel.spacing);
}

ToolGrid::ToolGrid(Widget palette, gfx::Canvas& canvas) : cell_width_(narrowest_grid_cell) {
  take_targets(std::move(palette), tools_);
  for (Widget& tool : tools_) {
    tool.least.y = grid_cell_height;
    if (!tool.text.empty())
      cell_width_ = std::max(cell_width_, tool.inset.x + canvas.text_width(tool.text, tool.style.size) + 8);
  }
}

Widget ToolGrid::in_columns(int columns) {
  const int rows = divided_up(tools_.size(), columns);
  // No more columns than those rows need.
  columns = divided_up(tools_.size(), rows);
  return grid_of(std::move(tools_), columns, grid_gap)
      .width(columns * (cell_width_ + grid_gap) - grid_gap)
      .height(rows * (grid_cell_height + grid_gap) - grid_gap);
}

Widget ToolGrid::as_wide_as(double width) && {
  return in_columns(count_fitting(width, cell_width_, grid_gap));
}

Widget ToolGrid::as_tall_as(double height) && {
  return in_columns(divided_up(tools_.size(), count_fitting(height, grid_cell_height, grid_gap)));
}

}  // namespace quarters::ui
