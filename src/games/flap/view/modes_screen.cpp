#include "cabinet/cabinet.hpp"
#include "cabinet/panel_screen.hpp"
#include "cabinet/slowed_mark.hpp"
#include "games/flap/art/medals.hpp"
#include "games/flap/sim/sim.hpp"
#include "games/flap/view/cabinet.hpp"
#include "games/flap/view/screens.hpp"

namespace quarters::flap {
namespace {

class ModesScreen final : public PanelScreen {
 public:
  explicit ModesScreen(AppServices& services) : PanelScreen(services, 680) {}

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
    std::vector below{std::move(birds), std::move(practice)};
    if (services().has_server())
      below.push_back(
          ui::button("boards", texts()("boards.title"), [this] { services().show_board("flap"); }));
    return ui::column({ui::grid({rules_tile(std::nullopt), rules_tile(150), rules_tile(120), rules_tile(100)},
                                columns, body_width()),
                       ui::grid(std::move(below), columns, body_width())})
        .gap(14);
  }

  ui::Widget rules_tile(std::optional<int> classic_gap) {
    const Setup setup = standard_setup(classic_gap);
    const std::string id = setup.contest();
    const auto best = services().scores().best(Sim::info, id);
    const std::string standing = with_slowed_mark(texts(), best_text(texts(), Sim::info, best),
                                                  services().scores().was_slowed(Sim::info, id));
    const auto paint_medal = [score = best.value_or(0)](gfx::Canvas& canvas, const Rect& area,
                                                        ui::Attention) {
      const Medal* shown = &medals.front();
      for (const Medal& medal : medals) shown = score >= medal.score ? &medal : shown;
      draw_medal(canvas, *shown, area.centre(), 18, score >= shown->score);
    };
    return ui::row({ui::column({ui::label(rules_text(setup, texts()), 18),
                                ui::label(texts()("flap.about." + id), 13).color(ui::dim_ink),
                                ui::label(standing, 13).color(ui::gold)})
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
    services().play(
        format(R"({{"game": "flap", {}"players": {}, "practice": {}}})", rules, players_, practice_), "flap");
  }

  int players_ = 1;
  bool practice_ = false;
};

}  // namespace

std::unique_ptr<Screen> modes_screen(AppServices& services) {
  return std::make_unique<ModesScreen>(services);
}
std::string rules_text(const Setup& setup, const ui::Texts& texts) {
  if (setup.rules == Rules::classic) return texts("flap.classic", setup.gap.value_or(usual_classic_gap));
  return setup.gap ? texts("flap.modern_with_gap", *setup.gap) : texts("flap.modern");
}

}  // namespace quarters::flap
