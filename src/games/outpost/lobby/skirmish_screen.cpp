#include "games/outpost/lobby/skirmish_screen.hpp"

#include <charconv>

#include "cabinet/surface_screen.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/portraits.hpp"
#include "games/outpost/lobby/battle_screen.hpp"
#include "games/outpost/lobby/gallery.hpp"
#include "games/outpost/lobby/map_preview.hpp"
#include "games/outpost/lobby/own_maps.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/words/titles.hpp"

namespace quarters::outpost {
namespace {

// Short enough to tell a friend.
std::int64_t rolled_seed(AppServices& services) { return services.fresh_seeding().fallback % 1'000'000; }

class SkirmishScreen final : public SurfaceScreen {
 public:
  SkirmishScreen(AppServices& services, Cabinet game)
      : SurfaceScreen(services), game_(std::move(game)), skirmish_(rolled_seed(services)) {
    skirmish_.load(storage());
    if (const std::optional<std::int64_t> forced = services.fresh_seeding().forced)
      skirmish_.set_seed(*forced);
    surface().type_with(services.host().text_entry);
    surface().set_focus("play");
  }

  void appear() override { skirmish_.reread_map(storage()); }

  void draw(gfx::Canvas& canvas) override {
    ui::draw_hall(canvas, area());
    canvas.rect(area(), ui::night.faded(0.55));
    ui::Widget body = is_upright()
                          ? ui::column({map_side().grow(), choices()}).gap(10)
                          : ui::row({map_side().width(1).grow(),
                                     choices().width(is_low() ? std::min(640.0, area().width - 220)
                                                              : std::min(520.0, 0.5 * area().width + 60))})
                                .gap(is_low() ? 12 : 26);
    const double margin = is_roomy() ? 24 : 10;
    ui::Widget page =
        ui::column({heading(), std::move(body).grow()}).gap(margin * 0.6).padding(margin, margin);
    page.scrolls = true;
    surface().show(std::move(page), area(), canvas);
  }

 private:
  bool is_upright() const { return area().width < std::max(area().height, 700.0); }
  bool is_low() const { return !is_upright() && area().height < 640; }
  bool is_narrow() const { return area().width < 620; }
  bool is_roomy() const { return !is_upright() && area().width >= 1100 && area().height >= 690; }
  std::string setup_text() const { return write_setup<Sim>(skirmish_.setup()); }
  // The key of a built-in map's or mod's title. What it is about has ".about" after that.
  std::string key_of_mod() const {
    return "outpost.mod." + (skirmish_.mod_name().empty() ? "standard" : skirmish_.mod_name());
  }
  std::string key_of_style(int seat) const {
    const std::optional<Style> style = skirmish_.style_at(seat);
    return format("outpost.style.{}", style ? quarters::name_of(*style) : "any");
  }
  std::string key_of_map() const {
    return skirmish_.is_a_mods_game() ? key_of_mod() : "outpost.map." + skirmish_.map_name();
  }
  std::string map_title() const {
    return skirmish_.is_own_map() ? own_map_title(skirmish_.map_name(), skirmish_.map())
                                  : texts()(key_of_map());
  }
  std::string source() const {
    return skirmish_.is_a_mods_game() ? skirmish_.mod_name() : skirmish_.map_name();
  }
  host::Storage& storage() const { return services().host().storage; }

  void remember() {
    if (!skirmish_.save(storage()) && !std::exchange(has_warned_, true))
      services().notify(texts()("notice.not_stored"));
  }

  // Every choice is stored as it is made.
  ui::Action choosing(ui::Action change) {
    return [this, change = std::move(change)] {
      change();
      remember();
    };
  }

  static ui::Widget option(std::string id, std::string text, bool is_chosen, ui::Action choose) {
    return ui::option_button(std::move(id), std::move(text), is_chosen, ui::dim_ink, std::move(choose))
        .text_size(14)
        .padding(4, 0)
        .grow();
  }

  void edit() {
    const std::string name = source();
    const host::File file = skirmish_.is_own_map() ? host::File{name, storage().read(name).value_or(""), ""}
                                                   : host::File{name + ".json", setup_text(), ""};
    services().push(game_.edit(services(), &file));
  }

  void show_own_maps() {
    services().push(own_maps_screen(services(), [this](const std::string& name) {
      skirmish_.choose_map(name, storage());
      remember();
    }));
  }

  ui::Widget battle_button() {
    return ui::button("big_battle", texts()("outpost.battle"),
                      [this] { services().push(battle_screen(services())); })
        .color(ui::gold);
  }

