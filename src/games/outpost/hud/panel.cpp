#include "games/outpost/hud/panel.hpp"

#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/card_keys.hpp"
#include "games/outpost/hud/selection_details.hpp"
#include "games/outpost/hud/strength.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"

namespace quarters::outpost {
namespace {

void paint_accounts(gfx::Canvas& canvas, const Rect& line, const Player& player, double size) {
  const auto figure = [&](Sign sign, const std::string& text, double from, double to, gfx::Color color) {
    const Vec2 at{line.x + from * line.width + size / 2, line.centre().y};
    draw_sign(canvas, sign, at, size / 2);
    fit_text(canvas, text, at + Vec2{0.7 * size, 0}, (to - from) * line.width - 1.3 * size,
             {.size = size, .color = color, .tabular = true});
  };
  figure(Sign::minerals, ui::grouped_digits(player.minerals), 0, 0.33, ui::ink);
  figure(Sign::gas, ui::grouped_digits(player.gas), 0.34, 0.64, ui::ink);
  figure(Sign::supply, format("{}/{}", player.supply, player.supply_cap), 0.65, 1,
         player.supply >= player.supply_cap ? ui::alarm : ui::ink);
}

std::string accounts_text(const ui::Texts& texts, const Player& player) {
  return texts("outpost.panel.accounts", player.minerals, player.gas, player.supply, player.supply_cap);
}

}  // namespace

void Panel::draw(gfx::Canvas& canvas, const Layout& layout) {
  const double gap = layout.gap() + 2;
  const bool is_battle = controls_.viewpoint.is_at_a_battle();
  if (const int tick = controls_.sim().state().tick; is_battle && std::exchange(counted_at_, tick) != tick)
    left_ = units_left(controls_.sim());
  ui::Widget top = !controls_.viewpoint.commands ? scoreboard() : is_battle ? strengths() : accounts();
  ui::Widget rest = selection_and_card(layout);
  ui::Widget map =
      ui::picture([this](gfx::Canvas& on, const Rect& area, ui::Attention) { minimap_.draw(on, area); });
  ui::Widget root;
  if (layout.is_across()) {
    // The shell's pause button lies over the corner.
    const double corner = 52 - layout.padding();
    const int seconds = controls_.sim().state().tick / game_info.ticks_per_second;
    ui::Widget clock =
        ui::label(ui::clock_text(seconds), 15).color(ui::dim_ink).align(gfx::Align::right).padding(8, 0);
    root = ui::row(
               {ui::column({std::move(clock).height(corner), std::move(map).grow()}).gap(gap).width(1).grow(),
                ui::column({std::move(top), std::move(rest)}).gap(gap).width(layout.card_width())})
               .height(Layout::across_height);
  } else {
    const Vec2 tiles = controls_.viewpoint.map_size();
    const double width = layout.card_width();
    // It leaves room for a usual selection, so that the keys do not move about.
    const double below = std::max(height_of(rest, width, canvas), 66 + 2 * (layout.key().y + gap));
    const double spare = layout.screen.height - 2 * (layout.margin() + layout.padding() + gap) -
                         height_of(top, width, canvas) - below;
    const double height = std::clamp(std::min(width * tiles.y / tiles.x, spare), 56.0, 190.0);
    root = ui::column({std::move(top), std::move(map).height(std::floor(height))});
    if (!rest.children.empty()) root.add(std::move(rest));
  }
  root = std::move(root).gap(gap).padding(layout.padding(), layout.padding());
  root.painter = [](gfx::Canvas& on, const Rect& area, ui::Attention) { ui::draw_panel(on, area, 12); };
  const double width = layout.panel_width();
  area_ = {layout.screen.right() - layout.margin() - width, layout.screen.y + layout.margin(), width,
           height_of(root, width, canvas)};
  surface_.show(std::move(root), area_, canvas);
}

ui::Widget Panel::selection_and_card(const Layout& layout) {
  const Things things = controls_.selection.things();
  const std::vector<Option> card = controls_.commander.card();
  ui::Widget parts = ui::column().gap(layout.gap() + 2);
  const bool is_of_buildings = !card.empty() && card.back().page == CardPage::orders;
  const std::pair shown(controls_.selection.revision(), is_of_buildings);
  if (std::exchange(shown_, shown) != shown) {
    tile_pages_.rewind();
    card_pages_.rewind();
  }
  const int keys = static_cast<int>(card.size());
  const bool gives_way = layout.is_across() && is_of_buildings && keys > 2 * Layout::columns;
  // Cancel comes and goes, and always has room kept for it.
  const bool trains = !things.empty() && things.front()->row().trains;
  const int most_keys = keys + (trains && keys > 0 && card.back().verb != Verb::cancel ? 1 : 0);
  if (!things.empty() && !gives_way)
    parts.add(selection_details(controls_, layout, things, tile_pages_,
                                layout.is_across() && most_keys > Layout::columns));
  if (!card.empty()) {
    const int room = Layout::columns * layout.card_rows(gives_way);
    parts.add(in_rows(card_pages_.page_of(card_keys(controls_, card), room, controls_.texts()),
                      Layout::columns, layout.key(), layout.gap()));
  }
  if (things.empty() && layout.is_across()) {
    parts.add(ui::label(controls_.texts()(controls_.key_for_pointer("outpost.panel.empty")), 12)
                  .color(ui::dim_ink.faded(0.7))
                  .centred()
                  .padding(12, 0)
                  .grow());
    parts.growth = 1;
  }
  return parts;
}

ui::Widget Panel::accounts() const {
  return ui::picture([this](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
           paint_accounts(canvas, area, controls_.viewpoint.own_player(), 16);
         })
      .height(20)
      .named(accounts_text(controls_.texts(), controls_.viewpoint.own_player()));
}

ui::Widget Panel::strengths() const {
  ui::Widget lines = ui::column();
  for (int player = 0; player < std::ssize(left_); ++player) {
    const auto paint = [this, player](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      paint_strength(canvas, area, controls_.viewpoint, player, left_[player]);
    };
    const std::string name = name_of_player(controls_.texts(), controls_.viewpoint, player);
    lines.add(ui::picture(paint).height(14).named(
        format("{}: {}", controls_.texts()("outpost.battle.left", name), left_[player])));
  }
  return lines;
}

ui::Widget Panel::scoreboard() const {
  constexpr double line = 17;
  const Sim& sim = controls_.sim();
  const ui::Texts& texts = controls_.texts();
  const std::optional<int> eyes = controls_.viewpoint.eyes;
  const std::string shown = eyes
                                ? texts("outpost.eyes.one", name_of_player(texts, controls_.viewpoint, *eyes))
                                : texts("outpost.eyes.all");
  const auto paint = [this, &texts, &sim, shown](gfx::Canvas& canvas, const Rect& area,
                                                 ui::Attention attention) {
    paint_key(canvas, area, attention, false);
    draw_sign(canvas, Sign::eye, area.top_left() + Vec2{14, 12}, 7, ui::dim_ink);
    canvas.text(shown, area.top_left() + Vec2{27, 12}, {.size = 12, .color = ui::dim_ink});
    for (int player = 0; player < sim.players(); ++player) {
      const auto scope = canvas.scope();
      canvas.fade(sim.player(player).out ? 0.4 : 1);
      const Rect row{area.x + 56, area.y + 22 + line * player, area.width - 60, line};
      fit_text(canvas, name_of_player(texts, controls_.viewpoint, player), {area.x + 7, row.centre().y}, 46,
               {.size = 12, .color = gfx::lighter(team_color(sim.livery(player)), 0.35)});
      left_.empty() ? paint_accounts(canvas, row, sim.player(player), 12)
                    : paint_strength(canvas, row, controls_.viewpoint, player, left_[player]);
    }
  };
  return ui::picture(paint)
      .height(std::max(Layout::target, 26 + line * sim.players()))
      .named(shown)
      .on_press("eyes", [this] { controls_.viewpoint.next_eyes(); });
}

std::optional<Option> Panel::explained() const {
  if (controls_.pointer.is_finger && !controls_.pointer.is_down) return std::nullopt;
  for (const Option& option : controls_.commander.card()) {
    if (option.id() == surface_.focus()) return option;
  }
  return std::nullopt;
}

void Panel::draw_tooltip(gfx::Canvas& canvas, const Layout& layout) {
  const std::optional<Option> option = explained();
  if (!option) return;
  constexpr double width = 256;
  ui::Widget tip = tooltip(controls_, *option);
  const double height = height_of(tip, width, canvas);
  const bool fits_below = area_.bottom() + height + 12 < layout.screen.bottom();
  // Beside the panel it keeps above the toolbar.
  const double foot = std::min(area_.bottom(), layout.screen.bottom() - Layout::target - 14);
  const Vec2 corner = fits_below ? Vec2{area_.right() - width - 6, area_.bottom() + 6}
                                 : Vec2{area_.x - width - 6, foot - height};
  // The tooltip may lie over the goals, which must not show through.
  canvas.round_rect({corner.x, corner.y, width, height}, 11, soot);
  tooltip_.show(std::move(tip), {corner.x, corner.y, width, height}, canvas);
}

}  // namespace quarters::outpost
