#include "games/outpost/stage/scene.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/sheet.hpp"
#include "games/outpost/art/stage.hpp"
#include "games/outpost/stage/marks.hpp"

namespace quarters::outpost {

Scene::Scene(const Sim& sim, const Rect& sight, double blend, const Highlights& highlights)
    : sim_(sim), highlights_(highlights), time_(sim.state().tick + blend) {
  const auto add = [&](const Thing& thing) {
    const Vec2 place = thing.row().is_unit() ? mix(thing.previous, thing.position, blend) : thing.position;
    if (!silhouette(thing.row(), place).grown(1.2).overlaps(on_stage(sight))) return;
    figures_.push_back({&thing, place,
                        std::binary_search(highlights.selected.begin(), highlights.selected.end(), thing.id),
                        thing.id == highlights.pointed_at});
  };
  sim.world().each_unit_near(sight.grown(2), add);
  sim.world().each_structure_near(sight.grown(2), add);
  std::sort(figures_.begin(), figures_.end(), [](const Figure& a, const Figure& b) {
    return std::pair(a.place.y, a.thing->id) < std::pair(b.place.y, b.thing->id);
  });
}

void Scene::draw_underlay(gfx::Canvas& canvas) const {
  for (const Figure& figure : figures_) {
    if (!figure.thing->row().is_building()) continue;
    canvas.round_rect(on_stage(figure.thing->box().grown(0.12)), 0.4, gfx::rgb(0x3c2830).faded(0.4), 0.5);
  }
  for (const Figure& figure : figures_)
    draw_shadow(canvas, look_of(*figure.thing, sim_.livery(figure.thing->player), time_), figure.place);
  for (const Figure& figure : figures_) {
    if (!figure.thing->row().is_resource()) continue;
    const double pulse = 0.4 + 0.08 * std::sin(time_ * 0.08 + figure.thing->id * 2);
    canvas.oval(on_stage(figure.thing->box().grown(0.3)), gfx::rgb(0x2496e8).faded(pulse), 0.9);
  }
  for (const Figure& figure : figures_) {
    if (figure.selected || figure.pointed_at) draw_ring(canvas, figure);
  }
  for (const Thing& thing : sim_.things()) {
    if (thing.player != viewer) continue;
    for (const Order& order : thing.orders) {
      if (order.verb != Verb::build || order.target != 0) continue;
      draw_body(canvas, {order.kind, sim_.livery(viewer)},
                kind_of(order.kind).footprint(order.place).centre(), crystal_color.faded(0.4));
    }
  }
}

void Scene::draw_ring(gfx::Canvas& canvas, const Figure& figure) {
  const Kind& kind = figure.thing->row();
  const gfx::Color color = allegiance_color(figure.thing->player).faded(figure.selected ? 1 : 0.5);
  if (kind.is_unit()) {
    const Rect oval = on_stage(square_round(figure.place, kind.radius + 0.08));
    canvas.oval(oval, color.faded(0.18));
    canvas.ring(oval, {0.045, color});
  } else {
    canvas.round_frame(on_stage(figure.thing->box()).grown(0.07), 0.22, {0.05, color});
  }
}

void Scene::draw_things(gfx::Canvas& canvas) const {
  for (const Figure& figure : figures_)
    draw_body(canvas, look_of(*figure.thing, sim_.livery(figure.thing->player), time_), figure.place);
}

void Scene::draw_signs(gfx::Canvas& canvas) const {
  const Thing* building = highlights_.selected.size() == 1 ? sim_.find(highlights_.selected[0]) : nullptr;
  if (building && building->player == viewer && building->rally)
    draw_rally(canvas, *building, *building->rally);
  for (const Figure& figure : figures_) {
    if (figure.thing->player != nobody) draw_bars(canvas, figure);
  }
}

void Scene::draw_bars(gfx::Canvas& canvas, const Figure& figure) const {
  const Thing& thing = *figure.thing;
  const Kind& kind = thing.row();
  const Rect shape = silhouette(kind, figure.place);
  const Vec2 size = kind.is_unit() ? Vec2{0.66, 0.06} : Vec2{shape.width * 0.55, 0.1};
  const Rect bar = Rect::around({shape.centre().x, shape.y - (kind.is_unit() ? 0.08 : 0.2)}, size);

  const double health = thing.hp / kind.hp;
  const bool shows_health = figure.selected || figure.pointed_at || health < 1;
  if (shows_health) draw_meter(canvas, bar, health, health_color(health / std::max(thing.built(), 0.1)));
  if (thing.player != viewer) {
    const double radius = kind.is_unit() ? 0.085 : 0.14;
    draw_diamond(canvas, {shows_health ? bar.x - radius : bar.centre().x, bar.centre().y}, radius,
                 gfx::lighter(team_color(sim_.livery(thing.player)), 0.15));
  } else if (!thing.done || !thing.queue.empty()) {
    draw_meter(canvas, bar.moved({0, 0.17}), thing.done ? thing.trained() : thing.built(), crystal_color);
  }
}

void Scene::draw_rally(gfx::Canvas& canvas, const Thing& building, const Rally& rally) const {
  const Thing* target = sim_.find(rally.target);
  const Vec2 place = target ? target->position : rally.place;
  const Vec2 from = on_stage(building.box().nearest_to(place));
  const Vec2 foot = on_stage(place);
  constexpr double spacing = 0.36;
  const double dots = distance(from, foot) / spacing;
  const Rect seen = canvas.visible();
  for (int i = 0; i + 1 < dots; ++i) {
    const Vec2 dot = mix(from, foot, (i + std::fmod(time_ / 12, 1)) / dots);
    if (seen.contains(dot)) canvas.circle(dot, 0.045, friend_color.faded(0.85));
  }
  const Vec2 top = foot - Vec2{0, 0.85};
  canvas.ring(Rect::around(foot, {0.4, 0.3}), {0.04, friend_color});
  canvas.polygon(std::array{top, top + Vec2{0.5, 0.17 + 0.03 * std::sin(time_ * 0.3)}, top + Vec2{0, 0.36}},
                 friend_color);
  canvas.line(foot, top, {0.05, gfx::white});
}

}  // namespace quarters::outpost
