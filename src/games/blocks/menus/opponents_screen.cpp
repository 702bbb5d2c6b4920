#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/menus/rule_steppers.hpp"
#include "games/blocks/play/rule_wording.hpp"
#include "games/blocks/play/versus_choices.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {
namespace {

class OpponentsScreen final : public Menu {
 public:
  explicit OpponentsScreen(AppServices& services) : Menu(services, 1000) {
    surface().type_with(services.host().text_entry);
  }

  void appear() override {
    Menu::appear();
    presets_ = versus_presets(storage(), texts());
    if (is_stored_) choices_ = VersusChoices::load(storage());
    follow_choices();
  }

 private:
  std::string title() const override { return mode_name(Mode::versus, texts()); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    if (surface().focus().empty())
      surface().set_focus(
          format("opponent.{}", choices_.with_friend && can_seat_a_friend() ? 0 : choices_.strength));
    std::vector<ui::Widget> cards;
    for (int strength = 1; strength <= strongest; ++strength) cards.push_back(card(strength));
    if (can_seat_a_friend()) cards.push_back(card(0));

    const auto change_size = [this](const RuleSteppers::Edit& edit) {
      Setup changed = setup_;
      edit(changed);
      choices_.boards = changed.players();
      choices_.rounds = changed.rounds;
      remember();
    };
    const RuleSteppers steppers{setup_, texts(), change_size,
                                [this](const std::string& complaint) { services().notify(complaint); }};
    const bool is_one_column = body_width() < 780;
    const bool is_cramped = body_width() < (is_one_column ? 300 : 900);
    const auto look = [this] { services().push(rules_screen(services(), setup_)); };
    return ui::column({grid({steppers.boards().widget(surface(), texts(), 56),
                             steppers.rounds().widget(surface(), texts(), 56),
                             preset_stepper().widget(surface(), texts(), is_cramped ? 100 : 140)},
                            is_one_column ? body_width() : body_width() / 3.5),
                       ui::label(texts()("blocks.menu.pick_opponent"), 15).color(violet),
                       grid(std::move(cards), 250),
                       ui::button("details", texts()("blocks.menu.all_rules"), look).text_size(15)})
        .gap(10);
  }

  Stepper preset_stepper() {
    const RulePreset* preset = choices_.preset_among(presets_);
    const int index = preset ? static_cast<int>(preset - presets_.data()) + 1 : 0;
    const auto step = [this, index](int by) {
      const auto next =
          static_cast<std::size_t>(step_round(index, static_cast<int>(presets_.size()) + 1, by));
      choices_.preset = next == 0 ? "" : presets_[next - 1].id;
      remember();
    };
    const bool is_classic = preferences().rules == Rules::classic;
    return {"preset",
            texts()("blocks.menu.rules"),
            preset ? preset->about
                   : texts()(is_classic ? "blocks.rules.classic.about" : "blocks.menu.usual.about"),
            preset ? preset->name : texts()(is_classic ? "blocks.rules.classic" : "blocks.preset.standard"),
            preset != nullptr,
            step};
  }

  VersusChoices against(int strength) const {
    VersusChoices choices = choices_;
    choices.with_friend = strength == 0;
    if (strength > 0) choices.strength = strength;
    return choices;
  }

  void remember() {
    is_stored_ = expect_stored(choices_.save(storage()));
    follow_choices();
  }

  void follow_choices() {
    setup_ = choices_.setup(presets_, preferences().rules);
    for (int strength = 1; strength <= strongest; ++strength) {
      is_beaten_[static_cast<std::size_t>(strength)] =
          best_of(against(strength).setup(presets_, preferences().rules)).has_value();
    }
  }

  // A staircase with a step for each strength.
  static std::vector<std::string> steps_of(int strength) {
    if (strength == 0) return {".J.L.", ".J.L.", "JJ.LL"};
    std::vector<std::string> rows(strongest, std::string(strongest, Well::empty));
    for (std::size_t x = 0; x < static_cast<std::size_t>(strength); ++x) {
      for (std::size_t height = 0; height <= x; ++height) rows[rows.size() - 1 - height][x] = "ISOLZTJI"[x];
    }
    return rows;
  }

  ui::Widget card(int strength) {
    std::string detail = opponent_about(strength, texts());
    if (strength == 0 && choices_.boards > 2)
      detail =
          texts()("blocks.menu.friend_and_bots", texts()(format("blocks.strength.{}", choices_.strength)));
    return ui::row({thumbnail(theme(), steps_of(strength)).width(54).height(54),
                    ui::column({ui::label(texts()(format("blocks.strength.{}", strength)), 18).grow(),
                                ui::label(detail, 13).color(ui::dim_ink).grow()})
                        .width(100)
                        .grow(),
                    star_mark(is_beaten_[static_cast<std::size_t>(strength)], texts()("blocks.beaten"))})
        .gap(9)
        .padding(9, 9)
        .painted(ui::paint_button)
        .on_press(format("opponent.{}", strength), [this, strength] {
          choices_ = against(strength);
          remember();
          play(setup_);
        });
  }

  VersusChoices choices_;
  bool is_stored_ = true;
  std::vector<RulePreset> presets_;
  Setup setup_;
  std::array<bool, strongest + 1> is_beaten_{};
};

}  // namespace

std::unique_ptr<Screen> opponents_screen(AppServices& services) {
  return std::make_unique<OpponentsScreen>(services);
}

}  // namespace quarters::blocks