  ui::Widget heading() {
    const bool is_narrow = this->is_narrow();
    const auto small = [is_narrow](ui::Widget button) {
      return std::move(button).text_size(is_narrow ? 14 : 16).padding(4, 0).width(is_narrow ? 76 : 104);
    };
    ui::Widget top = ui::row({small(back_button())}).gap(6);
    if (!is_narrow) top.add(small(battle_button()));
    top.add(ui::label(texts()("outpost.skirmish"), is_roomy() ? 28 : 22)
                .color(gfx::lighter(game_.color, 0.25))
                .centred()
                .width(1)
                .grow());
    top.add(small(ui::option_button("own_maps", texts()("outpost.skirmish.own_maps"), skirmish_.is_own_map(),
                                    ui::dim_ink, [this] { show_own_maps(); })));
    if (game_.edit) top.add(small(ui::button("edit", texts()("outpost.skirmish.edit"), [this] { edit(); })));
    return top;
  }

  ui::Widget map_side() {
    const auto paint = [this](gfx::Canvas& canvas, const Rect& room, ui::Attention) {
      draw_map_preview(canvas, skirmish_, room);
    };
    const std::string about =
        texts()(skirmish_.is_own_map() ? "outpost.skirmish.own_map" : key_of_map() + ".about");
    ui::Widget facts = ui::label(facts_of(skirmish_.map(), texts()), 13).color(ui::dim_ink).centred();
    // The heading has no room for it.
    if (is_narrow())
      facts =
          ui::row({std::move(facts).width(1).grow(), battle_button().text_size(14).padding(4, 0).width(104)});
    return ui::column({map_stepper(), ui::picture(paint).height(90).grow(),
                       ui::label(about, is_roomy() ? 16 : 13).centred(), std::move(facts)})
        .gap(is_roomy() ? 8 : 4);
  }

  void show_gallery() {
    services().push(gallery_screen(services(), skirmish_.map_names(), skirmish_.map_name(),
                                   [this](std::string_view name) {
                                     skirmish_.choose_map(name);
                                     remember();
                                   }));
  }

  // Steps through the built-in maps, and then the player's own.
  void step_map(int by) {
    std::vector<std::string> names = own_map_names(storage());
    names.insert(names.begin(), skirmish_.map_names().begin(), skirmish_.map_names().end());
    auto index = std::find(names.begin(), names.end(), skirmish_.map_name()) - names.begin();
    while (true) {
      index = (index + by + std::ssize(names)) % std::ssize(names);
      try {
        return skirmish_.choose_map(names[index], storage());
      } catch (const InputError& error) {
        services().show_error(error.phrase());
      }
    }
  }

  ui::Widget map_stepper() {
    const auto arrow = [this](const std::string& way, const char* sign, int by) {
      return ui::button("map." + way, sign, choosing([this, by] { step_map(by); }))
          .named(texts()("outpost.skirmish." + way))
          .padding(0, 0)
          .width(is_low() ? 44 : 64);
    };
    // A grid of squares shows that the title leads to all the maps. On a low screen the title needs its room.
    const auto paint = [this](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
      ui::paint_button(canvas, area, attention);
      if (is_low()) return;
      for (const Vec2 corner : {Vec2{0, 0}, Vec2{7, 0}, Vec2{0, 7}, Vec2{7, 7}})
        canvas.round_rect({area.right() - 22 + corner.x, area.centre().y - 6 + corner.y, 5, 5}, 1,
                          ui::dim_ink);
    };
    return ui::row({arrow("previous", "←", -1),
                    ui::button("all_maps", map_title(), [this] { show_gallery(); })
                        .named(format("{}: {}", texts()("outpost.skirmish.all_maps"), map_title()))
                        .painted(paint)
                        .text_size(is_low() || skirmish_.is_own_map() ? 15 : 20)
                        .padding(is_low() ? 4 : 24, 0)
                        .width(1)
                        .grow(),
                    arrow("next", "→", 1)})
        .gap(4);
  }

  void play() {
    if (const std::optional<int> seat = skirmish_.seat_without_start())
      return services().notify(texts()("outpost.skirmish.no_start", *seat + 1));
    if (skirmish_.lacks_a_rival()) return services().notify(texts()("outpost.skirmish.no_rival"));
    remember();
    services().play(setup_text(), source());
  }

