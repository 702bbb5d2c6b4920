#include "core/error.hpp"
#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/wording.hpp"

namespace quarters::blocks {
namespace {

class ThemesScreen final : public Menu {
 public:
  explicit ThemesScreen(AppServices& services) : Menu(services, 620) {}

  void appear() override {
    Menu::appear();
    read_themes();
    mark(theme());
  }

  bool receive(const host::File& file) override {
    try {
      const std::vector<Entry> before = entries_;
      const Theme added = add_theme(file, storage(), bin());
      read_themes();
      for (const Entry& old : before) {
        if (old.theme.name == added.name && old.theme.file != added.file)
          services().notify(texts()("blocks.themes.replaced", added.name));
      }
      choose(added);
    } catch (const InputError& error) {
      services().show_error(error.phrase());
    }
    return true;
  }

 private:
  struct Entry {
    Theme theme;
    // Why it cannot be loaded, if so; the theme then has only a name.
    std::optional<Phrase> mistake;
    bool is_own = false;
  };

  Bin bin() const { return {storage(), services().now()}; }

  std::string title() const override { return texts()("blocks.themes"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector<ui::Widget> built_in;
    std::vector<ui::Widget> own;
    for (const Entry& entry : entries_)
      (entry.is_own ? own : built_in).push_back(entry.is_own ? own_card(entry) : card(entry));
    ui::Widget cards = ui::column({grid(std::move(built_in), 155)}).gap(8);
    if (!own.empty()) {
      cards.add(ui::label(texts()("blocks.themes.own"), 15).color(ui::dim_ink).padding(0, 2));
      cards.add(grid(std::move(own), 155));
    }
    const auto add = [this] { services().host().desk.choose_file(".json"); };
    const auto copy = [this] { services().host().desk.export_file(chosen_.name + ".json", chosen_.file); };
    return ui::column({std::move(cards), ui::label(texts()("blocks.themes.about"), 13).color(ui::dim_ink),
                       grid({ui::button("copy", texts()("blocks.themes.copy"), copy),
                             ui::button("add", texts()("blocks.themes.add"), add),
                             ui::button("bin", texts()("bin.title"), [this] { services().show_bin(); })},
                            155)})
        .gap(12);
  }

  ui::Widget own_card(const Entry& entry) {
    const std::string& name = entry.theme.name;
    return ui::column({card(entry).grow(), ui::button("remove." + name, texts()("blocks.themes.remove"),
                                                      [this, name] { remove(name); })
                                               .text_size(14)
                                               .named(texts()("blocks.themes.remove_named", name))
                                               .deliberate()})
        .gap(4);
  }

  ui::Widget card(const Entry& entry) {
    const bool is_chosen = entry.theme.name == chosen_.name;
    ui::Widget picture = !entry.mistake
                             ? thumbnail(entry.theme, {"...T...I", "L.TTT.SI", "LOOZZJSI", "#######."})
                             : ui::label(texts()("blocks.themes.bad"), 14).centred().color(ui::alarm);
    return ui::column({std::move(picture).height(94), ui::label(theme_title(entry.theme.name, texts()))
                                                          .centred()
                                                          .grow()
                                                          .color(is_chosen ? ui::night : ui::ink)})
        .gap(6)
        .padding(8, 8)
        .painted(is_chosen ? ui::bright_face(violet) : ui::paint_button)
        .on_press("theme." + entry.theme.name, [this, &entry] {
          entry.mistake ? services().show_error(*entry.mistake) : choose(entry.theme);
        });
  }

  void read_themes() {
    // The old widgets point to the entries, which are about to change.
    surface().clear();
    entries_.clear();
    for (const std::string& name : theme_names(storage())) {
      try {
        entries_.push_back({load_theme(name, storage())});
      } catch (const InputError& error) {
        entries_.push_back({{.name = name}, error.phrase()});
      }
      entries_.back().is_own = is_own_theme(name, storage());
    }
  }

  void remove(const std::string& name) {
    if (!remove_theme(name, bin())) return services().notify(texts()("notice.not_stored"));
    services().notify(texts()("blocks.themes.removed", name));
    appear();
  }

  void mark(const Theme& theme) {
    chosen_ = theme;
    surface().set_focus("theme." + theme.name);
  }

  void choose(const Theme& theme) {
    mark(theme);
    if (!choose_theme(theme, storage())) services().notify(texts()("notice.not_stored"));
  }

  std::vector<Entry> entries_;
  Theme chosen_;
};

}  // namespace

std::unique_ptr<Screen> themes_screen(AppServices& services) {
  return std::make_unique<ThemesScreen>(services);
}

}  // namespace quarters::blocks
