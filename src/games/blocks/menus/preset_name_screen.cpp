#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/rule_wording.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::blocks {
namespace {

// Asks for the name of a new preset, which has no id yet, or for a new name of one.
class PresetNameScreen final : public Menu {
 public:
  PresetNameScreen(AppServices& services, RulePreset preset)
      : Menu(services, 460), preset_(std::move(preset)) {
    surface().type_with(services.host().text_entry);
  }

  void appear() override {
    Menu::appear();
    read_others();
    // A pad cannot type, so there is always a name to take.
    if (preset_.name.empty()) preset_.name = free_preset_name(others_, texts()("blocks.presets.first_name"));
  }

 private:
  bool is_new() const { return preset_.id.empty(); }
  std::string title() const override {
    return texts()(is_new() ? "blocks.presets.save" : "blocks.presets.rename");
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    const auto take_name = [this](const std::string& typed) {
      if (const std::string name = preset_name(typed); !name.empty()) preset_.name = name;
      surface().set_focus("keep");
    };
    const RulePreset* namesake = own_preset_named(others_, preset_.name);
    const std::string words = namesake
                                  ? texts()("blocks.presets.save_as", free_preset_name(others_, preset_.name))
                                  : texts()("play.save");
    ui::Widget page = ui::column({ui::label(rules_summary(preset_.rules, texts()), 13).color(ui::dim_ink),
                                  ui::named_field("name", texts()("editor.name"), preset_.name, take_name)
                                      .text_size(16)
                                      .height(44),
                                  ui::bright_button("keep", words, violet, [this] { keep(); })})
                          .gap(10);
    if (!namesake) return page;
    page.add(ui::label(texts()("blocks.presets.taken", preset_.name), 13).color(ui::gold));
    if (is_new())
      page.add(ui::button("replace", texts()("blocks.presets.replace"), [this] { replace(); }).deliberate());
    return page;
  }

  void read_others() {
    others_ = list_presets(storage(), texts());
    std::erase_if(others_, [this](const RulePreset& other) { return other.id == preset_.id; });
  }

  void keep() {
    read_others();
    const std::string name = free_preset_name(others_, preset_.name);
    finish(is_new() ? add_preset(storage(), preset_.rules, name) : rename_preset(storage(), preset_.id, name),
           texts()("blocks.presets.saved", name));
  }

  void replace() {
    read_others();
    const RulePreset* old = own_preset_named(others_, preset_.name);
    if (!old) return keep();
    finish(replace_preset(storage(), {storage(), services().now()}, *old, preset_.rules),
           texts()("blocks.themes.replaced", preset_.name));
  }

  void finish(bool is_stored, std::string news) {
    if (!expect_stored(is_stored)) return;
    storage().make_lasting();
    services().pop();
    services().notify(std::move(news));
  }

  RulePreset preset_;
  std::vector<RulePreset> others_;
};

}  // namespace

std::unique_ptr<Screen> save_preset_screen(AppServices& services, const Setup& rules, std::string_view name) {
  return std::make_unique<PresetNameScreen>(services, RulePreset{.name = preset_name(name), .rules = rules});
}

std::unique_ptr<Screen> rename_preset_screen(AppServices& services, const RulePreset& preset) {
  return std::make_unique<PresetNameScreen>(services, preset);
}

}  // namespace quarters::blocks
