#include "games/outpost/view/skirmish_screen.hpp"

#include <charconv>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/view/map_preview.hpp"
#include "ui/surface.hpp"

namespace quarters::outpost {
namespace {

// Short enough to tell a friend.
std::int64_t rolled_seed(Arcade& arcade) { return arcade.fresh_seeding().fallback % 1'000'000; }

class SkirmishScreen final : public Screen {
 public:
  SkirmishScreen(Arcade& arcade, Cabinet game)
      : arcade_(arcade),
        texts_(arcade.texts()),
        game_(std::move(game)),
        surface_(arcade.sounds()),
        skirmish_(arcade.fresh_seeding().forced.value_or(rolled_seed(arcade))) {
    surface_.type_with(arcade.host().text_entry);
    surface_.set_focus("play");
  }

  void resize(const Rect& area) override { area_ = area; }
  Vec2 least_size() const override { return {380, 520}; }

  void input(const ui::Input& input) override {
    if (!surface_.input(input) && input.cancels()) arcade_.pop();
  }

  void draw(gfx::Canvas& canvas) override {
    ui::draw_hall(canvas, area_);
    canvas.rect(area_, ui::night.faded(0.55));
    ui::Widget body =
        is_upright() ? ui::column({map_side().grow(), choices()}).gap(10)
                     : ui::row({map_side().width(1).grow(), choices().width(is_roomy() ? 360 : 400)}).gap(26);
    const double margin = is_roomy() ? 24 : 10;
    surface_.show(ui::column({heading(), std::move(body).grow()}).gap(margin * 0.6).padding(margin, margin),
                  area_, canvas);
  }

  const ui::Surface* widgets() const override { return &surface_; }

 private:
  bool is_upright() const { return area_.width < std::max(area_.height, 700.0); }
  bool is_roomy() const { return !is_upright() && area_.width >= 1100 && area_.height >= 690; }
  std::string setup_text() const { return write_setup<Sim>(skirmish_.setup()); }
  std::string title_of(std::string_view map) const { return texts_(format("outpost.map.{}", map)); }

  ui::Widget option(std::string id, std::string text, bool is_chosen, ui::Action choose) const {
    ui::Widget button =
        is_chosen ? ui::bright_button(std::move(id), std::move(text), ui::dim_ink, std::move(choose))
                  : ui::button(std::move(id), std::move(text), std::move(choose));
    return std::move(button).text_size(14).padding(4, 0).height(40).grow();
  }

  ui::Widget heading() {
    const auto edit = [this] {
      const host::File file{std::string(skirmish_.map_name()) + ".json", setup_text(), ""};
      arcade_.push(game_.edit(arcade_, &file));
    };
    return ui::row({ui::button("back", texts_("menu.back"), [this] { arcade_.pop(); }).width(104),
                    ui::label(texts_("outpost.skirmish"), is_roomy() ? 28 : 22)
                        .color(gfx::lighter(game_.color, 0.25))
                        .centred()
                        .grow(),
                    game_.edit
                        ? ui::button("edit", texts_("outpost.skirmish.edit"), edit).padding(4, 0).width(104)
                        : ui::row().width(104)});
  }

  ui::Widget map_side() {
    const auto paint = [this](gfx::Canvas& canvas, const Rect& room, ui::Attention) {
      draw_map_preview(canvas, skirmish_, room);
    };
    const Setup& map = skirmish_.map();
    return ui::column(
               {is_roomy() ? map_tabs() : map_stepper(), ui::picture(paint).grow(),
                ui::label(texts_(format("outpost.map.{}.about", skirmish_.map_name())), is_roomy() ? 16 : 13)
                    .centred(),
                ui::label(texts_("outpost.skirmish.facts", map.players.size(), map.terrain.front().size(),
                                 map.terrain.size()),
                          13)
                    .color(ui::dim_ink)
                    .centred()})
        .gap(is_roomy() ? 8 : 4);
  }

  ui::Widget map_tabs() {
    ui::Widget tabs = ui::row().gap(6);
    for (const std::string_view name : skirmish_.map_names()) {
      tabs.add(option(format("map.{}", name), title_of(name), name == skirmish_.map_name(),
                      [this, name] { skirmish_.choose_map(name); }));
    }
    return tabs;
  }

  ui::Widget map_stepper() {
    const auto step = [this](int by) {
      const std::vector<std::string_view>& names = skirmish_.map_names();
      const auto index = std::find(names.begin(), names.end(), skirmish_.map_name()) - names.begin();
      skirmish_.choose_map(names[(index + by + std::ssize(names)) % std::ssize(names)]);
    };
    return ui::row({ui::button("map.previous", "←", [step] { step(-1); }).width(64),
                    ui::label(title_of(skirmish_.map_name()), 20).centred().grow(),
                    ui::button("map.next", "→", [step] { step(1); }).width(64)});
  }

