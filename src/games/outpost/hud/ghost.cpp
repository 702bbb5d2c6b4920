#include "games/outpost/hud/ghost.hpp"

#include "games/outpost/art/sheet.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "games/outpost/hud/trim.hpp"
#include "games/outpost/sim/economy/fields.hpp"
#include "games/outpost/stage/field_light.hpp"

namespace quarters::outpost {
namespace {

// It fades with the distance from the site. Sand is pale, so the lines are dark.
void draw_grid_round(gfx::Canvas& canvas, const Rect& site) {
  constexpr double reach = 3;
  each_tile_in(site.grown(reach), [&](Cell tile) {
    const double strength = 1 - distance(site.nearest_to(centre_of(tile)), centre_of(tile)) / reach;
    if (strength > 0)
      canvas.round_frame(on_stage(square_of(tile).grown(-0.02)), 0.06, {0.025, soot.faded(0.3 * strength)});
  });
}

// The edge of the field that the building's middle must be on, and in dashes what it would add to that.
void draw_field_for(gfx::Canvas& canvas, const Viewpoint& viewpoint, const Kind& kind, const Rect& site) {
  Things sources = viewpoint.known().things();
  std::erase_if(sources, [&](const Thing* thing) {
    return !is_a_source(*thing) || !thing->is_friend_of(viewpoint.seat) ||
           thing->row().faction != kind.faction;
  });
  const Terrain& terrain = viewpoint.sim.terrain();
  for (const Thing* source : sources)
    staging::draw_rim(canvas, terrain, sources, {source->position, source->row().spreads, friend_color});
  if (kind.spreads > 0 && !site.empty())
    staging::draw_rim(canvas, terrain, sources, {site.centre(), kind.spreads, gfx::white, true});
}

void draw_site(gfx::Canvas& canvas, int livery, const Kind& kind, const Placement& placement) {
  const bool fits = placement.objection.empty();
  const gfx::Color color = fits ? friend_color : foe_color;
  const Rect outline = on_stage(placement.site).grown(0.08);
  draw_grid_round(canvas, placement.site);
  canvas.round_rect(outline, 0.14, color.faded(0.3));
  canvas.round_frame(outline, 0.14, {0.13, soot.faded(0.45)});
  canvas.round_frame(outline, 0.14, {0.07, color});
  draw_body(canvas, {kind.id, livery}, placement.site.centre(),
            gfx::lighter(color, 0.65).faded(fits ? 0.85 : 0.62));
  if (kind.weapon) {
    canvas.round_frame(on_stage(placement.site.grown(kind.weapon->range)),
                       kind.weapon->range * art::foreshortening, {0.04, gfx::white.faded(0.4)});
  }
  for (const Cell tile : placement.blocked) {
    const Rect square = on_stage(square_round(centre_of(tile), 0.46));
    canvas.round_rect(square, 0.08, foe_color.faded(0.55));
    draw_sign(canvas, Sign::cross, square.centre(), 0.26);
  }
}

}  // namespace

void draw_ghost(gfx::Canvas& canvas, const Controls& controls, const Kind& kind,
                const std::optional<Aim>& aim) {
  const Placement placement = aim ? controls.commander.placement_for(kind.id, *aim) : Placement();
  {
    const auto scope = canvas.scope();
    controls.camera.apply(canvas);
    for (const Thing* thing : kind.stands_on ? controls.viewpoint.known().things() : Things()) {
      if (thing->row().is_a(kind.stands_on) && thing->cover == 0)
        canvas.round_frame(on_stage(thing->box()).grown(0.12), 0.2, {0.07, gas_color});
    }
    if (kind.needs_field || kind.needs_power || kind.spreads > 0)
      draw_field_for(canvas, controls.viewpoint, kind, placement.site);
    if (aim) draw_site(canvas, controls.viewpoint.own_livery(), kind, placement);
  }
  if (placement.objection.empty()) return;
  const Vec2 foot = controls.camera.point_of({placement.site.centre().x, placement.site.bottom()});
  draw_tag(canvas, placement.objection, foot + Vec2{0, 26}, controls.camera.area().grown(-6), foe_color);
}

}  // namespace quarters::outpost
