#pragma once

#include "shell/display/offers.hpp"
#include "shell/display/run_display.hpp"

namespace quarters::shell {

bool pauses(const ui::Input& input);

// The button is in the top left corner, which games keep clear.
void show_pause_button(ui::Surface& surface, const ui::Texts& texts, ui::Action pause, const Rect& screen,
                       gfx::Canvas& canvas);

struct PausePanel {
  std::string title;
  Offers offers;
  std::vector<Control> controls;
  gfx::Color color;
};

// Dims the screen and lays the panel over it.
void show_pause_panel(ui::Surface& surface, App& app, const PausePanel& panel, const Rect& screen,
                      gfx::Canvas& canvas);

}  // namespace quarters::shell
