#include "games/blocks/art/scenery.hpp"
#include "games/blocks/art/sounds.hpp"
#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/controller.hpp"
#include "runner/clock.hpp"

namespace quarters::blocks {
namespace {

struct Dial {
  const char* name;
  int Timing::*value;
  // Where its slider ends, and how far an arrow moves it. The buttons go on to Timing::longest.
  int range;
  int step;
};

constexpr std::array dials{Dial{"repeat_delay", &Timing::repeat_delay, 300, 5},
                           Dial{"repeat_interval", &Timing::repeat_interval, 100, 1},
                           Dial{"soft_drop_interval", &Timing::soft_drop_interval, 100, 1},
                           Dial{"repeat_cut", &Timing::repeat_cut, 100, 1}};

struct Preset {
  const char* name;
  Timing timing;
};

constexpr std::array presets{Preset{"gentle", {267, 100, 50}}, Preset{"standard", {}},
                             Preset{"fast", {100, 0, 0}}};

Setup trial_setup() {
  Setup setup;
  setup.mode = Mode::zen;
  return setup;
}

class HandlingScreen final : public Menu {
 public:
  explicit HandlingScreen(AppServices& services)
      : Menu(services, 680),
        run_(trial_setup()),
        controller_(run_,
                    {Role::player, services.texts(), services.sounds(), {}, storage(), services.theme()}) {
    run_.listen([this](const Event& event) {
      controller_.hear(event);
      sound_event(this->services().sounds(), event);
    });
  }

  void input(const ui::Input& input) override {
    if (!is_trying_) return Menu::input(input);
    if (input.presses(ui::Key::escape) || input.presses(ui::Key::pad_start) ||
        input.kind == ui::Input::Kind::focus_lost)
      return set_trying(false);
    if (input.kind == ui::Input::Kind::key_down || input.kind == ui::Input::Kind::key_up) {
      controller_.input(services().meant_in(run_, input));
    } else if (input.kind != ui::Input::Kind::key_repeat) {
      Menu::input(input);
    }
  }

  void animate(double seconds) override {
    if (!is_trying_) return;
    for (int ticks = clock_.ticks_after(seconds); ticks > 0; --ticks) {
      controller_.before_tick();
      run_.advance();
    }
    controller_.animate(seconds);
  }

  bool moving() const override { return is_trying_; }
  const Run* run() const override { return is_trying_ ? &run_ : nullptr; }

 private:
  std::string title() const override { return texts()("blocks.handling"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget settings = ui::column({preset_buttons()}).gap(6);
    for (const Dial& dial : dials) settings.add(dial_widget(dial));
    settings.add(early_switch("early_turn", &EarlyKeys::turn));
    settings.add(early_switch("early_hold", &EarlyKeys::hold));
    settings.add(ui::label(texts()("blocks.early.about"), 13).color(ui::dim_ink));
    // The well for trying is worked by keys or a pad.
    if (texts().is_touch() && !is_trying_) {
      settings.add(ui::label(texts()("blocks.handling.about"), 13).color(ui::dim_ink));
      return settings;
    }
    const auto toggle = [this] { set_trying(!is_trying_); };
    settings.add(ui::spacer().height(4));
    settings.add(ui::option_button("try", texts()(is_trying_ ? "blocks.try.stop" : "blocks.try"), is_trying_,
                                   violet, toggle));
    settings.add(ui::label(texts()(is_trying_ ? "blocks.try.about" : "blocks.handling.about"), 13)
                     .color(ui::dim_ink)
                     .height(38));

    ui::Widget well = ui::picture([this](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      const auto scope = canvas.scope();
      canvas.fade(is_trying_ ? 1 : 0.6);
      draw_well_in(canvas, controller_.theme(), run_.sim().player(), area);
    });
    if (body_width() < 520) return ui::column({std::move(settings), std::move(well).height(270)}).gap(8);
    return ui::row({std::move(settings).width(280).grow(), std::move(well).width(200)}).gap(24);
  }

  ui::Widget preset_buttons() {
    ui::Widget buttons = ui::row().gap(8);
    for (const Preset& preset : presets) {
      const std::string id = format("preset.{}", preset.name);
      Timing timing = preset.timing;
      timing.repeat_cut = preferences().timing.repeat_cut;
      const auto choose = [this, timing] { set_timing(timing); };
      buttons.add(
          ui::option_button(id, texts()("blocks." + id), preferences().timing == timing, violet, choose)
              .width(80)
              .grow());
    }
    return buttons;
  }

  ui::Widget dial_widget(const Dial& dial) {
    const int value = preferences().timing.*dial.value;
    const auto set = [this, &dial](int to) {
      Timing timing = preferences().timing;
      timing.*dial.value = std::clamp(to, 0, Timing::longest);
      set_timing(timing);
    };
    const std::string name = texts()(format("blocks.{}", dial.name));
    const std::string figure =
        value > 0 ? texts()("blocks.milliseconds", value)
                  : texts()(dial.value == &Timing::repeat_cut ? "blocks.early.off" : "blocks.instant");
    ui::Widget slider = ui::slider(dial.name, 1.0 * value / dial.range, violet, [set, &dial](double level) {
                          set(round_to_int(level * dial.range));
                        }).named(format("{} {}", name, figure));
    slider.level_step = 1.0 * dial.step / dial.range;
    const auto nudge = [&](const char* id, const char* sign, int to) {
      return ui::button(format("{}.{}", dial.name, id), sign, [set, to] { set(to); })
          .width(44)
          .named(texts()(format("blocks.{}", id)))
          .pointer_only();
    };
    return ui::column(
        {ui::row({ui::label(name, 15).grow(), ui::label(figure, 15).color(ui::gold)}).height(30),
         ui::row({nudge("less", "–", value - 1), std::move(slider).grow(), nudge("more", "+", value + 1)})
             .gap(6)});
  }

  ui::Widget early_switch(const char* name, Early EarlyKeys::*value) {
    const std::string label = texts()(format("blocks.{}", name));
    ui::Widget row = ui::row({ui::label(label, 15).width(70).grow()}).gap(6);
    for (const Early early : {Early::off, Early::tap, Early::held}) {
      const std::string choice = texts()(format("blocks.early.{}", name_of(early)));
      const auto choose = [this, value, early] {
        change([&](Preferences& changed) { changed.early.*value = early; });
      };
      row.add(ui::option_button(format("{}.{}", name, name_of(early)), choice,
                                preferences().early.*value == early, violet, choose)
                  .text_size(14)
                  .padding(6, 0)
                  .width(62)
                  .named(format("{} {}", label, choice)));
    }
    return row;
  }

  void set_timing(const Timing& timing) {
    change([&](Preferences& changed) { changed.timing = timing; });
  }

  void change(const std::function<void(Preferences&)>& edit) {
    // The theme may have been switched while trying.
    Preferences changed = Preferences::load(storage());
    edit(changed);
    prefer(changed);
    controller_.set_handling(changed);
  }

  void set_trying(bool tries) {
    is_trying_ = tries;
    controller_.release();
  }

  BlocksRun run_;
  Controller controller_;
  TickClock clock_{Sim::info.ticks_per_second};
  bool is_trying_ = false;
};

}  // namespace

std::unique_ptr<Screen> handling_screen(AppServices& services) {
  return std::make_unique<HandlingScreen>(services);
}

}  // namespace quarters::blocks
