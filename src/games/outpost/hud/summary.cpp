#include "games/outpost/hud/summary.hpp"

#include "games/outpost/art/portraits.hpp"
#include "games/outpost/control/wording.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"
#include "games/outpost/sim/fighting/damage.hpp"
#include "games/outpost/stage/gauges.hpp"
#include "games/outpost/stage/nature.hpp"

namespace quarters::outpost {
namespace {

struct Reading {
  // For a screen reader, as a key of the text table.
  std::string_view name;
  std::string figures;
  double share = 0;
  gfx::Color color;
};

std::vector<Reading> readings_of(const Viewpoint& viewpoint, const Thing& thing) {
  const Kind& kind = thing.row();
  if (kind.is_resource()) {
    return {{.share = saturate(1.0 * thing.amount / kind.amount),
             .color = kind.yields == Resource::gas ? gas_color : crystal_color}};
  }
  std::vector<Reading> readings;
  const auto add = [&](std::string_view name, int now, double most, gfx::Color color) {
    if (most > 0)
      readings.push_back({name, format("{}/{}", now, ceil_to_int(most)), saturate(now / most), color});
  };
  if (kind.role != Role::tower) add("outpost.panel.hp", ceil_to_int(thing.hp), kind.hp, health_color(thing));
  add("outpost.panel.shield", ceil_to_int(thing.shield), kind.shield, staging::shield_color);
  if (viewpoint.may_inspect(thing))
    add("outpost.panel.energy", floor_to_int(thing.powers->energy), kind.energy, staging::energy_color);
  return readings;
}

void paint_readings(gfx::Canvas& canvas, const Rect& area, const std::vector<Reading>& readings) {
  if (readings.size() == 1) {
    const Reading& only = readings.front();
    const double y = area.bottom() - 7;
    const double figures =
        canvas.text(only.figures, {area.right() - 2, y},
                    {.size = 10.5, .color = ui::ink, .align = gfx::Align::right, .tabular = true});
    return draw_meter(canvas, {area.x, y - 3, area.width - 2 - (figures > 0 ? figures + 6 : 0), 6},
                      only.share, only.color);
  }
  double x = area.x;
  for (const Reading& reading : readings) {
    const double width = (area.width + 4) / static_cast<double>(readings.size()) - 6;
    fit_text(canvas, reading.figures, {x, area.bottom() - 10.5}, width,
             {.size = 10, .color = gfx::lighter(reading.color, 0.5), .tabular = true});
    draw_meter(canvas, {x, area.bottom() - 4.5, width, 4}, reading.share, reading.color);
    x += width + 6;
  }
}

void paint_face(gfx::Canvas& canvas, const Rect& area, const Viewpoint& viewpoint, const Thing& thing) {
  const Sim& sim = viewpoint.sim;
  draw_portrait(canvas, thing.kind, sim.livery(thing.player), ui::fitted({1, 1}, area).grown(-3));
  if (thing.is_enemy_of(viewpoint.side())) draw_diamond(canvas, area.top_left() + Vec2{8, 8}, 4.5, foe_color);
  for (int rank = 0; thing.row().hero && rank < top_rank; ++rank) {
    const Vec2 at{area.centre().x + 9 * (rank - (top_rank - 1) / 2.0), area.bottom() - 6};
    ui::draw_star(canvas, at, 5.5, soot);
    ui::draw_star(canvas, at, 4, rank < rank_of(sim.ruleset(), thing) ? ui::gold : ui::dim_ink.faded(0.5));
  }
}

// Two conditions are all that the line has room for.
std::string status_of(const Controls& controls, const Thing& thing) {
  std::string status = doing(controls.texts(), controls.viewpoint, thing);
  std::vector<std::string> conditions = conditions_of(controls.texts(), thing);
  conditions.resize(std::min<std::size_t>(conditions.size(), 2));
  for (const std::string& condition : conditions) status += " · " + condition;
  return status;
}

}  // namespace

ui::Widget summary_of(const Controls& controls, const Thing& thing) {
  const ui::Texts& texts = controls.texts();
  const std::string title = title_of(texts, thing.kind);
  const std::string status = status_of(controls, thing);
  const std::vector<Reading> readings = readings_of(controls.viewpoint, thing);
  const auto portrait = [&controls, &thing](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
    paint_well(canvas, area, attention);
    paint_face(canvas, area, controls.viewpoint, thing);
  };
  const auto particulars = [=](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
    const double lift = readings.size() > 1 ? 1.5 : 0;
    fit_text(canvas, title, {area.x, area.y + 9 - lift}, area.width - 22, {.size = 15, .color = ui::ink});
    draw_sign(canvas, Sign::help, {area.right() - 10, area.y + 8}, 7.5,
              attention.focused ? work_color : ui::dim_ink);
    fit_text(canvas, status, {area.x, area.y + 25 - lift}, area.width, {.size = 11.5, .color = ui::dim_ink});
    paint_readings(canvas, area, readings);
  };
  std::string spoken = format("{}, {}", title, status);
  for (const Reading& reading : readings) {
    if (!reading.name.empty()) spoken += ", " + texts(reading.name, reading.figures);
  }
  if (thing.row().hero)
    spoken += ", " + texts("outpost.panel.rank", rank_of(controls.sim().ruleset(), thing));
  return ui::row({ui::picture(portrait)
                      .width(48)
                      .named(texts("outpost.control.centre"))
                      .on_press("portrait", [&controls] { controls.shortcuts.look_at_selection(); }),
                  ui::picture(particulars)
                      .named(texts("outpost.panel.look_up", spoken))
                      .grow()
                      .on_press("guide", controls.open_guide)})
      .gap(7)
      .height(48);
}

}  // namespace quarters::outpost
