#include "games/outpost/stage/scene.hpp"

#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/nature.hpp"

namespace quarters::outpost::staging {
namespace {

int part_frame(const Scene& scene, const Figure& figure) {
  const Thing& building = *figure.thing;
  const Kind& kind = building.row();
  if (kind.weapon) {
    const Thing* foe = figure.remembered ? nullptr : scene.sim.find(building.foe);
    const double turns =
        foe ? gfx::degrees_of(foe->position - building.position) / 360 + 1.25 : building.facing / 8.0;
    return round_to_int(turns * art::part_frames) % art::part_frames;
  }
  // What has a chimney is a machine, which stands still with nothing to do.
  const bool is_idle = fittings_of(kind).chimney && !figure.is_working();
  if (figure.remembered || is_idle || figure.is_unpowered() || scene.comfort.less_motion)
    return resting_frame;
  const double ticks_a_frame = figure.is_working() ? 2 : 4;
  return (floor_to_int(scene.time / ticks_a_frame) + building.id) % art::part_frames;
}

double bob_of(const Scene& scene, const Thing& flyer) {
  if (scene.comfort.less_motion || flyer.is_stunned()) return 0;
  return 0.07 * std::sin(scene.time * 0.06 / flyer.row().radius + flyer.id);
}

// A living flyer beats its wings slowly to stay where it is.
Look look_in(const Scene& scene, const Thing& thing) {
  Look look = look_of(thing, scene.sim.livery(thing.player), scene.time);
  if (thing.row().flies && look.pose.gait == art::Gait::standing && !scene.comfort.less_motion &&
      !thing.is_stunned() && nature_of(thing.row()) == Nature::living) {
    look.pose.gait = art::Gait::walking;
    look.pose.frame = (floor_to_int(scene.time * 0.16 / thing.row().radius) + thing.id) % art::walking_frames;
  }
  return look;
}

gfx::Color tint_of(const Figure& figure) {
  if (figure.remembered) return gfx::rgb(0xd0d0dc);
  if (figure.is_unpowered()) return gfx::rgb(0x78809c);
  return figure.thing->is_cloaked() ? gfx::rgb(0xc8e4ff).faded(0.58) : gfx::white;
}

}  // namespace

bool Figure::is_working() const {
  if (remembered || !thing->is_working()) return false;
  return thing->under != 0 || thing->works->research || (!thing->works->queue.empty() && thing->progress > 0);
}

Scene::Scene(const Sim& shown, int seat, std::optional<int> eyes, const Rect& tiles, double between_ticks,
             const Highlights& wanted, const Comfort& settings, bool has_units, bool has_others)
    : sim(shown),
      known(shown.known_to(eyes)),
      side(eyes.value_or(seat)),
      sight(tiles),
      highlights(wanted),
      comfort(settings),
      blend(between_ticks),
      time(shown.state().tick + between_ticks),
      may_have_structures(has_others) {
  if (!has_units && !has_others) return;
  // Pictures, shadows and smoke reach beyond a thing's tiles.
  const Rect near_units = sight.grown(1.6);
  const Rect near_flyers = sight.grown(4.5);
  const Rect near_structures = sight.grown(5);
  for (const Thing* thing : known.things()) {
    const Kind& kind = thing->row();
    if (kind.is_unit() && !has_units) continue;
    const auto is_selected = [&] {
      return std::binary_search(wanted.selected.begin(), wanted.selected.end(), thing->id);
    };
    if (kind.spreads > 0) {
      field_sources.push_back(thing);
      shows_fields = shows_fields || is_selected();
    }
    if (!(kind.flies ? near_flyers : kind.is_unit() ? near_units : near_structures).contains(thing->position))
      continue;
    if (thing->inside != 0 || (thing->cover != 0 && known.find(thing->cover))) continue;
    figures.push_back({.thing = thing,
                       .place = place_of(*thing),
                       .lift = kind.flies ? altitude_of(kind) + bob_of(*this, *thing) : 0,
                       .remembered = !thing->row().is_unit() && thing != sim.find(thing->id),
                       .selected = is_selected(),
                       .pointed_at = thing->id == wanted.pointed_at,
                       .shows_work = !eyes || thing->is_friend_of(side)});
  }
  std::stable_sort(figures.begin(), figures.end(),
                   [](const Figure& a, const Figure& b) { return a.place.y < b.place.y; });
}

SceneSprites::SceneSprites(gfx::Canvas& canvas, Sheet& sheet, const Scene& scene)
    : shadows_(canvas), bodies_(canvas), flyers_(canvas), flyers_over_fog_(canvas) {
  for (const Figure& figure : scene.figures) {
    const Look look = look_in(scene, *figure.thing);
    const gfx::Color tint = tint_of(figure);
    const Vec2 point = on_stage(figure.place);
    const Cutout whole = sheet.cutout(look);
    const bool flies = figure.thing->row().flies;
    shadows_.add_in_any_order({whole.shadow, point, whole.pixel, {255, 255, 255, tint.a}});
    if (flies) {
      SpriteStack& stack = scene.known.is_visible(cell_at(figure.place)) ? flyers_ : flyers_over_fog_;
      stack.add({whole.body, on_stage(figure.place, figure.lift), whole.pixel, tint});
      continue;
    }
    bodies_.add({whole.body, point, whole.pixel, tint});
    if (const std::optional<art::Vec3> mount = look.mount()) {
      const Cutout part = sheet.cutout(look.part(part_frame(scene, figure)));
      bodies_.add({part.body, point + art::projected(*mount), part.pixel, tint});
    }
  }
}

}  // namespace quarters::outpost::staging
