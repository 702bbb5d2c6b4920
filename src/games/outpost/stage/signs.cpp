#include "games/outpost/stage/signs.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/bars.hpp"
#include "games/outpost/stage/expected_orders.hpp"
#include "games/outpost/stage/field_light.hpp"
#include "games/outpost/stage/marks.hpp"

namespace quarters::outpost::staging {
namespace {

gfx::Color side_color(const Scene& scene, const Thing& thing) {
  if (thing.player == nobody) return crystal_color;
  return thing.player == scene.side ? friend_color : thing.is_friend_of(scene.side) ? work_color : foe_color;
}

void draw_ring(gfx::Canvas& canvas, const Scene& scene, const Figure& figure) {
  const Thing& thing = *figure.thing;
  const gfx::Color color = side_color(scene, thing).faded(figure.selected ? 1 : 0.55);
  if (thing.row().is_unit()) {
    const double radius = thing.row().radius + (is_bulky(thing.row()) ? 0.2 : 0.08);
    // A stalk ties a flyer to its ring.
    if (figure.lift > 0)
      canvas.rect(Rect::between(on_stage(figure.place, figure.lift) - Vec2{0.015, 0},
                                on_stage(figure.place) + Vec2{0.015, 0}),
                  color.faded(0.6));
    draw_halo(canvas, on_stage(figure.place), radius, color, thing.is_enemy_of(scene.side));
  } else {
    canvas.round_frame(on_stage(thing.box()).grown(0.07), 0.22, {0.05, color});
  }
}

// Draws the weapon's range, for a thing that cannot move to its enemy.
void draw_range(gfx::Canvas& canvas, const Figure& figure) {
  const Thing& thing = *figure.thing;
  const Weapon* weapon = thing.weapon();
  if (!weapon || (thing.row().is_unit() && !thing.deployed)) return;
  for (const double range : {weapon->least_range, weapon->range}) {
    const double radius = range + thing.row().radius;
    const int dashes = range > 0 ? round_to_int(8 * radius) : 0;
    const auto point_at = [&](double dash) {
      const Vec2 way = direction(360 * dash / dashes);
      return on_stage(thing.box().nearest_to(thing.position + way * radius) + way * radius);
    };
    for (int dash = 0; dash < dashes; ++dash)
      canvas.polyline(std::array{point_at(dash), point_at(dash + 0.5)}, {0.04, gfx::white.faded(0.5)});
  }
}

void draw_rally(gfx::Canvas& canvas, const Scene& scene, const Thing& building, const Rally& rally) {
  const Thing* target = scene.known.find(rally.target);
  const Vec2 place = target ? scene.place_of(*target) : rally.place;
  const Vec2 from = on_stage(building.box().nearest_to(place));
  const Vec2 foot = on_stage(place);
  const double time = scene.comfort.less_motion ? 0 : scene.time;
  constexpr double spacing = 0.36;
  const double dots = distance(from, foot) / spacing;
  const Rect seen = canvas.visible();
  for (int i = 0; i + 1 < dots; ++i) {
    const Vec2 dot = mix(from, foot, (i + std::fmod(time / 12, 1)) / dots);
    if (seen.contains(dot)) canvas.circle(dot, 0.045, friend_color.faded(0.85));
  }
  const Vec2 top = foot - Vec2{0, 0.85};
  canvas.ring(Rect::around(foot, {0.4, 0.3}), {0.04, friend_color});
  canvas.polygon(std::array{top, top + Vec2{0.5, 0.17 + 0.03 * std::sin(time * 0.3)}, top + Vec2{0, 0.36}},
                 friend_color);
  canvas.line(foot, top, {0.05, gfx::white});
}

}  // namespace

void draw_ground_signs(gfx::Canvas& canvas, Sheet& sheet, const Scene& scene) {
  constexpr std::size_t most_ranges = 6;
  draw_field_edges(canvas, scene);
  for (const Figure& figure : scene.figures) {
    if (figure.selected || figure.pointed_at) draw_ring(canvas, scene, figure);
    if (figure.selected && scene.highlights.selected.size() <= most_ranges) draw_range(canvas, figure);
  }
  if (!scene.may_have_structures) return;
  for (const Thing& thing : scene.sim.things()) {
    if (thing.player != scene.side || !thing.row().builds) continue;
    for (const Order& order : expected_orders(thing, scene.highlights.delayed)) {
      if (order.verb != Verb::build || order.target != 0) continue;
      sheet.cutout({order.kind, scene.sim.livery(scene.side)})
          .draw_body(canvas, on_stage(kind_of(order.kind).footprint(order.place).centre()),
                     crystal_color.faded(0.4));
    }
  }
}

void draw_air_signs(gfx::Canvas& canvas, const Scene& scene) {
  for (const int id : scene.may_have_structures ? scene.highlights.selected : std::span<const int>()) {
    const Thing* building = scene.sim.find(id);
    if (!building) continue;
    const std::optional<Rally>& rally = building->works->rally;
    if (building->player == scene.side && rally) draw_rally(canvas, scene, *building, *rally);
  }
  draw_bars(canvas, scene);
}

}  // namespace quarters::outpost::staging
