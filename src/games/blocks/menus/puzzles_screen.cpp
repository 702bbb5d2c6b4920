#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {
namespace {

class PuzzlesScreen final : public Menu {
 public:
  explicit PuzzlesScreen(Arcade& arcade) : Menu(arcade, 900) {}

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
    return texts()("blocks.solved_of", std::count(is_solved_.begin(), is_solved_.end(), true),
                   is_solved_.size());
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector<ui::Widget> cards;
    for (const Puzzle& puzzle : puzzles()) cards.push_back(card(puzzle));
    return grid(std::move(cards), 150);
  }

  ui::Widget card(const Puzzle& puzzle) {
    constexpr std::size_t fewest_rows = 5;
    std::vector<std::string> rows = puzzle.setup.board;
    while (rows.size() < fewest_rows) rows.insert(rows.begin(), std::string(Well::width, Well::empty));
    return ui::column(
               {thumbnail(theme(), std::move(rows)).height(74),
                ui::row(
                    {ui::label(format("{}. {}", puzzle.number, puzzle.name(texts())), 14).width(60).grow(),
                     star_mark(is_solved_[static_cast<std::size_t>(puzzle.number - 1)],
                               texts()("blocks.solved"))})
                    .height(34)})
        .gap(2)
        .padding(8, 8)
        .painted(ui::paint_button)
        .on_press(format("puzzle.{}", puzzle.number),
                  [this, &puzzle] { arcade().play(puzzle.file, puzzle.name(texts())); });
  }

  std::vector<bool> is_solved_;
};

}  // namespace

std::unique_ptr<Screen> puzzles_screen(Arcade& arcade) { return std::make_unique<PuzzlesScreen>(arcade); }

}  // namespace quarters::blocks
