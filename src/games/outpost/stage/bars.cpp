#include "games/outpost/stage/bars.hpp"

#include "games/outpost/art/dabs.hpp"
#include "games/outpost/sim/fighting/damage.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"
#include "games/outpost/stage/gauges.hpp"
#include "games/outpost/stage/marks.hpp"
#include "games/outpost/stage/nature.hpp"

namespace quarters::outpost::staging {
namespace {

// Where its health goes.
Rect bar_over(const Figure& figure) {
  const Kind& kind = figure.thing->row();
  const Rect shape = silhouette(kind, figure.place);
  if (kind.is_unit())
    return Rect::around({shape.centre().x, shape.y - 0.08},
                        {is_bulky(kind) ? std::max(0.85, 1.6 * kind.radius) : 0.6, 0.06});
  return Rect::around({shape.centre().x, shape.y - 0.2}, {shape.width * 0.55, 0.1});
}

// From one bar to the next.
double line_height(const gfx::Canvas& canvas, const Rect& bar) {
  return bar.height + 2.5 / canvas.pixels_per_unit();
}

void draw_seats(gfx::Canvas& canvas, const Sim& sim, const Thing& shelter, const Rect& line) {
  const int seats = std::max(shelter.row().shelters, shelter.row().carries);
  const int taken = seats - room_left_in(sim.world(), shelter);
  const double pitch = std::min(0.24, 1.5 / seats);
  for (int seat = 0; seat < seats; ++seat) {
    draw_meter(canvas,
               {line.centre().x + pitch * (seat - seats / 2.0 + 0.17), line.y, 0.6 * pitch, 0.54 * pitch},
               seat < taken ? 1 : 0, gfx::white);
  }
}

// Under a friend's health: its energy, what it is working on, and who is in it.
void draw_work(gfx::Canvas& canvas, const Sim& sim, const Thing& thing, Rect bar, bool shows_health) {
  const auto next_line = [&] { return bar = bar.moved({0, line_height(canvas, bar)}); };
  if (!thing.done) return draw_meter(canvas, next_line(), thing.built(), crystal_color);
  if (shows_health && thing.row().energy > 0)
    draw_meter(canvas, next_line(), thing.powers->energy / thing.row().energy, energy_color);
  if (thing.works.may_hold_any()) {
    for (std::size_t place = 0; place < thing.works->queue.size(); ++place) {
      if (place == 0 || thing.progress_at(place) > 0)
        draw_meter(canvas, next_line(), thing.trained(place), crystal_color);
    }
    if (thing.works->research)
      draw_meter(canvas, next_line(), researched_share(sim, thing), gfx::rgb(0xd0a4ff));
  }
  if (!thing.hold->passengers.empty()) draw_seats(canvas, sim, thing, next_line());
}

// A large star, and a small one beside it for each rank.
void draw_rank(gfx::Canvas& canvas, int rank, Vec2 above) {
  const Dabs dabs(canvas);
  const Vec2 first = above - Vec2{0.12 * rank, 0.3};
  dabs.draw(Dab::star, first, 0.24, work_color);
  for (int i = 1; i <= rank; ++i) dabs.draw(Dab::star, first + Vec2{0.1 + 0.23 * i, 0.03}, 0.14, gfx::white);
}

// A lightning bolt, struck through.
void draw_no_power(gfx::Canvas& canvas, Vec2 centre) {
  canvas.circle(centre, 0.42, soot.faded(0.85));
  for (const double side : {-1.0, 1.0}) {
    canvas.polygon(std::array{centre + Vec2{0.08, -0.32} * side, centre + Vec2{0.03, 0.05} * side,
                              centre + Vec2{-0.18, 0.05} * side},
                   work_color);
  }
  canvas.ring(Rect::around(centre, {0.8, 0.8}), {0.07, foe_color});
  canvas.line(centre - Vec2{0.27, 0.27}, centre + Vec2{0.27, 0.27}, {0.06, foe_color});
}

bool has_health_shown(const Scene& scene, const Figure& figure) {
  const Thing& thing = *figure.thing;
  const bool is_hurt = thing.hp < thing.row().hp || thing.shield < thing.row().shield;
  return figure.selected || figure.pointed_at || scene.highlights.all_health ||
         (is_hurt && !figure.remembered);
}

void draw_health(gfx::Canvas& canvas, const Thing& thing, const Rect& bar) {
  const Kind& kind = thing.row();
  draw_meter(canvas, bar, thing.hp / kind.hp, health_color(thing));
  if (kind.shield > 0)
    draw_meter(canvas, bar.moved({0, -line_height(canvas, bar)}), thing.shield / kind.shield, shield_color);
}

}  // namespace

void draw_bars(gfx::Canvas& canvas, const Scene& scene) {
  const Badges small(canvas, 0.085);
  const Badges large(canvas, 0.14);
  for (const Figure& figure : scene.figures) {
    const Thing& thing = *figure.thing;
    const Kind& kind = thing.row();
    if (thing.player == nobody && kind.role != Role::obstacle) continue;
    const bool shows_health = has_health_shown(scene, figure);
    // Most of an army has nothing over it.
    if (kind.is_unit() && thing.player == scene.side && !shows_health && !kind.hero && kind.carries == 0)
      continue;
    const Rect bar = bar_over(figure);
    if (shows_health) draw_health(canvas, thing, bar);
    if (thing.player == nobody) continue;
    if (figure.shows_work) draw_work(canvas, scene.sim, thing, bar, shows_health);
    if (kind.hero)
      draw_rank(canvas, rank_of(scene.sim.ruleset(), thing),
                bar.centre() - Vec2{0, kind.shield > 0 ? 0.12 : 0});
    if (figure.is_unpowered()) draw_no_power(canvas, silhouette(kind, figure.place).centre());
    if (thing.player == scene.side) continue;
    const Badges& badges = kind.is_unit() ? small : large;
    badges.draw(
        thing.is_friend_of(scene.side) ? Badge::disc : Badge::diamond,
        {shows_health ? bar.x - 1.3 * badges.radius() : bar.centre().x, bar.centre().y},
        gfx::lighter(team_color(scene.sim.livery(thing.player)), 0.15).faded(figure.remembered ? 0.6 : 1));
  }
}

}  // namespace quarters::outpost::staging
