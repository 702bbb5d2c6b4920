#include "games/blocks/menus/menu.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/play/presets.hpp"
#include "games/blocks/sim/sim.hpp"

namespace quarters::blocks {

void Menu::appear() {
  preferences_ = Preferences::load(storage());
  theme_ = chosen_theme(storage(), services().theme());
  language_ = texts().language();
}

// What a screen reads as it appears, it also puts into words.
void Menu::draw(gfx::Canvas& canvas) {
  if (language_ != texts().language()) appear();
  PanelScreen::draw(canvas);
}

void Menu::prefer(const Preferences& preferences) {
  preferences_ = preferences;
  expect_stored(preferences.save(storage()));
}

bool Menu::expect_stored(bool is_stored) const {
  if (!is_stored) services().notify(texts()("notice.not_stored"));
  return is_stored;
}

Setup Menu::setup_for(Mode mode) const {
  Setup setup;
  setup.mode = mode;
  if (mode != Mode::master) setup.rules = preferences_.rules;
  if (mode == Mode::endless || mode == Mode::marathon) setup.level = preferences_.level;
  return setup;
}

std::optional<std::int64_t> Menu::best_of(const Setup& setup) const {
  GameInfo game = Sim::info;
  game.timed = setup.timed();
  return services().scores().best(game, setup.contest());
}

void Menu::play(const Setup& setup) const { services().play(unseeded_text(setup), Sim::info.name); }

ui::Widget Menu::grid(std::vector<ui::Widget> cards, double least_width) const {
  const int across = floor_to_int((body_width() + ui::cell_gap) / (least_width + ui::cell_gap));
  return ui::grid(std::move(cards), std::max(across, 1), body_width());
}

ui::Widget thumbnail(const Theme& theme, std::vector<std::string> rows) {
  return ui::picture([&theme, rows = std::move(rows)](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    canvas.round_rect(area, 7, theme.well);
    draw_rows_in(canvas, theme, rows, area.grown(-7));
  });
}

ui::Widget star_mark(bool is_earned, std::string spoken) {
  return ui::picture([is_earned](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
           if (is_earned) return ui::draw_star(canvas, area.centre(), 10, ui::gold);
           canvas.circle(area.centre(), 3, ui::ink.faded(0.2));
         })
      .width(20)
      .named(is_earned ? std::move(spoken) : "");
}

}  // namespace quarters::blocks
