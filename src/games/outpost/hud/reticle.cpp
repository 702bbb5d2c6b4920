#include "games/outpost/hud/reticle.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/look.hpp"
#include "games/outpost/sim/powers/abilities.hpp"
#include "games/outpost/stage/nature.hpp"
#include "ui/look.hpp"

namespace quarters::outpost {
namespace {

void draw_bold_ring(gfx::Canvas& canvas, const Rect& oval, double width, gfx::Color color) {
  canvas.ring(oval, {width + 0.07, soot.faded(0.4)});
  canvas.ring(oval, {width, color});
}

void draw_sights(gfx::Canvas& canvas, const Rect& oval, gfx::Color color) {
  canvas.oval(oval, color.faded(0.2));
  draw_bold_ring(canvas, oval, 0.07, color);
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2 way = direction(90 * quarter);
    const Vec2 rim = oval.centre() + Vec2{way.x * oval.width, way.y * oval.height} / 2;
    canvas.line(rim - way * 0.16, rim + way * 0.2, {0.08, color});
  }
}

// Those who could use it, the nearest first. If none could, they are all who have it.
Things users_by_distance(const Controls& controls, AbilityId ability, Vec2 place) {
  Things users = users_of(controls.selection, ability);
  const auto unready = std::stable_partition(users.begin(), users.end(), [&](const Thing* user) {
    return controls.sim().why_not_use(*user, ability) == Refusal::none;
  });
  if (unready != users.begin()) users.erase(unready, users.end());
  std::stable_sort(users.begin(), users.end(), [&](const Thing* a, const Thing* b) {
    return distance(a->position, place) < distance(b->position, place);
  });
  return users;
}

}  // namespace

void draw_reticle(gfx::Canvas& canvas, const Controls& controls, const Ability& ability,
                  const std::optional<Aim>& aim, double blend) {
  const Things users = users_by_distance(controls, ability.id, aim ? aim->place : controls.camera.centre());
  if (users.empty()) return;
  const auto scope = canvas.scope();
  controls.camera.apply(canvas);
  const Thing& user = *users.front();
  const Vec2 from = mix(user.previous, user.position, blend);
  const bool may_fall_short = ability.leaps && ability.aim == Aiming::area;
  const double reach = ability.range + (may_fall_short ? 0 : user.row().radius + user.box().width / 2);
  // A range that covers the map has no edge to show.
  if (reach < length(controls.viewpoint.map_size()))
    draw_bold_ring(canvas, on_stage(square_round(from, reach)), 0.04, gfx::white.faded(0.75));
  if (!aim) return;

  const Thing* target = ability.aim == Aiming::target ? aim->thing : nullptr;
  Vec2 place = target ? mix(target->previous, target->position, blend) : aim->place;
  const bool is_far = distance(from, place) > reach + (target ? target->row().radius : 0);
  if (is_far && may_fall_short) place = from + normalized(place - from) * reach;
  const bool is_fit = ability.aim != Aiming::target || (target && acts_on(ability, user.player, *target));
  // The user would have to walk first.
  const gfx::Color color = !is_fit                     ? ui::dim_ink
                           : is_far && !may_fall_short ? work_color
                                                       : gfx::lighter(staging::energy_color, 0.25);
  if (target) draw_sights(canvas, silhouette(target->row(), place).grown(0.2), color);
  if (!target || ability.radius > 0)
    draw_sights(canvas, on_stage(square_round(place, std::max(ability.radius, 0.45))), color);
}

}  // namespace quarters::outpost
