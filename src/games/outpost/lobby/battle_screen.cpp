#include "games/outpost/lobby/battle_screen.hpp"

#include "cabinet/panel_screen.hpp"
#include "core/setup_file.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/portraits.hpp"
#include "games/outpost/lobby/big_battle.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/words/titles.hpp"
#include "ui/look.hpp"

namespace quarters::outpost {
namespace {

class BattleScreen final : public PanelScreen {
 public:
  explicit BattleScreen(AppServices& services) : PanelScreen(services, 600) {
    battle_.load(services.host().storage);
    surface().set_focus("play");
  }

 private:
  std::string title() const override { return texts()("outpost.battle"); }
  bool is_low() const { return area().height < 520; }

  // Every choice is stored as it is made.
  ui::Widget option(std::string id, std::string text, bool is_chosen, gfx::Color color, ui::Action change) {
    const auto choose = [this, change = std::move(change)] {
      change();
      if (!battle_.save(services().host().storage) && !std::exchange(has_warned_, true))
        services().notify(texts()("notice.not_stored"));
    };
    return ui::option_button(std::move(id), std::move(text), is_chosen, color, choose)
        .text_size(14)
        .one_line()
        .padding(2, 0)
        .width(1)
        .grow();
  }

  // The caption goes above the choices, or on a low screen beside them.
  ui::Widget captioned(std::string caption, ui::Widget choices) const {
    ui::Widget words = ui::label(std::move(caption), 14).color(ui::dim_ink);
    if (!is_low()) return ui::column({std::move(words), std::move(choices).gap(4)}).gap(4);
    return ui::row({std::move(words).width(150), std::move(choices).gap(4).width(1).grow()});
  }

  ui::Widget sizes() {
    ui::Widget row = ui::row();
    for (const int size : BigBattle::sizes)
      row.add(option(format("size.{}", size), ui::grouped_digits(size), size == battle_.size, outpost_color,
                     [this, size] { battle_.size = size; }));
    return captioned(texts()("outpost.battle.size"), std::move(row));
  }

  ui::Widget army(int player) {
    const Ruleset& rules = *Ruleset::standard(game_info.version);
    const std::string caption = texts()(player == 0 ? "outpost.battle.ours" : "outpost.battle.theirs",
                                        ui::grouped_digits(battle_.units_of(player)));
    ui::Widget row = ui::row();
    for (int faction = 0; faction < std::ssize(rules.factions); ++faction) {
      const std::string name = title_of_faction(texts(), rules.factions[faction]);
      ui::Widget button = option(format("army.{}.{}", player, rules.factions[faction]), name,
                                 faction == battle_.factions[player], gfx::lighter(team_color(player), 0.4),
                                 [this, player, faction] { battle_.factions[player] = faction; });
      const Kind* soldier = rules.kind_for(rules.factions[faction], Job::soldier);
      if (soldier && body_width() > 560) {
        button.painter = [face = button.painter, soldier, player](gfx::Canvas& canvas, const Rect& area,
                                                                  ui::Attention attention) {
          face(canvas, area, attention);
          draw_portrait(canvas, soldier->id, player, square_round({area.x + 24, area.centre().y}, 17));
        };
      }
      row.add(std::move(button).named(format("{}: {}", caption, name)));
    }
    return captioned(caption, std::move(row));
  }

  void play() {
    const Seeding seeding = services().fresh_seeding();
    // A few fields, so that a best on one is met again.
    battle_.seed = seeding.forced.value_or(1 + seeding.fallback % 4);
    services().play(write_setup<Sim>(battle_.setup()), "battle");
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    ui::Widget rules =
        ui::row(
            {option("charges", texts()(battle_.charges ? "outpost.battle.charges" : "outpost.battle.waits"),
                    false, ui::dim_ink, [this] { battle_.charges = !battle_.charges; })
                 .grow(1.8),
             option("fog", texts()(battle_.fog ? "outpost.skirmish.fog" : "outpost.skirmish.no_fog"), false,
                    ui::dim_ink, [this] { battle_.fog = !battle_.fog; })})
            .gap(4);
    ui::Widget start =
        ui::bright_button("play", texts()("menu.play"), outpost_color, [this] { play(); }).text_size(20);
    if (is_low()) {
      rules.add(std::move(start).width(1).grow(1.4));
      return ui::column({sizes(), army(0), army(1), std::move(rules)}).gap(8);
    }
    return ui::column({ui::label(texts()("outpost.battle.about"), 15), sizes(), army(0), army(1),
                       std::move(rules), std::move(start).height(50)})
        .gap(12);
  }

  BigBattle battle_;
  bool has_warned_ = false;
};

}  // namespace

std::unique_ptr<Screen> battle_screen(AppServices& services) {
  return std::make_unique<BattleScreen>(services);
}

}  // namespace quarters::outpost
