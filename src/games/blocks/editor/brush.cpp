#include "games/blocks/editor/brush.hpp"

#include <utility>

#include "games/blocks/position/position.hpp"

namespace quarters::blocks {

void Brush::choose(char paint) {
  cancel();
  paint_ = paint;
  loose_.clear();
}

void Brush::press(Vec2 at) {
  const Cell cell = cell_at(at);
  const char under = is_in_well(cell) ? letter_at(draft_.board(), cell) : Well::empty;
  rubs_out_ = paint_ == any_piece ? under != Well::empty : under == paint_;
  last_ = at;
  drag(at);
}

void Brush::drag(Vec2 to) {
  if (!last_) return;
  const Vec2 from = *std::exchange(last_, to);
  const int steps = std::min(ceil_to_int(4 * distance(from, to)), 1000) + 1;
  for (int step = 1; step <= steps; ++step) dab(cell_at(mix(from, to, 1.0 * step / steps)));
}

void Brush::lift() {
  if (std::exchange(last_, std::nullopt)) draft_.commit();
}

void Brush::cancel() {
  if (std::exchange(last_, std::nullopt)) draft_.cancel();
}

std::vector<Cell> Brush::loose_cells() const {
  std::vector<Cell> cells = loose_;
  // An undo may have taken some away.
  std::erase_if(cells, [&](Cell cell) { return letter_at(draft_.setup().board, cell) != Well::garbage; });
  return cells;
}

void Brush::dab(Cell cell) {
  if (!is_in_well(cell)) return;
  BoardRows& board = draft_.board();
  if (rubs_out_) {
    set_letter(board, cell, Well::empty);
  } else if (paint_ == whole_row) {
    for (int x = 0; x < Well::width; ++x)
      set_letter(board, {x, cell.y}, x == cell.x ? Well::empty : Well::garbage);
  } else if (paint_ != any_piece) {
    set_letter(board, cell, paint_);
  } else if (letter_at(board, cell) == Well::empty) {
    loose_ = loose_cells();
    loose_.push_back(cell);
    set_letter(board, cell, Well::garbage);
    if (const std::optional<Kind> kind = kind_covering(loose_)) {
      for (const Cell each : loose_) set_letter(board, each, letter_of(*kind));
    }
    if (loose_.size() == 4) loose_.clear();
  }
}

}  // namespace quarters::blocks
