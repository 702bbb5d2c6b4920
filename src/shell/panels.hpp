#pragma once

#include "cabinet/cabinet.hpp"
#include "shell/app.hpp"

// What the shell lays over a game.
namespace quarters::shell {

struct PanelActions {
  // Resume, or play the next level if there is one.
  ui::Action go_on;
  ui::Action restart;
  ui::Action leave;
};

struct Standing {
  GameInfo info;
  Result result;
  std::optional<std::int64_t> best;
  bool is_new_best = false;
};

ui::Widget pause_button(ui::Action pause);
ui::Widget pause_panel(App& app, const Cabinet& game, std::vector<Control> controls,
                       const PanelActions& actions, const Rect& screen, gfx::Canvas& canvas);
ui::Widget results_panel(const ui::Texts& texts, const Cabinet& game, const Standing& standing,
                         const Epilogue& epilogue, const PanelActions& actions);

// The half of the screen, along its longer side, that the place is not in.
Rect half_away_from(Vec2 place, const Rect& screen);

}  // namespace quarters::shell
