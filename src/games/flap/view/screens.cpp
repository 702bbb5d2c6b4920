#include "games/flap/view/screens.hpp"

#include "cabinet/cabinet.hpp"
#include "cabinet/panel_screen.hpp"
#include "games/flap/art/medals.hpp"
#include "games/flap/sim/sim.hpp"
#include "games/flap/view/aviary.hpp"
#include "games/flap/view/cabinet.hpp"

namespace quarters::flap {
namespace {

constexpr double panel_width = 680;

class ModesScreen final : public PanelScreen {
 public:
  explicit ModesScreen(Arcade& arcade) : PanelScreen(arcade, panel_width) {}

 private:
  std::string title() const override { return texts()("flap.modes"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget birds = ui::row({ui::label(texts()("flap.players")).color(ui::dim_ink).grow()}).gap(6);
    for (int players = 1; players <= most_birds; ++players) {
      birds.add(ui::option_button(format("players.{}", players), std::to_string(players), players == players_,
                                  game_color, [this, players] { players_ = players; })
                    .width(48));
    }
    ui::Widget practice =
        ui::option_button("practice", texts()(practice_ ? "flap.practice_on" : "flap.practice_off"),
                          practice_, game_color, [this] { practice_ = !practice_; });
    const int columns = body_width() > 560 ? 2 : 1;
    return ui::column({ui::grid({rules_tile(std::nullopt), rules_tile(150), rules_tile(120), rules_tile(100)},
                                columns, body_width()),
                       ui::grid({std::move(birds), std::move(practice)}, columns, body_width())})
        .gap(14);
  }

  ui::Widget rules_tile(std::optional<int> classic_gap) {
    Setup setup;
    setup.rules = classic_gap ? Rules::classic : Rules::modern;
    setup.gap = classic_gap;
    const std::string id = setup.contest();
    const auto best = arcade().scores().best(Sim::info, id);
    const auto paint_medal = [score = best.value_or(0)](gfx::Canvas& canvas, const Rect& area,
                                                        ui::Attention) {
      const Medal* shown = &medals.front();
      for (const Medal& medal : medals) shown = score >= medal.score ? &medal : shown;
      draw_medal(canvas, *shown, area.centre(), 18, score >= shown->score);
    };
    return ui::row({ui::column({ui::label(rules_text(setup, texts()), 18),
                                ui::label(texts()("flap.about." + id), 13).color(ui::dim_ink),
                                ui::label(best_text(texts(), Sim::info, best), 13).color(ui::gold)})
                        .grow(),
                    ui::picture(paint_medal).width(40)})
        .gap(8)
        .padding(14, 8)

        .painted(ui::paint_button)
        .on_press(id, [this, classic_gap] { play(classic_gap); });
  }

  // The setup names no seed, so that each try has a new one.
  void play(std::optional<int> classic_gap) {
    const std::string rules = classic_gap ? format(R"("rules": "classic", "gap": {}, )", *classic_gap) : "";
    arcade().play(
        format(R"({{"game": "flap", {}"players": {}, "practice": {}}})", rules, players_, practice_), "flap");
  }

  int players_ = 1;
  bool practice_ = false;
};

class AviaryScreen final : public PanelScreen {
 public:
  explicit AviaryScreen(Arcade& arcade)
      : PanelScreen(arcade, panel_width), chosen_(&chosen_species(arcade.host().storage)) {
    surface().set_focus(std::string(chosen_->id));
  }

 private:
  std::string title() const override { return texts()("flap.birds"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector<ui::Widget> tiles;
    for (const Species& species : aviary()) tiles.push_back(bird_tile(species));
    return ui::grid(std::move(tiles), body_width() > 560 ? 4 : 2, body_width());
  }

  ui::Widget bird_tile(const Species& species) {
    const bool is_earned = species.is_earned(arcade().scores());
    const bool is_chosen = &species == chosen_;
    const auto paint_bird = [&species, is_earned](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      const auto scope = canvas.scope();
      canvas.translate(area.centre() + Vec2{0, 7});
      canvas.scale(1.8);
      if (!is_earned) return draw_bird_outline(canvas, gfx::white.faded(0.22), {});
      canvas.glow({}, 24, gfx::rgb(0x8fd3ff).faded(0.45));
      draw_bird(canvas, species.plumage, {.tilt = -8});
    };
    const auto paint_tile = [is_chosen](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
      ui::paint_button(canvas, area, attention);
      if (is_chosen) canvas.round_frame(area.grown(-4), 8, {2, game_color});
    };
    const std::string state =
        is_chosen   ? texts()("flap.chosen")
        : is_earned ? texts()("flap.earned")
                    : texts()("flap.to_earn", species.score, rules_text(species.course(), texts()));
    return ui::column(
               {ui::picture(paint_bird).height(66),
                ui::label(texts()(species.name()), 15).centred().color(is_earned ? ui::ink : ui::dim_ink),
                ui::label(state, 12).centred().one_line().color(is_chosen   ? game_color
                                                                : is_earned ? ui::dim_ink
                                                                            : ui::gold)})
        .padding(6, 8)
        .painted(paint_tile)
        .on_press(std::string(species.id), [this, &species, is_earned] { choose(species, is_earned); });
  }

  void choose(const Species& species, bool is_earned) {
    if (!is_earned) return arcade().sounds().play(ui::refusal_sound);
    chosen_ = &species;
    if (!choose_species(arcade().host().storage, species)) arcade().notify(texts()("notice.not_stored"));
  }

  const Species* chosen_;
};

}  // namespace

std::unique_ptr<Screen> modes_screen(Arcade& arcade) { return std::make_unique<ModesScreen>(arcade); }
std::unique_ptr<Screen> aviary_screen(Arcade& arcade) { return std::make_unique<AviaryScreen>(arcade); }

std::string rules_text(const Setup& setup, const ui::Texts& texts) {
  if (setup.rules == Rules::classic) return texts("flap.classic", setup.gap.value_or(100));
  return setup.gap ? texts("flap.modern_with_gap", *setup.gap) : texts("flap.modern");
}

}  // namespace quarters::flap