  ui::Widget start_row() {
    const bool is_watched = skirmish_.is_only_watched() && !skirmish_.is_set_piece();
    ui::Widget start = ui::bright_button("play", texts()(is_watched ? "outpost.skirmish.watch" : "menu.play"),
                                         game_.color, [this] { play(); })
                           .text_size(20);
    if (skirmish_.is_set_piece()) return start;
    return ui::row({option("watching", texts()("outpost.skirmish.only_watch"), is_watched,
                           choosing([this] { skirmish_.toggle_watching(); }))
                        .width(1),
                    std::move(start).width(1).grow(2.2)})
        .gap(4);
  }

  ui::Widget choices() {
    if (skirmish_.is_set_piece()) {
      return ui::column({ui::label(texts()(skirmish_.is_a_mods_game() ? "outpost.skirmish.mods_game"
                                                                      : "outpost.skirmish.set_piece"),
                                   15)
                             .color(ui::dim_ink)
                             .centred()
                             .padding(8, 8)
                             .grow(),
                         mod_button(), seed_row(), start_row().height(50)})
          .gap(6);
    }
    if (is_low()) {
      return ui::column({seats().grow(),
                         ui::row({seed_row().width(1).grow(), rules_row().width(1).grow()}).gap(10),
                         ui::row({mod_button().width(1).grow(), start_row().width(1).grow(2)}).gap(10)})
          .gap(8);
    }
    return ui::column({caption("outpost.skirmish.seats"), seats().grow(),
                       ui::row({mod_button().width(1).grow(), seed_row().width(1).grow(1.15)}).gap(10),
                       rules_row(), start_row().height(50)})
        .gap(6);
  }

  ui::Widget mod_button() {
    const bool is_fixed = skirmish_.has_own_rules();
    const auto next = [this, is_fixed] {
      if (is_fixed) return services().notify(texts()("outpost.mod.own.about"));
      skirmish_.next_mod();
      // A mod that is a game of its own is described under its map.
      services().notify(skirmish_.is_a_mods_game() ? "" : texts()(key_of_mod() + ".about"));
    };
    ui::Widget button =
        option("mod", texts()("outpost.skirmish.rules", texts()(is_fixed ? "outpost.mod.own" : key_of_mod())),
               false, choosing(next))
            .color(is_fixed                       ? ui::dim_ink
                   : skirmish_.mod_name().empty() ? ui::ink
                                                  : ui::gold);
    button.growth = 0;
    return button;
  }

  // It shows the faction's first soldier, and its name where there is room.
  ui::Widget faction_button(int index, ui::Widget button) const {
    const std::string faction = skirmish_.faction_at(index);
    const Kind* soldier = skirmish_.map().rules().kind_for(faction, Job::soldier);
    if (is_upright() || (!soldier && faction != random_faction)) return button;
    const Seat& seat = skirmish_.seats()[index];
    const auto paint = [soldier, seat](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
      ui::paint_button(canvas, area, attention);
      const Rect face = square_round({area.x + 22, area.centre().y}, 17);
      const gfx::Color tint = gfx::white.faded(seat.control ? 1 : 0.4);
      if (soldier) return draw_portrait(canvas, soldier->id, static_cast<int>(seat.color), face, tint);
      canvas.text("?", face.centre(), {.size = 22, .color = tint, .align = gfx::Align::centre});
    };
    button.painter = paint;
    button.growth = 0;
    if (is_low()) button.text.clear();
    return std::move(button)
        .one_line()
        .align(gfx::Align::left)
        .padding(is_low() ? 0 : 43, 0)
        .width(is_low() ? 44 : 124);
  }

  ui::Widget caption(std::string_view key) const { return ui::label(texts()(key), 13).color(ui::dim_ink); }

