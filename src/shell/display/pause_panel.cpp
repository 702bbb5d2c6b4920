#include "shell/display/pause_panel.hpp"

#include "shell/settings/settings_screen.hpp"

namespace quarters::shell {

bool pauses(const ui::Input& input) {
  return input.presses(ui::Key::escape) || input.presses(ui::Key::p) || input.presses(ui::Key::pad_start);
}

void show_pause_button(ui::Surface& surface, const ui::Texts& texts, ui::Action pause, const Rect& screen,
                       gfx::Canvas& canvas) {
  const auto paint = [](gfx::Canvas& on, const Rect& area, ui::Attention attention) {
    on.round_rect(area.grown(-3), 12, ui::night.faded(attention.focused ? 0.85 : 0.5));
    on.round_frame(area.grown(-3), 12, {1, gfx::white.faded(0.18)});
    for (const double row : {-6, 0, 6})
      on.round_rect(Rect::around(area.centre() + Vec2{0, row}, {17, 3}), 1.5, ui::ink);
  };
  surface.show(ui::picture(paint).named(texts("play.pause")).on_press("pause", std::move(pause)),
               {screen.x + 8, screen.y + 8, 44, 44}, canvas);
}

void show_pause_panel(ui::Surface& surface, App& app, const PausePanel& panel, const Rect& screen,
                      gfx::Canvas& canvas) {
  const ui::Texts& texts = app.texts();
  ui::Widget choices =
      ui::column({ui::label(panel.title, 26).centred().height(42),
                  offer_buttons(texts, panel.offers, panel.color), ui::spacer(), settings_row(app)})
          .gap(8)
          .width(300);
  const double text_size = panel.controls.size() > 14 ? 12 : 14;
  ui::Widget help =
      ui::column({ui::spacer(), controls_list(texts, panel.controls, canvas, text_size), ui::spacer()});

  std::vector parts{std::move(choices)};
  if (!panel.controls.empty()) parts.push_back(std::move(help));
  ui::Widget both =
      screen.width > screen.height ? ui::row(std::move(parts)).gap(32) : ui::column(std::move(parts)).gap(20);
  canvas.rect(screen, ui::night.faded(0.6));
  surface.show(ui::in_the_middle(ui::panel(std::move(both))), screen, canvas);
}

}  // namespace quarters::shell
