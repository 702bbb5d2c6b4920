#include "shell/settings/settings_screen.hpp"

#include "boards/screens/screens.hpp"
#include "cabinet/panel_screen.hpp"
#include "shell/data/export.hpp"
#include "shell/games.hpp"
#include "shell/settings/keys_screen.hpp"

namespace quarters::shell {
namespace {

constexpr gfx::Color chosen_color = gfx::rgb(0x9d86ff);

void paint_switch(gfx::Canvas& canvas, const Rect& area, bool is_on) {
  const Rect track = Rect::around(area.centre(), {44, 24});
  canvas.round_rect(track, 12, is_on ? chosen_color : ui::night);
  canvas.circle(track.centre() + Vec2{is_on ? 10.0 : -10.0, 0}, 9, is_on ? ui::ink : ui::dim_ink);
}

class SettingsScreen final : public PanelScreen, public Revisitable {
 public:
  explicit SettingsScreen(App& app) : PanelScreen(app, 880), app_(app), texts_(app.texts()) {}

  Place place() const override { return {.kind = Place::Kind::settings}; }

 private:
  std::string title() const override { return texts_("settings.title"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget first = ui::column({heading("settings.sound"), volume("music", &Settings::music),
                                   volume("effects", &Settings::effects), heading("settings.screen"),
                                   steps("scale", &Settings::scale, Settings::scales), screen_buttons(),
                                   heading("settings.data"), data_buttons()});
    ui::Widget second = ui::column(
        {heading("settings.comfort"), steps("speed", &Settings::speed, Settings::speeds),
         toggle("less_motion", [](Settings& settings) -> bool& { return settings.comfort.less_motion; }),
         toggle("fewer_flashes", [](Settings& settings) -> bool& { return settings.comfort.fewer_flashes; }),
         toggle("ghosts", [](Settings& settings) -> bool& { return settings.ghosts; }),
         heading("settings.keys"), key_buttons()});
    if (body_width() < 700) return ui::column({std::move(first).gap(8), std::move(second).gap(8)}).gap(8);
    return ui::row({std::move(first).gap(8).width(1).grow(), std::move(second).gap(8).width(1).grow()})
        .gap(36);
  }

  ui::Widget heading(std::string_view key) const {
    return ui::label(texts_(key), 14).color(ui::gold).height(30);
  }

  ui::Widget small_button(const std::string& id, std::string_view key, ui::Action action) const {
    return ui::button(id, texts_(key), std::move(action)).text_size(14).padding(4, 2).width(1).grow();
  }

  ui::Widget volume(const std::string& id, int Settings::*level) {
    const int now = app_.settings().*level;
    const std::string name = texts_("settings." + id);
    const auto slide = [this, level, now](double to) {
      const int percent = 5 * round_to_int(to * 20);
      if (percent == now) return;
      app_.change_settings([&](Settings& settings) {
        settings.*level = percent;
        settings.muted = false;
      });
      if (level == &Settings::effects) app_.sounds().play(ui::press_sound);
    };
    return ui::row(
               {ui::label(name, 15).width(70),
                ui::slider(id, now / 100.0, chosen_color, slide).named(format("{} {}%", name, now)).grow(),
                ui::label(format("{}%", now), 14).color(ui::dim_ink).align(gfx::Align::right).width(44)})
        .gap(8);
  }

  ui::Widget steps(const std::string& id, int Settings::*value, std::span<const int> choices) {
    const std::string name = texts_("settings." + id);
    ui::Widget buttons = ui::row().gap(6);
    for (const int choice : choices) {
      const auto choose = [this, value, choice] {
        app_.change_settings([&](Settings& settings) { settings.*value = choice; });
      };
      const bool is_chosen = app_.settings().*value == choice;
      ui::Widget button = ui::option_button(format("{}.{}", id, choice), format("{}%", choice), is_chosen,
                                            chosen_color, choose);
      if (is_chosen) button.spoken = texts_("settings.is_on", format("{} {}%", name, choice));
      buttons.add(std::move(button).text_size(14).padding(2, 2).width(1).grow());
    }
    return ui::column({ui::label(name, 15), std::move(buttons)}).gap(5);
  }

  ui::Widget toggle(const std::string& id, bool& (*flag)(Settings&)) {
    const bool is_on = flag(for_writing(app_.settings()));
    const std::string name = texts_("settings." + id);
    const auto paint = [is_on](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      paint_switch(canvas, area, is_on);
    };
    return ui::row({ui::label(name, 15).grow(), ui::picture(paint).width(44)})
        .padding(14, 2)
        .height(44)
        .painted(ui::paint_button)
        .named(texts_(is_on ? "settings.is_on" : "settings.is_off", name))
        .on_press(id, [this, flag, is_on] {
          app_.change_settings([&](Settings& settings) { flag(settings) = !is_on; });
        });
  }

  ui::Widget screen_buttons() {
    host::Window& window = app_.host().window;
    ui::Widget row =
        ui::row({small_button("language", "menu.other_language", [this] { app_.toggle_language(); })}).gap(6);
    if (window.can_fill_screen())
      row.add(small_button("full_screen", "menu.full_screen", [&window] { window.toggle_full_screen(); }));
    return row;
  }

  ui::Widget data_buttons() {
    return ui::row(
               {small_button("export", "settings.export", [this] { export_everything(app_); }).grow(1.6),
                small_button("import", "settings.import", [this] { app_.host().desk.choose_file(".json"); }),
                small_button("bin", "bin.title", [this] { app_.show_bin(); }),
                small_button("server", "boards.server",
                             [this] { app_.push(boards::server_screen(app_.access())); })})
        .gap(6);
  }

  ui::Widget key_buttons() {
    ui::Widget buttons = ui::row().gap(6);
    for (const Cabinet& game : cabinets()) {
      if (game.bindings.empty()) continue;
      buttons.add(small_button("keys." + game.name(), game.name() + ".title",
                               [this, &game] { app_.push(keys_screen(app_, game)); }));
    }
    return buttons;
  }

  App& app_;
  const ui::Texts& texts_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen(App& app) { return std::make_unique<SettingsScreen>(app); }

ui::Widget settings_row(App& app) {
  const auto small = [&](std::string id, std::string_view text, ui::Action action) {
    return ui::button(std::move(id), app.texts()(text), std::move(action))
        .text_size(14)
        .padding(11, 2)
        .grow();
  };
  return ui::row({small("sound", app.settings().muted ? "menu.sound_off" : "menu.sound_on",
                        [&app] { app.toggle_sound(); }),
                  small("language", "menu.other_language", [&app] { app.toggle_language(); }),
                  small("settings", "settings.title", [&app] { app.push(settings_screen(app)); })})
      .gap(8);
}

}  // namespace quarters::shell
