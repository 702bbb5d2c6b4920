#include "platform/terminal/game_screen.hpp"

namespace quarters::terminal {

Panel GameScreen::menu_panel() const {
  const TerminalChoice& open = open_choice();
  Panel panel{.title = open.label, .chosen = chosen_, .about = open.choices[chosen_].about};
  for (const TerminalChoice& choice : open.choices)
    panel.choices.push_back({choice.label, choice.choices.empty() ? "" : "›"});
  return panel;
}

Panel GameScreen::panel() const {
  const bool is_paused = phase() == Phase::paused;
  Panel panel = is_paused ? Panel{.title = texts_("play.paused"), .facts = view_->controls()}
                          : results_panel(texts_, *run_, view_->epilogue());
  if (!is_paused && scorekeeper_ && scorekeeper_->is_new_best())
    panel.banner = "★ " + texts_("score.new_best");
  panel.chosen = chosen_;
  for (const Item& item : items()) panel.choices.push_back(item.words);
  return panel;
}

void GameScreen::draw_top_row(TextScreen& screen) const {
  const TerminalColors colors = view_->colors();
  if (!notice_.empty()) return screen.write({1, 0}, notice_, {colors.highlight, colors.paper, true});

  const Pen dim{colors.dim_text, colors.paper};
  const std::string caption = caption_of(game_, *run_, texts_);
  const std::string standing = scorekeeper_ ? best_ : texts_("terminal.replay");
  const std::string keys = texts_(run_->people() > 1 ? "terminal.keys.shared" : "terminal.keys");
  const int caption_end = 1 + screen.width_of(caption) + 2;
  const int keys_start = size_.x - 1 - screen.width_of(keys);
  screen.write({1, 0}, caption, {colors.text, colors.paper, true});
  if (caption_end + screen.width_of(standing) + 2 <= keys_start)
    screen.write({caption_end, 0}, standing, dim);
  if (caption_end <= keys_start) screen.write({keys_start, 0}, keys, dim);
}

void GameScreen::draw(TextScreen& screen) const {
  const TerminalColors colors = view_->colors();
  screen.wipe(colors.paper);
  if (fits()) {
    view_->draw(screen);
    draw_top_row(screen);
    if (phase() == Phase::counting_in) {
      screen.write_centred({size_.x / 2, size_.y / 2},
                           format(" {} ", texts_("play.continuing", session_->count())),
                           {colors.highlight, colors.paper, true});
    }
    if (!moving()) draw_panel(screen, menu_ ? menu_panel() : panel(), colors);
  } else if (menu_) {
    draw_panel(screen, menu_panel(), colors);
  } else {
    const Cell least = view_->least_size();
    draw_message(screen, texts_("terminal.too_small", least.x, least.y, size_.x, size_.y), colors);
  }
}

}  // namespace quarters::terminal
