#include "games/outpost/stage/signs.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/expected_orders.hpp"
#include "games/outpost/stage/gauges.hpp"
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
    const double radius = thing.row().radius * (is_bulky(thing.row()) ? 1.45 : 1.22);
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

// Under a building's health: what it is working on, and who is in it.
void draw_work(gfx::Canvas& canvas, const Thing& building, Rect bar, const Sim& sim) {
  const auto next_line = [&] { return bar = bar.moved({0, bar.height + 2.5 / canvas.pixels_per_unit()}); };
  if (!building.done) return draw_meter(canvas, next_line(), building.built(), crystal_color);
  if (!building.works->queue.empty()) draw_meter(canvas, next_line(), building.trained(), crystal_color);
  if (building.works->research)
    draw_meter(canvas, next_line(), researched_share(sim, building), gfx::rgb(0xd0a4ff));
  if (building.hold->passengers.empty()) return;
  const Rect line = next_line();
  const int seats = building.row().shelters;
  for (int seat = 0; seat < seats; ++seat) {
    draw_meter(canvas, {line.centre().x + 0.24 * (seat - seats / 2.0) + 0.04, line.y, 0.15, 0.13},
               seat < std::ssize(building.hold->passengers) ? 1 : 0, gfx::white);
  }
}

Rect bar_over(const Figure& figure) {
  const Kind& kind = figure.thing->row();
  const Rect shape = silhouette(kind, figure.place);
  if (kind.is_unit())
    return Rect::around({shape.centre().x, shape.y - 0.08}, {is_bulky(kind) ? 0.85 : 0.6, 0.06});
  return Rect::around({shape.centre().x, shape.y - 0.2}, {shape.width * 0.55, 0.1});
}

}  // namespace

void draw_ground_signs(gfx::Canvas& canvas, Sheet& sheet, const Scene& scene) {
  constexpr std::size_t most_ranges = 6;
  for (const Figure& figure : scene.figures) {
    if (figure.selected || figure.pointed_at) draw_ring(canvas, scene, figure);
    if (figure.selected && scene.highlights.selected.size() <= most_ranges) draw_range(canvas, figure);
  }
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
  for (const int id : scene.highlights.selected) {
    const Thing* building = scene.sim.find(id);
    if (building && building->player == scene.side && building->works->rally)
      draw_rally(canvas, scene, *building, *building->works->rally);
  }
  const Badges small(canvas, 0.085);
  const Badges large(canvas, 0.14);
  for (const Figure& figure : scene.figures) {
    const Thing& thing = *figure.thing;
    if (thing.player == nobody) continue;
    const Kind& kind = thing.row();
    const Rect bar = bar_over(figure);
    const double health = thing.hp / kind.hp;
    const bool is_wanted = figure.selected || figure.pointed_at || scene.highlights.all_health;
    const bool shows_health = is_wanted || (health < 1 && !figure.remembered);
    if (shows_health) draw_meter(canvas, bar, health, health_color(thing));
    if (kind.is_building() && figure.shows_work) draw_work(canvas, thing, bar, scene.sim);
    if (thing.player == scene.side) continue;
    const Badges& badges = kind.is_unit() ? small : large;
    badges.draw(
        thing.is_friend_of(scene.side) ? Badge::disc : Badge::diamond,
        {shows_health ? bar.x - 1.3 * badges.radius() : bar.centre().x, bar.centre().y},
        gfx::lighter(team_color(scene.sim.livery(thing.player)), 0.15).faded(figure.remembered ? 0.6 : 1));
  }
}

}  // namespace quarters::outpost::staging
