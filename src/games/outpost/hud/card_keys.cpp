#include "games/outpost/hud/card_keys.hpp"

#include "games/outpost/art/portraits.hpp"
#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"

namespace quarters::outpost {
namespace {

constexpr gfx::Color lacking_color = gfx::lighter(ui::alarm, 0.15);

// The text table has it as the player has rebound it.
std::string cap_of(const ui::Texts& texts, const Option& option) {
  return option.letter == 0 ? "Esc" : texts(format("outpost.caps.{}", option.letter));
}

bool is_locked(const Option& option) {
  return option.missing == Refusal::needs_building || option.missing == Refusal::needs_research;
}

void paint_cost(gfx::Canvas& canvas, const Rect& key, Cost cost, const Player& player) {
  const Rect strip{key.x + 1, key.bottom() - 13, key.width - 2, 12};
  canvas.round_rect(strip, 5, soot.faded(0.66));
  const auto figure = [&](int wanted, int have, gfx::Color color, double along) {
    const Vec2 at{strip.x + along * strip.width, strip.centre().y};
    const double width = canvas.text(
        std::to_string(wanted), at,
        {.size = 10, .color = wanted > have ? lacking_color : color, .align = gfx::Align::centre});
    if (wanted > have) canvas.rect(Rect::around(at + Vec2{0, 5.5}, {width, 1}), lacking_color);
  };
  figure(cost.minerals, player.minerals, crystal_color, cost.gas > 0 ? 0.26 : 0.5);
  if (cost.gas > 0) figure(cost.gas, player.gas, gas_color, 0.75);
}

void paint_option(gfx::Canvas& canvas, const Rect& key, const Controls& controls, const Option& option) {
  const Viewpoint& viewpoint = controls.viewpoint;
  const bool possible = option.missing == Refusal::none;
  const Rect picture = square_round({key.centre().x, key.centre().y - 5}, key.height / 2 - 7);
  if (const std::optional<Price> price = price_of(viewpoint.own_player(), option)) {
    const gfx::Color tint = possible ? gfx::white : gfx::rgb(is_locked(option) ? 0x57536a : 0x9894a6);
    if (option.kind) draw_portrait(canvas, *option.kind, viewpoint.own_livery(), picture, tint);
    if (option.upgrade) draw_upgrade(canvas, *option.upgrade, viewpoint.own_livery(), picture, tint);
    paint_cost(canvas, key, price->cost, viewpoint.own_player());
  } else {
    const auto scope = canvas.scope();
    canvas.fade(possible ? 1 : 0.4);
    if (option.page == CardPage::orders) {
      draw_sign(canvas, Sign::back, picture.centre() + Vec2{0, 2}, 10, ui::ink);
    } else {
      draw_verb_sign(canvas, option.verb, picture.centre(), key.height / 4 - 1.5);
    }
    fit_text(canvas, name_of(controls.texts(), viewpoint.own_player(), option),
             {key.centre().x, key.bottom() - 8}, key.width - 4,
             {.size = 10.5, .color = ui::ink, .align = gfx::Align::centre});
  }
  if (is_locked(option)) draw_sign(canvas, Sign::lock, {key.right() - 9, key.y + 9}, 5.5, ui::dim_ink);
  if (!controls.pointer.is_finger) paint_cap(canvas, key, cap_of(controls.texts(), option));
}

ui::Widget price_line(const Controls& controls, const Price& price) {
  const Player& player = controls.viewpoint.own_player();
  ui::Widget line = ui::row().gap(3).height(20);
  const auto add = [&](Sign sign, int amount, bool lacks, std::string text) {
    if (amount == 0) return;
    line.add(ui::picture([sign](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
               draw_sign(canvas, sign, area.centre(), 7, ui::dim_ink);
             }).width(14));
    line.add(ui::label(std::move(text) + "  ", 14).one_line().color(lacks ? lacking_color : ui::ink));
  };
  const Cost cost = price.cost;
  add(Sign::minerals, cost.minerals, cost.minerals > player.minerals, std::to_string(cost.minerals));
  add(Sign::gas, cost.gas, cost.gas > player.gas, std::to_string(cost.gas));
  add(Sign::supply, price.supply, player.supply + price.supply > player.supply_cap,
      std::to_string(price.supply));
  add(Sign::clock, price.ticks, false,
      ui::clock_text(ceil_to_int(1.0 * price.ticks / game_info.ticks_per_second)));
  return line;
}

}  // namespace

ui::Widget card_keys(const Controls& controls, const Layout& layout, const std::vector<Option>& card) {
  const std::optional<Option> pending = controls.commander.pending();
  std::vector<ui::Widget> keys;
  for (const Option& option : card) {
    const bool chosen = pending && pending->id() == option.id();
    const auto paint = [&controls, option, chosen](gfx::Canvas& canvas, const Rect& area,
                                                   ui::Attention attention) {
      paint_key(canvas, area, attention, false);
      paint_option(canvas, area, controls, option);
      if (chosen) canvas.round_frame(area.grown(-0.5), 7, {2, work_color});
    };
    const auto press = [&controls, option, chosen] {
      // A finger that stays is reading the tooltip.
      if (controls.pointer.holds_long()) return;
      if (chosen) {
        controls.commander.back_out();
      } else {
        controls.commander.choose(option, controls.pointer.shift);
      }
    };
    keys.push_back(ui::picture(paint)
                       .named(name_of(controls.texts(), controls.viewpoint.own_player(), option))
                       .on_press(option.id(), press));
  }
  return in_rows(std::move(keys), Layout::columns, layout.key(), layout.gap());
}

ui::Widget tooltip(const Controls& controls, const Option& option) {
  const ui::Texts& texts = controls.texts();
  ui::Widget heading =
      ui::row({ui::label(name_of(texts, controls.viewpoint.own_player(), option), 16).grow()});
  if (!controls.pointer.is_finger)
    heading.add(ui::label(cap_of(texts, option), 16).one_line().color(work_color));
  ui::Widget lines = ui::column({std::move(heading)}).gap(4).padding(12, 9).painted(sheet_face(ui::dim_ink));
  if (const std::optional<Price> price = price_of(controls.viewpoint.own_player(), option))
    lines.add(price_line(controls, *price));
  lines.add(ui::label(about(texts, option), 13).color(ui::dim_ink));
  if (option.missing != Refusal::none)
    lines.add(
        ui::label(complaint(texts, option.missing, option.kind.value_or(KindId{})), 13).color(lacking_color));
  return lines;
}

}  // namespace quarters::outpost
