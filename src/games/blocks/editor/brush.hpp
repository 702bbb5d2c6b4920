#pragma once

#include "games/blocks/editor/draft.hpp"

namespace quarters::blocks {

// Paints strokes on a draft's board.
class Brush {
 public:
  // Besides these, a brush may hold any letter of a board.
  // Every four cells that make a piece take its colour.
  static constexpr char any_piece = '?';
  // Fills a row with garbage, but for the cell under it.
  static constexpr char whole_row = '=';

  explicit Brush(PositionDraft& draft) : draft_(draft) {}

  char paint() const { return paint_; }
  void choose(char paint);

  // A stroke that begins on what it would paint rubs out instead.
  void press(Vec2 at);
  void drag(Vec2 to);
  void lift();
  void cancel();
  bool is_down() const { return last_.has_value(); }
  // The cells that wait to become a piece.
  std::vector<Cell> loose_cells() const;

 private:
  void dab(Cell cell);

  PositionDraft& draft_;
  char paint_ = '#';
  bool rubs_out_ = false;
  std::optional<Vec2> last_;
  std::vector<Cell> loose_;
};

}  // namespace quarters::blocks
