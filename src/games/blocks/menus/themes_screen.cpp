#include "core/error.hpp"
#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {
namespace {

class ThemesScreen final : public Menu {
 public:
  explicit ThemesScreen(Arcade& arcade) : Menu(arcade, 620) {}

  void appear() override {
    Menu::appear();
    read_themes();
    mark(theme());
  }

  bool receive(const host::File& file) override {
    try {
      const Theme added = add_theme(file, storage());
      read_themes();
      choose(added);
    } catch (const InputError& error) {
      arcade().notify(error.what());
    }
    return true;
  }

 private:
  struct Entry {
    Theme theme;
    // Why it cannot be loaded, if so; the theme then has only a name.
    std::string mistake;
  };

  std::string title() const override { return texts()("blocks.themes"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector<ui::Widget> cards;
    cards.reserve(entries_.size());
    for (const Entry& entry : entries_) cards.push_back(card(entry));
    const auto add = [this] { arcade().host().desk.choose_file(".json"); };
    const auto copy = [this] { arcade().host().desk.export_file(chosen_.name + ".json", chosen_.file); };
    return ui::column({grid(std::move(cards), 155),
                       ui::label(texts()("blocks.theme.about"), 13).color(ui::dim_ink),
                       ui::row({ui::button("copy", texts()("blocks.theme.copy"), copy).width(100).grow(),
                                ui::button("add", texts()("blocks.theme.add"), add).width(100).grow()})
                           .gap(8)})
        .gap(12);
  }

  ui::Widget card(const Entry& entry) {
    const bool is_chosen = entry.theme.name == chosen_.name;
    ui::Widget picture = entry.mistake.empty()
                             ? thumbnail(entry.theme, {"...T...I", "L.TTT.SI", "LOOZZJSI", "#######."})
                             : ui::label(texts()("blocks.theme.bad"), 14).centred().color(ui::alarm);
    return ui::column({std::move(picture).height(94), ui::label(theme_title(entry.theme.name, texts()))
                                                          .centred()
                                                          .one_line()
                                                          .color(is_chosen ? ui::night : ui::ink)})
        .gap(6)
        .padding(8, 8)
        .painted(is_chosen ? ui::bright_face(violet) : ui::paint_button)
        .on_press("theme." + entry.theme.name, [this, &entry] {
          entry.mistake.empty() ? choose(entry.theme) : arcade().notify(entry.mistake);
        });
  }

  void read_themes() {
    // Its widgets point to the entries.
    surface().clear();
    entries_.clear();
    for (const std::string& name : theme_names(storage())) {
      try {
        entries_.push_back({load_theme(name, storage())});
      } catch (const InputError& error) {
        entries_.push_back({{.name = name}, error.what()});
      }
    }
  }

  void mark(const Theme& theme) {
    chosen_ = theme;
    surface().set_focus("theme." + theme.name);
  }

  void choose(const Theme& theme) {
    mark(theme);
    if (!choose_theme(theme, storage())) arcade().notify(texts()("notice.not_stored"));
  }

  std::vector<Entry> entries_;
  Theme chosen_;
};

}  // namespace

std::unique_ptr<Screen> themes_screen(Arcade& arcade) { return std::make_unique<ThemesScreen>(arcade); }

}  // namespace quarters::blocks
