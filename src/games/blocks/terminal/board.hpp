#pragma once

#include "cabinet/terminal_view.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {

// One seat's part of a terminal: the hold and the figures, the well, and the previews.
struct TextBoard {
  // The columns of a preview, and one between it and the well.
  static constexpr int narrowest_side = 9;
  static constexpr int width_of(int zoom, int left_side) {
    return left_side + 2 * zoom * Well::width + 2 + narrowest_side;
  }

  const BlocksRun& run;
  const Theme& theme;
  const ui::Texts& texts;
  int seat = 0;
  // Where the well's cell (0, 0) is. A cell is two columns by one row, times `zoom`.
  Cell origin;
  int zoom = 1;
  int left_side = narrowest_side;
  bool may_blink = true;
  std::optional<Piece> hint;
  // Rows that have just gone, to mark on the walls.
  std::vector<int> cleared_rows;

  Cell middle() const { return origin + Cell{zoom * Well::width, zoom * Well::height / 2}; }
  int floor_row() const { return origin.y + zoom * Well::height; }
  // The first column to the right of the well.
  int right_side() const { return origin.x + 2 * zoom * Well::width + 2; }
};

void draw_text_board(TextScreen& screen, const TextBoard& board);

}  // namespace quarters::blocks