  ui::Widget choices() {
    const auto play = [this] { arcade_.play(setup_text(), skirmish_.map_name()); };
    return ui::column(
               {caption("outpost.skirmish.seats"), seats().grow(), seed_row(), method_row(),
                ui::bright_button("play", texts_("menu.play"), game_.color, play).text_size(20).height(50)})
        .gap(8);
  }

  ui::Widget caption(std::string_view key) const { return ui::label(texts_(key), 13).color(ui::dim_ink); }

  // Room is kept for every seat, so that nothing jumps when the map changes.
  ui::Widget seats() {
    const int columns = is_roomy() ? 1 : 2;
    ui::Widget rows = ui::column().gap(6);
    for (int seat = 0; seat < most_players; ++seat) {
      if (seat % columns == 0) rows.add(ui::row().gap(10).height(40));
      const bool exists = seat < std::ssize(skirmish_.seats());
      rows.children.back().add((exists ? seat_row(seat) : ui::picture(paint_no_seat)).width(1).grow());
    }
    return rows;
  }

  static void paint_no_seat(gfx::Canvas& canvas, const Rect& area, ui::Attention /*attention*/) {
    canvas.round_rect(area, 11, ui::slate.faded(0.45));
  }

  ui::Widget seat_row(int index) {
    const Seat& seat = skirmish_.seats()[index];
    const auto paint_badge = [this, index](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
      ui::paint_button(canvas, area, attention);
      draw_seat_badge(canvas, skirmish_, index, area.centre(), 12);
    };
    const std::string_view control =
        seat.control ? names_of(Control{})[static_cast<int>(*seat.control)] : "empty";
    const int livery = static_cast<int>(seat.color);
    ui::Widget color =
        option(format("color.{}", index), texts_(format("outpost.color.{}", names_of(Livery{})[livery])),
               false, [this, index] { skirmish_.next_color(index); });
    return ui::row({ui::picture(paint_badge)
                        .width(is_roomy() ? 46 : 38)
                        .on_press(format("seat.{}", index), [this, index] { skirmish_.sit_at(index); }),
                    option(format("control.{}", index), texts_(format("outpost.seat.{}", control)), false,
                           [this, index] { skirmish_.next_control(index); })
                        .color(seat.control ? ui::ink : ui::dim_ink)
                        .width(1),
                    std::move(color)
                        .color(gfx::lighter(team_color(livery), 0.35).faded(seat.control ? 1 : 0.45))
                        .width(1)})
        .gap(is_roomy() ? 6 : 3);
  }

  void type_seed(std::string_view text) {
    std::int64_t seed = -1;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, seed).ptr == end && seed >= 0 && seed <= limits::seed) {
      skirmish_.set_seed(seed);
    } else {
      arcade_.notify(texts_("outpost.skirmish.bad_seed", limits::seed));
    }
  }

  ui::Widget seed_row() {
    return ui::row({caption("outpost.skirmish.seed").width(46),
                    ui::text_field("seed", std::to_string(skirmish_.seed()),
                                   [this](const std::string& text) { type_seed(trimmed(text)); })
                        .text_size(16)
                        .width(2)
                        .grow(2),
                    option("roll", texts_("outpost.skirmish.roll"), false,
                           [this] { skirmish_.set_seed(rolled_seed(arcade_)); })
                        .width(1)})
        .gap(6);
  }

  ui::Widget method_row() {
    ui::Widget methods = ui::row({caption("outpost.skirmish.paths").width(46)}).gap(6);
    const Names names = names_of(nav::Method{});
    for (std::size_t index = 0; index < names.size(); ++index) {
      const auto method = static_cast<nav::Method>(index);
      methods.add(option(format("method.{}", names[index]), texts_(format("outpost.method.{}", names[index])),
                         method == skirmish_.method(), [this, method] { skirmish_.set_method(method); })
                      .width(1));
    }
    const std::string about = format("outpost.method.{}.about", names[static_cast<int>(skirmish_.method())]);
    return ui::column({std::move(methods), caption(about).centred()}).gap(4);
  }

  Arcade& arcade_;
  const ui::Texts& texts_;
  Cabinet game_;
  ui::Surface surface_;
  Skirmish skirmish_;
  Rect area_;
};

}  // namespace

std::unique_ptr<Screen> skirmish_screen(Arcade& arcade, const Cabinet& game) {
  return std::make_unique<SkirmishScreen>(arcade, game);
}

}  // namespace quarters::outpost
