#include "games/outpost/view/panel.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/view/symbols.hpp"
#include "games/outpost/view/wording.hpp"

namespace quarters::outpost {
namespace {

constexpr double panel_margin = 8;
constexpr double panel_padding = 8;
constexpr double panel_gap = 5;

// Shrinks the text if it would not fit the width.
void fit_text(gfx::Canvas& canvas, std::string_view text, Vec2 at, double width, gfx::TextStyle style) {
  const double fitting = width / std::max(0.01, canvas.text_width(text, 1));
  style.size = std::clamp(std::floor(fitting * 2) / 2, 6.0, style.size);
  canvas.text(text, at, style);
}

void paint_well(gfx::Canvas& canvas, const Rect& area) {
  canvas.round_rect(area, 6, {gfx::rgb(0x272340), gfx::rgb(0x4b3f52)});
}

void paint_key(gfx::Canvas& canvas, const Rect& area, ui::Attention attention, bool chosen) {
  const double light = attention.pressed ? 0.04 : attention.focused ? 0.2 : 0.11;
  canvas.round_rect(area, 7, {gfx::lighter(ui::slate, light + 0.03), gfx::lighter(ui::slate, light - 0.03)});
  if (chosen) canvas.round_frame(area.grown(-1), 6, {2, work_color});
}

void paint_letter(gfx::Canvas& canvas, char letter, Vec2 centre) {
  canvas.round_rect(square_round(centre, 8), 4, soot.faded(0.7));
  canvas.text({&letter, 1}, centre, {.size = 11, .color = work_color, .align = gfx::Align::centre});
}

// Portrait, name, what is missing, cost and key, in a row.
void paint_offer(gfx::Canvas& canvas, const Rect& area, const Option& option, int livery,
                 const ui::Texts& texts) {
  const bool possible = option.missing == Refusal::none;
  const double middle = area.centre().y;
  draw_portrait(canvas, option.kind, livery, {area.x + 4, area.y + 2, area.height - 4, area.height - 4},
                possible ? gfx::white : gfx::rgb(0x8c8898));
  paint_letter(canvas, option.letter, {area.right() - 14, middle});
  const gfx::Color cost_color = option.missing == Refusal::too_few_minerals ? ui::alarm : ui::ink;
  const double cost_width =
      canvas.text(std::to_string(kind_of(option.kind).minerals), {area.right() - 27, middle},
                  {.size = 12, .color = cost_color, .align = gfx::Align::right});
  draw_crystal_sign(canvas, {area.right() - 33 - cost_width, middle}, 6);

  const double left = area.x + area.height + 4;
  const double room = area.right() - 41 - cost_width - left;
  fit_text(canvas, name_of(texts, option.kind), {left, possible ? middle : middle - 6}, room,
           {.size = 13, .color = possible ? ui::ink : ui::dim_ink});
  if (possible) return;
  fit_text(canvas, complaint(texts, option.missing, option.kind), {left, middle + 8}, room,
           {.size = 10, .color = gfx::lighter(ui::alarm, 0.25)});
}

void paint_verb(gfx::Canvas& canvas, const Rect& area, const Option& option, const ui::Texts& texts) {
  draw_verb_sign(canvas, option.verb, {area.centre().x - 10, area.y + 13}, 8);
  paint_letter(canvas, option.letter, {area.centre().x + 11, area.y + 13});
  fit_text(canvas, name_of(texts, option.verb), {area.centre().x, area.bottom() - 9}, area.width - 4,
           {.size = 11.5, .color = ui::ink, .align = gfx::Align::centre});
}

}  // namespace

double Panel::width_in(const Rect& screen) {
  return std::clamp(screen.width * 0.3, 180.0, 228.0) + panel_margin;
}

void Panel::draw(gfx::Canvas& canvas, const Rect& screen) {
  const double width = width_in(screen) - panel_margin;
  const double map_shape = 1.0 * sim_.terrain().height() / sim_.terrain().width();
  const double tallest_map = std::clamp(screen.height - 310, 64.0, 170.0);

  ui::Widget root = ui::column().gap(panel_gap).padding(panel_padding, panel_padding);
  root.painter = [](gfx::Canvas& on, const Rect& area, ui::Attention) { ui::draw_panel(on, area, 12); };
  root.add(accounts());
  root.add(ui::picture([this](gfx::Canvas& on, const Rect& area, ui::Attention) {
             minimap_.draw(on, area);
           }).height(std::clamp((width - 2 * panel_padding) * map_shape, 64.0, tallest_map)));
  const std::vector<const Thing*> things = selection_.things();
  if (things.size() == 1) root.add(one_thing(*things.front()));
  if (things.size() > 1) root.add(many_things(things));
  const Thing* building = selection_.building();
  if (building && building->done && trains_units(building->kind)) root.add(queue_of(*building));
  add_card(root);

  double height = 2 * panel_padding - panel_gap;
  for (const ui::Widget& part : root.children) height += part.least.y + panel_gap;
  area_ = {screen.right() - panel_margin - width, screen.y + panel_margin, width, height};
  surface_.show(std::move(root), area_, canvas);
}

ui::Widget Panel::accounts() const {
  const auto paint = [this](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    const Player& player = sim_.player(viewer);
    const double y = area.centre().y - 1;
    draw_crystal_sign(canvas, {area.x + 9, y}, 9);
    canvas.text(ui::grouped_digits(player.minerals), {area.x + 22, y},
                {.size = 17, .color = ui::ink, .tabular = true});
    const gfx::Color color = player.supply >= player.supply_cap ? ui::alarm : ui::ink;
    const double width =
        canvas.text(format("{}/{}", player.supply, player.supply_cap), {area.right() - 3, y},
                    {.size = 17, .color = color, .align = gfx::Align::right, .tabular = true});
    draw_supply_sign(canvas, {area.right() - width - 15, y}, 8);
  };
  return ui::picture(paint).height(22);
}

ui::Widget Panel::deselect_button() {
  const auto paint = [](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
    draw_cross(canvas, {area.centre().x + 2, area.y + 10}, 3.8, attention.focused ? ui::ink : ui::dim_ink);
  };
  return ui::picture(paint).width(20).on_press("deselect", [this] {
    selection_.clear();
    commander_.drop_pending();
  });
}

ui::Widget Panel::one_thing(const Thing& thing) {
  const auto paint = [this, &thing](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    const Kind& kind = thing.row();
    const Rect well{area.x, area.y, area.height, area.height};
    paint_well(canvas, well);
    draw_portrait(canvas, thing.kind, sim_.livery(thing.player), well.grown(-3));
    if (thing.is_enemy_of(viewer)) draw_diamond(canvas, well.top_left() + Vec2{8, 8}, 4.5, foe_color);

    const double left = well.right() + 8;
    // The two lower lines also run under the button beside them.
    const double room = area.right() + 18 - left;
    fit_text(canvas, name_of(texts_, thing.kind), {left, area.y + 10}, room - 18,
             {.size = 15, .color = ui::ink});
    fit_text(canvas, doing(texts_, sim_, thing), {left, area.y + 27}, room,
             {.size = 11.5, .color = ui::dim_ink});
    if (kind.is_resource()) {
      draw_meter(canvas, {left, area.y + 40, room, 6}, 1.0 * thing.amount / kind.amount, crystal_color);
      return;
    }
    const double figures =
        canvas.text(format("{}/{}", ceil_to_int(thing.hp), ceil_to_int(kind.hp)), {left + room, area.y + 43},
                    {.size = 10.5, .color = ui::ink, .align = gfx::Align::right, .tabular = true});
    draw_meter(canvas, {left, area.y + 40, room - figures - 6, 6}, thing.hp / kind.hp,
               health_color(thing.hp / kind.hp));
  };
  return ui::row({ui::picture(paint).grow(), deselect_button()}).height(52);
}

ui::Widget Panel::many_things(const std::vector<const Thing*>& things) {
  struct Tally {
    int count = 0;
    double hp = 0;
  };
  std::map<KindId, Tally> tallies;
  for (const Thing* thing : things) {
    Tally& tally = tallies[thing->kind];
    tally = {tally.count + 1, tally.hp + thing->hp};
  }

  ui::Widget kinds = ui::row().gap(panel_gap).height(52);
  for (const auto& entry : tallies) {
    const auto paint = [this, kind = entry.first, tally = entry.second](gfx::Canvas& canvas, const Rect& area,
                                                                        ui::Attention attention) {
      paint_well(canvas, area);
      if (attention.focused) canvas.round_frame(area, 6, {1.5, ui::ink});
      draw_portrait(canvas, kind, sim_.livery(viewer), {area.x + 2, area.y + 2, 40, 40});
      fit_text(canvas, format("×{}", tally.count), {area.x + 43, area.y + 22}, area.width - 45,
               {.size = 15, .color = ui::ink});
      const double health = tally.hp / (tally.count * kind_of(kind).hp);
      draw_meter(canvas, {area.x + 5, area.bottom() - 8, area.width - 10, 4}, health, health_color(health));
    };
    const auto keep_only = [this, kind = entry.first] { selection_.keep_only(kind); };
    kinds.add(ui::picture(paint).width(80).on_press("only." + kind_of(entry.first).name, keep_only));
  }
  kinds.add(ui::spacer());
  kinds.add(deselect_button());
  return kinds;
}

ui::Widget Panel::queue_of(const Thing& building) const {
  ui::Widget slots = ui::row().gap(4).height(36);
  for (int slot = 0; slot < table().longest_queue; ++slot) {
    const auto paint = [this, &building, slot](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      if (slot >= static_cast<int>(building.queue.size())) {
        canvas.round_rect(area, 6, soot.faded(0.55));
        return;
      }
      paint_well(canvas, area);
      draw_portrait(canvas, building.queue[slot], sim_.livery(viewer), area.grown(-3));
      if (slot == 0)
        draw_meter(canvas, {area.x + 3, area.bottom() - 7, area.width - 6, 4}, building.trained(),
                   crystal_color);
    };
    slots.add(ui::picture(paint).grow());
  }
  return slots;
}

void Panel::add_card(ui::Widget& to) {
  ui::Widget verbs = ui::row().gap(4).height(42);
  for (const Option& option : commander_.card()) {
    if (option.makes()) {
      to.add(button_for(option).height(36));
    } else {
      verbs.add(button_for(option).grow());
    }
  }
  if (!verbs.children.empty()) to.add(std::move(verbs));
}

ui::Widget Panel::button_for(const Option& option) {
  const std::optional<Option> pending = commander_.pending();
  const bool chosen = pending && pending->letter == option.letter;
  const auto paint = [this, option, chosen](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
    paint_key(canvas, area, attention, chosen);
    if (option.makes()) {
      paint_offer(canvas, area, option, sim_.livery(viewer), texts_);
    } else {
      paint_verb(canvas, area, option, texts_);
    }
  };
  const std::string id(option.makes() ? kind_of(option.kind).name
                                      : names_of(option.verb)[static_cast<std::size_t>(option.verb)]);
  // A second press takes it back, for those with no Escape key.
  return ui::picture(paint).on_press(
      id, [this, option, chosen] { chosen ? commander_.drop_pending() : commander_.choose(option); });
}

}  // namespace quarters::outpost
