#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/menus/rule_steppers.hpp"
#include "games/blocks/play/rule_wording.hpp"

namespace quarters::blocks {
namespace {

constexpr const char* custom_file = "blocks/custom.json";

// Each group runs from its first setting to that of the next.
struct SettingGroup {
  const char* heading;
  Setting first;
};

constexpr std::array setting_groups{SettingGroup{"blocks.menu.game", Setting::lines},
                                    SettingGroup{"blocks.menu.speed", Setting::gravity},
                                    SettingGroup{"blocks.menu.pieces", Setting::previews},
                                    SettingGroup{"blocks.menu.garbage", Setting::travel}};

class RulesScreen final : public Menu {
 public:
  explicit RulesScreen(AppServices& services) : Menu(services, 1020) {
    surface().type_with(services.host().text_entry);
  }
  RulesScreen(AppServices& services, const Setup& visited) : RulesScreen(services) {
    is_visit_ = true;
    wanted_ = rules_in(visited);
    if (!visited.is_set_position()) name_ = last_name_ = preset_name(visited.name);
  }

  void appear() override {
    Menu::appear();
    presets_ = list_presets(storage(), texts());
    // Another window or an import may have changed them.
    const std::optional<Setup> stored =
        is_stored_ && !is_visit_ ? load_rules(storage(), custom_file) : std::nullopt;
    if (stored && rules_in(*stored) != rules_) wanted_ = rules_in(*stored);
    follow_rules();
  }

 private:
  std::string title() const override {
    return texts()(is_visit_ ? "blocks.menu.rules" : "blocks.menu.custom");
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    const RuleSteppers steppers{rules_, texts(), [this](const RuleSteppers::Edit& edit) { change(edit); },
                                [this](const std::string& complaint) { services().notify(complaint); }};
    std::vector<ui::Widget> cells;
    const auto add = [&](const Stepper& stepper) { cells.push_back(stepper.widget(surface(), texts())); };
    add(steppers.mode());
    if (rules_.mode != Mode::master) add(steppers.rules());
    add(steppers.level());
    if (rules_.mode == Mode::versus) {
      add(steppers.opponent(can_seat_a_friend()));
      add(steppers.boards());
      add(steppers.rounds());
    }

    ui::Widget page = ui::column({top_bar()}).gap(6);
    for (std::size_t group = 0; group < setting_groups.size(); ++group) {
      for (const Setting each : all_settings) {
        const bool is_beyond = group + 1 < setting_groups.size() && each >= setting_groups[group + 1].first;
        if (each >= setting_groups[group].first && !is_beyond && rules_.offers(each))
          add(steppers.setting(each));
      }
      if (cells.empty()) continue;
      page.add(ui::label(texts()(setting_groups[group].heading), 15).color(violet).padding(0, 2));
      page.add(grid(std::exchange(cells, {}), 320));
    }
    // A panel that grew and shrank with the mode would move from under the pointer.
    return std::move(page).height(area().height - 120);
  }

  ui::Widget top_bar() {
    const auto tool = [this](const char* id, const char* key, ui::Action action) {
      return ui::button(id, texts()(key), std::move(action))
          .text_size(14)
          .padding(2, 0)
          .one_line()
          .width(1)
          .grow();
    };
    const auto browse = [this] {
      services().push(presets_screen(services(), [this](const Setup& preset) { replace(preset); }));
    };
    const auto save = [this] {
      services().push(save_preset_screen(services(), rules_, shown_name_.empty() ? last_name_ : shown_name_));
    };
    const auto share = [this] { services().share(unseeded_text(named()) + "\n", "blocks-rules"); };
    ui::Widget tools =
        ui::row({tool("presets", "blocks.presets", browse), tool("save", "play.save", save),
                 tool("share", "share.title", share),
                 before_ ? tool("reset", "blocks.undo", [this] { undo(); }).deliberate()
                         : tool("reset", "blocks.menu.reset", [this] { reset(); }).deliberate()})
            .gap(6);
    std::string unnamed =
        texts()(has_custom_rules(rules_) ? "blocks.menu.unnamed" : "blocks.menu.usual_rules");
    if (is_visit_ && is_edited_) unnamed = texts()("blocks.menu.unsaved");
    ui::Widget start =
        ui::row(
            {ui::bright_button("play", texts()("menu.play"), violet, [this] { play(named()); }).width(120),
             ui::column({ui::label(shown_name_.empty() ? unnamed : shown_name_, 16).one_line().grow(),
                         ui::label(standing_, 13).color(ui::gold).one_line().grow()})
                 .width(1)
                 .grow()})
            .gap(12);
    if (body_width() < 700) return ui::column({std::move(start), std::move(tools)}).gap(8);
    return ui::row({std::move(start).width(1).grow(), std::move(tools).width(390)}).gap(12);
  }

  Setup named() const {
    Setup setup = rules_;
    setup.name = shown_name_;
    return setup;
  }

  void change(const RuleSteppers::Edit& edit) {
    if (!shown_name_.empty()) last_name_ = shown_name_;
    before_.reset();
    edit(wanted_);
    if (rules_in(wanted_) == rules_) return;
    name_.clear();
    is_edited_ = true;
    follow_rules();
    if (!is_visit_) is_stored_ = expect_stored(save_rules(storage(), custom_file, rules_));
  }

  void replace(const Setup& rules) {
    const Setup before = wanted_;
    const bool differs = rules != rules_;
    change([&](Setup& changed) { changed = rules; });
    if (differs) before_ = before;
  }

  void reset() {
    Setup usual;
    usual.mode = rules_.mode;
    replace(usual);
  }

  void undo() {
    const Setup before = before_.value_or(wanted_);
    change([&](Setup& changed) { changed = before; });
  }

  void follow_rules() {
    rules_ = rules_in(wanted_);
    shown_name_ = name_;
    for (const RulePreset& preset : presets_) {
      if (name_.empty() && !preset.mistake && preset.rules == rules_) shown_name_ = preset.name;
    }
    const bool has_friend =
        rules_.mode == Mode::versus && std::count(rules_.seats.begin(), rules_.seats.end(), 0) > 1;
    standing_ = has_friend ? texts()("blocks.menu.no_best_with_friend")
                           : standing_text(rules_, services().scores(), texts());
  }

  bool is_visit_ = false;
  bool is_edited_ = false;
  bool is_stored_ = true;
  // All that was asked for, such as a lock delay under classic rules, so that it is back when they are off.
  Setup wanted_;
  Setup rules_;
  // What a reset or a preset has replaced.
  std::optional<Setup> before_;
  // The name that the rules came with, until they are changed.
  std::string name_;
  // That, or else the name of a preset with just these rules.
  std::string shown_name_;
  // Saving suggests it, so that a preset can be changed and saved again.
  std::string last_name_;
  std::string standing_;
  std::vector<RulePreset> presets_;
};

}  // namespace

std::unique_ptr<Screen> custom_screen(AppServices& services) {
  return std::make_unique<RulesScreen>(services);
}

std::unique_ptr<Screen> rules_screen(AppServices& services, const Setup& setup) {
  return std::make_unique<RulesScreen>(services, setup);
}

}  // namespace quarters::blocks
