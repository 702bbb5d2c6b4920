#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {
namespace {

class PresetsScreen final : public Menu {
 public:
  PresetsScreen(AppServices& services, std::function<void(const Setup&)> pick)
      : Menu(services, 900), pick_(std::move(pick)) {}

  void appear() override {
    Menu::appear();
    presets_ = list_presets(storage(), texts());
  }

 private:
  std::string title() const override { return texts()("blocks.presets"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector<ui::Widget> own;
    std::vector<ui::Widget> matches;
    std::vector<ui::Widget> solo;
    for (const RulePreset& preset : presets_) {
      if (preset.is_own) {
        own.push_back(own_card(preset));
      } else {
        (preset.rules.mode == Mode::versus ? matches : solo).push_back(card(preset));
      }
    }
    ui::Widget page = ui::column().gap(8);
    const auto add_group = [&](std::string heading, std::vector<ui::Widget> cards) {
      if (cards.empty()) return;
      page.add(ui::label(std::move(heading), 15).color(violet));
      page.add(grid(std::move(cards), 250));
    };
    add_group(texts()("blocks.presets.own"), std::move(own));
    add_group(mode_name(Mode::versus, texts()), std::move(matches));
    add_group(texts()("blocks.presets.solo"), std::move(solo));
    page.add(ui::row({ui::label(texts()("blocks.presets.about"), 13).color(ui::dim_ink).width(1).grow(),
                      ui::button("bin", texts()("bin.title"), [this] { services().show_bin(); }).width(100)})
                 .gap(12));
    return page;
  }

  ui::Widget card(const RulePreset& preset) {
    return ui::column({ui::label(preset.name, 17),
                       ui::label(preset.about, 13).color(preset.mistake ? ui::alarm : ui::dim_ink)})
        .gap(2)
        .padding(12, 10)
        .painted(ui::paint_button)
        .deliberate()
        .on_press("preset." + preset.id, [this, preset] {
          if (preset.mistake) return services().show_error(*preset.mistake);
          services().pop();
          pick_(preset.rules);
        });
  }

  ui::Widget own_card(const RulePreset& preset) {
    const auto tool = [&](const std::string& verb, ui::Action action) {
      const std::string words = texts()("blocks.presets." + verb);
      return ui::button(format("{}.{}", verb, preset.id), words, std::move(action))
          .text_size(14)
          .width(1)
          .grow()
          .named(texts()("blocks.menu.pair", words, preset.name))
          .deliberate();
    };
    ui::Widget tools = ui::row().gap(4);
    if (!preset.mistake)
      tools.add(
          tool("rename", [this, preset] { services().push(rename_preset_screen(services(), preset)); }));
    tools.add(tool("delete", [this, preset] {
      if (expect_stored(Bin(storage(), services().now()).discard(preset.id)))
        services().notify(texts()("bin.moved", preset.name));
      appear();
    }));
    return ui::column({card(preset).grow(), std::move(tools)}).gap(4);
  }

  std::function<void(const Setup&)> pick_;
  std::vector<RulePreset> presets_;
};

}  // namespace

std::unique_ptr<Screen> presets_screen(AppServices& services, std::function<void(const Setup&)> pick) {
  return std::make_unique<PresetsScreen>(services, std::move(pick));
}

}  // namespace quarters::blocks
