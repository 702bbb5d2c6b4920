#include "games/blocks/terminal/board.hpp"

#include "games/blocks/play/danger.hpp"
#include "games/blocks/sim/wanted.hpp"

namespace quarters::blocks {
namespace {

class TextBoardPainter {
 public:
  TextBoardPainter(TextScreen& screen, const TextBoard& board)
      : screen_(screen), board_(board), theme_(board.theme), player_(board.run.sim().player(board.seat)) {}

  void draw() {
    draw_frame();
    draw_stack();
    draw_piece();
    draw_left_side();
    draw_previews();
  }

 private:
  Rules rules() const { return board_.run.setup().rules; }
  Pen dim() const { return {theme_.dim_text, theme_.backdrop}; }

  // Letters, as in a pattern theme, are cut out of the cell's colour.
  Pen pen_of(const CellLook& look, gfx::Color paper) const {
    const bool is_letters = look.text.size() == 2;
    return {look.color, paper, false, is_letters && theme_.style != CellStyle::outline};
  }

  void put(Cell cell, std::string_view text, const Pen& pen) {
    const int zoom = board_.zoom;
    for (int y = zoom * cell.y; y < zoom * (cell.y + 1); ++y) {
      // The top row is not the game's.
      if (board_.origin.y + y < 1) continue;
      for (int x = zoom * cell.x; x < zoom * (cell.x + 1); ++x)
        screen_.write(board_.origin + Cell{2 * x, y}, text, pen);
    }
  }

  gfx::Color paper_at(Cell cell) const { return cell.y < 0 ? theme_.backdrop : theme_.well; }
  void put(Cell cell, const CellLook& look) { put(cell, look.text, pen_of(look, paper_at(cell))); }

  // `height` counts rows from the floor.
  void draw_meter(Cell at, int height, bool is_top_of_cell) {
    if (player_.status != Status::playing) return;
    const bool is_cap = is_top_of_cell && height == board_.run.setup().setting(Setting::cap);
    if (height <= player_.due_rows(board_.run.tick())) {
      screen_.write(at, is_cap ? "+" : "!", {theme_.danger, theme_.backdrop, true, true});
    } else if (height <= player_.incoming_rows()) {
      screen_.write(at, is_cap ? "+" : ":", {theme_.highlight, theme_.backdrop, true});
    } else if (is_cap) {
      screen_.write(at, "+", dim());
    }
  }

  void draw_frame() {
    const int zoom = board_.zoom;
    const Pen pen{is_in_danger(player_, rules()) ? theme_.danger : theme_.frame(player_.level),
                  theme_.backdrop};
    const int left = board_.origin.x - 1;
    const int right = board_.right_side() - 2;
    for (int y = 0; y < zoom * Well::height; ++y) {
      const int row = board_.origin.y + y;
      const std::vector<int>& cleared = board_.cleared_rows;
      const bool was_cleared = std::find(cleared.begin(), cleared.end(), y / zoom) != cleared.end();
      const Pen bright{theme_.highlight, theme_.backdrop, true};
      screen_.write({left, row}, was_cleared ? "»" : "│", was_cleared ? bright : pen);
      screen_.write({right, row}, was_cleared ? "«" : "│", was_cleared ? bright : pen);
      draw_meter({left, row}, Well::height - y / zoom, y % zoom == 0);
    }
    for (int x = left; x <= right; ++x)
      screen_.write({x, board_.floor_row()}, x == left ? "╰" : x == right ? "╯" : "─", pen);
  }

  void draw_stack() {
    const bool is_lit = !board_.may_blink || player_.blink_ticks_left / 3 % 2 == 0;
    for (int y = -2; y < Well::height; ++y) {
      const bool is_going = player_.blink_ticks_left > 0 && player_.well.is_full(y);
      for (int x = 0; x < Well::width; ++x) {
        const char letter = player_.well.at({x, y});
        if (is_going && is_lit) {
          put({x, y}, "--", {theme_.highlight, theme_.well, true});
        } else if (letter != Well::empty) {
          put({x, y}, theme_.cell(letter));
        } else if (player_.practice && player_.practice->wanted.is_filled({x, y})) {
          const char wanted = letter_for(player_.practice->wanted.at({x, y}));
          put({x, y}, std::string{wanted, ' '}, {theme_.cell(wanted).color, theme_.well});
        } else if (y >= 0) {
          const Pen grid{theme_.empty.color, theme_.well};
          // One mark of the grid to a cell, however large.
          if (board_.zoom > 1) put({x, y}, "  ", grid);
          const Cell last{2 * (board_.zoom * (x + 1) - 1), board_.zoom * (y + 1) - 1};
          screen_.write(board_.origin + last, theme_.empty.text, grid);
        }
      }
    }
  }

  void draw_piece() {
    if (!player_.piece) return;
    const CellLook& look = theme_.cell(letter_of(player_.piece->kind));
    if (rules() == Rules::modern) {
      for (const Cell cell : player_.well.dropped(*player_.piece).cells())
        put(cell, theme_.ghost.text, {theme_.ghost.color, paper_at(cell)});
    }
    if (board_.hint) {
      for (const Cell cell : board_.hint->cells()) put(cell, "**", {theme_.highlight, paper_at(cell), true});
    }
    for (const Cell cell : player_.piece->cells()) put(cell, look);
  }

  // Draws a piece in eight columns and two rows.
  void draw_small(Kind kind, Cell corner, bool is_spent) {
    const CellLook& look = is_spent ? theme_.garbage : theme_.cell(letter_of(kind));
    const int indent = kind == Kind::i || kind == Kind::o ? 2 : 3;
    for (const Cell cell : offsets_of(Rules::modern, kind, 0))
      screen_.write(corner + Cell{indent + 2 * cell.x, cell.y + 1}, look.text, pen_of(look, theme_.backdrop));
  }

  void write_at_left(int row, std::string_view text, const Pen& pen) {
    const int end = board_.origin.x - 1 - (screen_.width_of(text) < board_.left_side ? 1 : 0);
    screen_.write({end - screen_.width_of(text), row}, text, pen);
  }

  void draw_left_side() {
    int row = board_.origin.y;
    if (board_.run.setup().is_on(Setting::hold)) {
      write_at_left(row, board_.texts("blocks.hold"), dim());
      if (player_.hold) draw_small(*player_.hold, {board_.origin.x - 10, row + 1}, player_.has_held);
      row += 5;
    }
    for (const Readout& readout : readouts_of(board_.run, board_.seat, board_.texts)) {
      for (const std::string& line : screen_.wrap(readout.name, board_.left_side))
        write_at_left(row++, line, dim());
      write_at_left(row, readout.value, {theme_.text, theme_.backdrop, true});
      row += 2;
    }
    if (player_.streak.difficult > 1) {
      write_at_left(board_.floor_row() - 1, board_.texts("blocks.chain_of", player_.streak.difficult - 1),
                    {theme_.highlight, theme_.backdrop});
    }
  }

  void draw_previews() {
    if (!board_.run.setup().is_on(Setting::previews)) return;
    Cell at{board_.right_side(), board_.origin.y};
    screen_.write(at, board_.texts("blocks.next"), dim());
    for (const char letter : player_.next) {
      draw_small(kind_of(letter), at + Cell{0, 1}, false);
      at.y += 3;
    }
  }

  TextScreen& screen_;
  const TextBoard& board_;
  const Theme& theme_;
  const Player& player_;
};

}  // namespace

void draw_text_board(TextScreen& screen, const TextBoard& board) { TextBoardPainter(screen, board).draw(); }

}  // namespace quarters::blocks
