#include "games/outpost/lobby/own_maps.hpp"

#include "cabinet/panel_screen.hpp"
#include "core/error_rows.hpp"
#include "core/setup_file.hpp"
#include "games/outpost/lobby/map_preview.hpp"
#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost {
namespace {

std::string file_of(const std::string& name) { return name.substr(name.rfind('/') + 1); }

class OwnMapsScreen final : public PanelScreen {
 public:
  OwnMapsScreen(AppServices& services, std::function<void(const std::string&)> choose)
      : PanelScreen(services, 720), choose_(std::move(choose)) {
    for (const std::string& name : own_map_names(services.host().storage)) entries_.push_back({name});
  }

  // Maps are slow to read and paint, so each frame brings one more.
  void animate(double /*seconds*/) override {
    if (read_ == entries_.size()) return;
    Entry& entry = entries_[read_++];
    try {
      entry.map = own_map(services().host().storage, entry.name);
    } catch (const InputError&) {
      // It is listed all the same, and choosing it says what is wrong.
      entry.is_bad = true;
    }
  }

  bool moving() const override { return read_ < entries_.size(); }

 private:
  struct Entry {
    std::string name;
    std::optional<Setup> map;
    bool is_bad = false;
  };

  std::string title() const override { return texts()("outpost.skirmish.own_maps"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    if (entries_.empty()) return ui::label(texts()("outpost.skirmish.no_own_maps"), 15).color(ui::dim_ink);
    std::vector<ui::Widget> cards;
    cards.reserve(entries_.size());
    for (const Entry& entry : entries_) cards.push_back(card(entry));
    return ui::grid(std::move(cards), body_width() > 600 ? 2 : 1, body_width());
  }

  ui::Widget card(const Entry& entry) {
    const auto paint = [&entry](gfx::Canvas& canvas, const Rect& room, ui::Attention) {
      if (entry.map) draw_land_preview(canvas, *entry.map, room);
    };
    const std::string about = entry.map      ? facts_of(*entry.map, texts())
                              : entry.is_bad ? texts()("outpost.skirmish.bad_map")
                                             : "";
    ui::Widget words = ui::column(
        {ui::spacer(), ui::label(entry.map ? own_map_title(entry.name, *entry.map) : file_of(entry.name), 17),
         ui::label(about, 13).color(entry.is_bad ? ui::alarm : ui::dim_ink), ui::spacer()});
    return ui::row({ui::picture(paint).width(96).height(72), std::move(words).width(1).grow()})
        .gap(10)
        .padding(8, 8)
        .painted(ui::paint_button)
        .on_press(entry.name, [this, &entry] {
          choose_(entry.name);
          services().pop();
        });
  }

  std::function<void(const std::string&)> choose_;
  std::vector<Entry> entries_;
  std::size_t read_ = 0;
};

}  // namespace

std::vector<std::string> own_map_names(host::Storage& storage) {
  return storage.list(format("levels/{}/", game_info.name));
}

Setup own_map(host::Storage& storage, const std::string& name) {
  const std::optional<std::string> text = storage.read(name);
  if (!text) throw InputError(errors::file_unreadable()).inside(file_of(name));
  return read_setup<Sim>(*text, file_of(name));
}

std::string own_map_title(const std::string& name, const Setup& map) {
  const std::string file = file_of(name);
  return map.name.empty() ? file.substr(0, file.rfind('.')) : map.name;
}

std::string facts_of(const Setup& map, const ui::Texts& texts) {
  return texts("outpost.skirmish.facts", map.players.size(), map.terrain.front().size(), map.terrain.size());
}

std::unique_ptr<Screen> own_maps_screen(AppServices& services,
                                        std::function<void(const std::string&)> choose) {
  return std::make_unique<OwnMapsScreen>(services, std::move(choose));
}

}  // namespace quarters::outpost
