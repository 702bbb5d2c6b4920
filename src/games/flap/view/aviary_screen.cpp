#include "cabinet/panel_screen.hpp"
#include "games/flap/view/aviary.hpp"
#include "games/flap/view/cabinet.hpp"
#include "games/flap/view/screens.hpp"

namespace quarters::flap {
namespace {

class AviaryScreen final : public PanelScreen {
 public:
  explicit AviaryScreen(AppServices& services)
      : PanelScreen(services, 680), chosen_(&chosen_species(services.host().storage)) {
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
    const bool is_earned = species.is_earned(services().scores());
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
                ui::label(state, 12).centred().color(is_chosen   ? game_color
                                                     : is_earned ? ui::dim_ink
                                                                 : ui::gold)})
        .padding(6, 8)
        .painted(paint_tile)
        .on_press(std::string(species.id), [this, &species, is_earned] { choose(species, is_earned); });
  }

  void choose(const Species& species, bool is_earned) {
    if (!is_earned) return services().sounds().play(ui::refusal_sound);
    chosen_ = &species;
    if (!choose_species(services().host().storage, species)) services().notify(texts()("notice.not_stored"));
  }

  const Species* chosen_;
};

}  // namespace

std::unique_ptr<Screen> aviary_screen(AppServices& services) {
  return std::make_unique<AviaryScreen>(services);
}

}  // namespace quarters::flap