  ui::Widget seats() {
    const int columns = is_low() ? 2 : 1;
    ui::Widget rows = ui::column().gap(4);
    // On a large screen room is kept for every seat, so that nothing jumps when the map changes.
    const int taken = static_cast<int>(skirmish_.seats().size());
    for (int seat = 0; seat < (is_upright() ? taken : most_players); ++seat) {
      if (seat % columns == 0) rows.add(ui::row().gap(10).height(44));
      rows.children.back().add((seat < taken ? seat_row(seat) : ui::picture(paint_no_seat)).width(1).grow());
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
    const std::string start = texts()("outpost.skirmish.start", index + 1);
    const auto choice = [&](std::string_view what, const std::string& text, gfx::Color color,
                            void (Skirmish::*next)(int)) {
      return option(format("{}.{}", what, index), text, false,
                    choosing([this, next, index] { (skirmish_.*next)(index); }))
          .named(format("{}: {}", start, text))
          .color(color.faded(seat.control ? 1 : 0.45))
          .text_size(is_low() || area().width < 480 ? 12 : 14)
          .padding(2, 0)
          .width(1);
    };
    const std::string_view control = seat.control ? quarters::name_of(*seat.control) : "empty";
    const int livery = static_cast<int>(seat.color);
    ui::Widget player =
        choice("control", texts()(format("outpost.seat.{}", control)), ui::ink, &Skirmish::next_control);
    if (seat.control == Control::human) {
      player.style.color = gfx::lighter(game_.color, 0.3);
      player.action = [this] { services().notify(texts()("outpost.skirmish.own_seat")); };
    }
    const double gap = is_low() ? 2 : 4;
    ui::Widget who = ui::row({std::move(player)}).gap(gap).width(gap + 2).grow(2);
    if (!styles_of(seat.control.value_or(Control::none)).empty()) {
      ui::Widget style = choice("style", texts()(key_of_style(index)),
                                skirmish_.style_at(index) ? ui::gold : ui::dim_ink, &Skirmish::next_style);
      style.action = [this, index, choose = style.action] {
        choose();
        services().notify(texts()(key_of_style(index) + ".about"));
      };
      who.add(std::move(style));
    }
    return ui::row(
               {ui::picture(paint_badge)
                    .width(44)
                    .named(texts()("outpost.skirmish.sit", index + 1))
                    .on_press(format("seat.{}", index), choosing([this, index] { skirmish_.sit_at(index); })),
                std::move(who),
                faction_button(
                    index, choice("faction", title_of_faction(texts(), skirmish_.faction_at(index)), ui::ink,
                                  &Skirmish::next_faction)),
                choice("team",
                       seat.team ? texts()("outpost.seat.team", *seat.team) : texts()("outpost.seat.alone"),
                       seat.team ? ui::gold : ui::dim_ink, &Skirmish::next_team),
                choice("color", texts()(format("outpost.color.{}", quarters::name_of(seat.color))),
                       gfx::lighter(team_color(livery), 0.35), &Skirmish::next_color)})
        .gap(gap);
  }

  void type_seed(std::string_view typed) {
    std::u32string points = code_points(typed);
    for (char32_t& point : points) point = half_width(point);
    const std::string text(trimmed(utf8_of(points)));
    std::int64_t seed = -1;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, seed).ptr == end && seed >= 0 && seed <= limits::seed) {
      skirmish_.set_seed(seed);
      remember();
    } else {
      services().notify(texts()("outpost.skirmish.bad_seed", limits::seed));
    }
  }

  ui::Widget seed_row() {
    const ui::Action roll = choosing([this] { skirmish_.set_seed(rolled_seed(services())); });
    return ui::row({caption("outpost.skirmish.seed").one_line(),
                    ui::text_field("seed", std::to_string(skirmish_.seed()),
                                   [this](const std::string& text) { type_seed(text); })
                        .text_size(16)
                        .named(format("{} {}", texts()("outpost.skirmish.seed"), skirmish_.seed()))
                        .width(2)
                        .grow(1.6),
                    option("roll", texts()("outpost.skirmish.roll"), false, roll).width(1)})
        .gap(4);
  }

  ui::Widget rules_row() {
    const Names methods = names_of(nav::Method{});
    const auto method = static_cast<std::size_t>(skirmish_.method());
    const auto next_method = [this, next = (method + 1) % methods.size()] {
      skirmish_.set_method(static_cast<nav::Method>(next));
    };
    return ui::row({option("fog",
                           texts()(skirmish_.has_fog() ? "outpost.skirmish.fog" : "outpost.skirmish.no_fog"),
                           false, choosing([this] { skirmish_.set_fog(!skirmish_.has_fog()); }))
                        .width(1),
                    option("method",
                           texts()("outpost.skirmish.paths",
                                   texts()(format("outpost.method.{}", methods[method]))),
                           false, choosing(next_method))
                        .width(1)
                        .grow(1.4)})
        .gap(4);
  }

  Cabinet game_;
  Skirmish skirmish_;
  bool has_warned_ = false;
};

}  // namespace

std::unique_ptr<Screen> skirmish_screen(AppServices& services, const Cabinet& game) {
  return std::make_unique<SkirmishScreen>(services, game);
}

}  // namespace quarters::outpost
