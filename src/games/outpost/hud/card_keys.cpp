#include "games/outpost/hud/card_keys.hpp"

#include "games/outpost/art/portraits.hpp"
#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/price_line.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"
#include "games/outpost/stage/nature.hpp"

namespace quarters::outpost {
namespace {

// The text table has it as the player has rebound it.
std::string cap_of(const ui::Texts& texts, const Option& option) {
  if (option.page == CardPage::orders) return "Esc";
  return option.letter == 0 ? "" : texts(format("outpost.caps.{}", option.letter));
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

// Its cost in energy is at the top right, the cooldown drains downwards, and a switch has a lamp.
void paint_ability(gfx::Canvas& canvas, const Rect& key, const Option& option, const Ability& ability) {
  if (option.cooling > 0) {
    const double height = std::max(4.0, (key.height - 2) * option.cooling);
    canvas.round_rect({key.x + 1, key.bottom() - 1 - height, key.width - 2, height}, 6,
                      staging::energy_color.faded(0.35));
  }
  if (option.is_on) canvas.round_frame(key.grown(-1), 6, {2, friend_color});
  if (ability.aim == Aiming::toggle) {
    const Vec2 lamp{key.right() - 7, key.bottom() - 20};
    canvas.circle(lamp, 4.5, soot);
    option.is_on ? canvas.circle(lamp, 3.5, friend_color)
                 : canvas.ring(square_round(lamp, 2.8), {1, ui::dim_ink});
  }
  if (ability.energy == 0 || is_locked(option)) return;
  const bool lacks = option.missing == Refusal::too_little_energy;
  const Vec2 corner{key.right() - 3, key.y + 7};
  const double width = canvas.text(format("{:.0f}", ability.energy), corner,
                                   {.size = 10,
                                    .color = lacks ? lacking_color : gfx::lighter(staging::energy_color, 0.4),
                                    .align = gfx::Align::right,
                                    .outline = 2,
                                    .outline_color = soot});
  if (lacks) canvas.rect({corner.x - width, corner.y + 5, width, 1}, lacking_color);
}

void paint_option(gfx::Canvas& canvas, const Rect& key, const Controls& controls, const Option& option) {
  const Viewpoint& viewpoint = controls.viewpoint;
  const bool possible = option.missing == Refusal::none;
  const Rect picture = square_round({key.centre().x, key.centre().y - 5}, key.height / 2 - 7);
  const gfx::Color tint = possible ? gfx::white : gfx::rgb(is_locked(option) ? 0x57536a : 0x9894a6);
  if (option.ability) {
    draw_ability(canvas, *option.ability, viewpoint.own_livery(), picture.grown(-3).moved({0, 2}), tint);
    paint_ability(canvas, key, option, **option.ability);
  }
  if (const std::optional<Price> price = price_of(viewpoint.own_player(), option)) {
    if (option.kind) draw_portrait(canvas, *option.kind, viewpoint.own_livery(), picture, tint);
    if (option.upgrade) draw_upgrade(canvas, *option.upgrade, viewpoint.own_livery(), picture, tint);
    paint_cost(canvas, key, price->cost, viewpoint.own_player());
  } else {
    const auto scope = canvas.scope();
    canvas.fade(possible ? 1 : 0.4);
    if (option.page == CardPage::orders) {
      draw_sign(canvas, Sign::back, picture.centre() + Vec2{0, 2}, 10, ui::ink);
    } else if (!option.ability) {
      draw_verb_sign(canvas, option.verb, picture.centre(), key.height / 4 - 1.5);
    }
    fit_text(canvas, name_of(controls.texts(), viewpoint.own_player(), option),
             {key.centre().x, key.bottom() - 8}, key.width - 4,
             {.size = 10.5, .color = ui::ink, .align = gfx::Align::centre});
  }
  if (is_locked(option)) draw_sign(canvas, Sign::lock, {key.right() - 9, key.y + 9}, 5.5, ui::dim_ink);
  const std::string cap = cap_of(controls.texts(), option);
  if (!controls.pointer.is_finger && !cap.empty()) paint_cap(canvas, key, cap);
}

std::string spoken_name(const Controls& controls, const Option& option) {
  std::string name = name_of(controls.texts(), controls.viewpoint.own_player(), option);
  if (!option.ability || (*option.ability)->aim != Aiming::toggle) return name;
  return controls.texts()(option.is_on ? "outpost.panel.on" : "outpost.panel.off", name);
}

}  // namespace

std::vector<ui::Widget> card_keys(const Controls& controls, const std::vector<Option>& card) {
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
    keys.push_back(ui::picture(paint).named(spoken_name(controls, option)).on_press(option.id(), press));
  }
  return keys;
}

ui::Widget tooltip(const Controls& controls, const Option& option) {
  const ui::Texts& texts = controls.texts();
  ui::Widget heading = ui::row({ui::label(spoken_name(controls, option), 16).grow()});
  if (!controls.pointer.is_finger)
    heading.add(ui::label(cap_of(texts, option), 16).one_line().color(work_color));
  ui::Widget lines = ui::column({std::move(heading)}).gap(4).padding(12, 9).painted(sheet_face(ui::dim_ink));
  if (const std::optional<Price> price = price_of(controls.viewpoint.own_player(), option))
    lines.add(price_line(*price, &controls.viewpoint.own_player()));
  if (option.ability) lines.add(price_line(**option.ability));
  if (const std::string words = about(texts, option); !words.empty())
    lines.add(ui::label(words, 13).color(ui::dim_ink));
  if (option.kind && (*option.kind)->grows == Growth::from_builder)
    lines.add(ui::label(texts("outpost.trait.from_builder"), 13).color(ui::dim_ink));
  if (option.missing != Refusal::none)
    lines.add(ui::label(complaint(texts, controls.viewpoint, option), 13).color(lacking_color));
  return lines;
}

}  // namespace quarters::outpost
