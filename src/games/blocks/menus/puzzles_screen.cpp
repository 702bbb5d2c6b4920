#include "games/blocks/art/cells.hpp"
#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {
namespace {

// The foot of its well, with its pieces in a row above.
ui::Widget puzzle_picture(const Theme& theme, const Setup& setup) {
  return ui::picture([&theme, &setup](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    const double cell = whole_cell_size(canvas, 10);
    const Vec2 size = Vec2{Well::width, static_cast<double>(setup.board.size())} * cell;
    const Vec2 corner = canvas.snapped(Vec2{area.centre().x - size.x / 2, area.bottom() - 5 - size.y});
    const Rect stack = Rect::between(corner, corner + size);
    const Rect walls = Rect::between({stack.x, area.y + 22}, stack.bottom_right()).grown(1);
    canvas.round_rect(area, 7, theme.well);
    canvas.polyline(std::array{walls.top_left(), Vec2{walls.x, walls.bottom()}, walls.bottom_right(),
                               Vec2{walls.right(), walls.y}},
                    {2, theme.frame(1).faded(0.6)});
    draw_rows_in(canvas, theme, setup.board, stack);

    constexpr double step = 26;
    Vec2 at{area.centre().x - step * static_cast<double>(setup.queue.size() - 1) / 2, area.y + 11};
    for (const char letter : setup.queue) {
      draw_piece_at(canvas, theme, kind_of(letter), at, 6);
      at.x += step;
    }
  });
}

class PuzzlesScreen final : public Menu {
 public:
  explicit PuzzlesScreen(AppServices& services) : Menu(services, 900) {}

  // The focus is on the first that is not solved.
  void appear() override {
    Menu::appear();
    is_solved_.clear();
    for (const Puzzle& puzzle : puzzles()) is_solved_.push_back(best_of(puzzle.setup).has_value());
    const auto open = std::find(is_solved_.begin(), is_solved_.end(), false);
    if (open != is_solved_.end()) surface().set_focus(format("puzzle.{}", open - is_solved_.begin() + 1));
  }

 private:
  std::string title() const override {
    return texts()("blocks.puzzles_of", std::count(is_solved_.begin(), is_solved_.end(), true),
                   is_solved_.size());
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector<ui::Widget> cards;
    for (const Puzzle& puzzle : puzzles()) cards.push_back(card(puzzle));
    return grid(std::move(cards), 150);
  }

  ui::Widget card(const Puzzle& puzzle) {
    return ui::column(
               {puzzle_picture(theme(), puzzle.setup).height(84),
                ui::row(
                    {ui::label(format("{}. {}", puzzle.number, puzzle.name(texts())), 14).width(60).grow(),
                     star_mark(is_solved_[static_cast<std::size_t>(puzzle.number - 1)],
                               texts()("blocks.solved"))})
                    .height(34)})
        .gap(2)
        .padding(8, 8)
        .painted(ui::paint_button)
        .on_press(format("puzzle.{}", puzzle.number),
                  [this, &puzzle] { services().play(puzzle.file, puzzle.name(texts())); });
  }

  std::vector<bool> is_solved_;
};

}  // namespace

std::unique_ptr<Screen> puzzles_screen(AppServices& services) {
  return std::make_unique<PuzzlesScreen>(services);
}

}  // namespace quarters::blocks
