#include "games/outpost/lobby/gallery.hpp"

#include "cabinet/panel_screen.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/lobby/map_preview.hpp"

namespace quarters::outpost {
namespace {

class GalleryScreen final : public PanelScreen {
 public:
  GalleryScreen(AppServices& services, const std::vector<std::string_view>& names, std::string chosen,
                std::function<void(std::string_view)> choose)
      : PanelScreen(services, 1140), names_(names), chosen_(std::move(chosen)), choose_(std::move(choose)) {
    surface().set_focus("map." + chosen_);
  }

  // Maps are slow to read and paint, so each frame brings one more.
  void animate(double /*seconds*/) override {
    if (!moving()) return;
    const std::string_view name = names_[maps_.size()];
    maps_.push_back(name == random_map_name ? Setup() : built_in_map(name));
  }

  bool moving() const override { return maps_.size() < names_.size(); }

 private:
  std::string title() const override { return texts()("outpost.skirmish.all_maps"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector<ui::Widget> cards;
    cards.reserve(names_.size());
    for (std::size_t index = 0; index < names_.size(); ++index) cards.push_back(card(index));
    const double width = body_width();
    return ui::grid(std::move(cards), std::clamp(floor_to_int(width / 105), 2, 7), width);
  }

  ui::Widget card(std::size_t index) {
    const std::string_view name = names_[index];
    const bool has_land = index < maps_.size() && !maps_[index].terrain.empty();
    const auto paint = [this, index, has_land](gfx::Canvas& canvas, const Rect& room, ui::Attention) {
      if (has_land) draw_land_preview(canvas, maps_[index], room);
      if (names_[index] == random_map_name)
        canvas.text("?", room.centre(),
                    {.size = room.height / 2, .color = ui::dim_ink, .align = gfx::Align::centre});
    };
    const std::string players =
        has_land ? texts()("outpost.skirmish.players", maps_[index].players.size()) : " ";
    return ui::column({ui::picture(paint).height(body_width() > 900 ? 112 : 72),
                       ui::label(texts()(format("outpost.map.{}", name)), 14)
                           .one_line()
                           .centred()
                           .color(name == chosen_ ? outpost_color : ui::ink),
                       ui::label(players, 11).one_line().centred().color(ui::dim_ink)})
        .padding(5, 6)
        .painted(ui::paint_button)
        .on_press(format("map.{}", name), [this, name] {
          choose_(name);
          services().pop();
        });
  }

  std::vector<std::string_view> names_;
  std::string chosen_;
  std::function<void(std::string_view)> choose_;
  // Those that have been read so far. The random one has no land.
  std::vector<Setup> maps_;
};

}  // namespace

std::unique_ptr<Screen> gallery_screen(AppServices& services, const std::vector<std::string_view>& names,
                                       const std::string& chosen,
                                       std::function<void(std::string_view)> choose) {
  return std::make_unique<GalleryScreen>(services, names, chosen, std::move(choose));
}

}  // namespace quarters::outpost
