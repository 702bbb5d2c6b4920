#include "games/outpost/stage/scene.hpp"

#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/particle_layer.hpp"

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
  if (figure.remembered || is_idle || scene.comfort.less_motion) return resting_frame;
  const double ticks_a_frame = figure.is_working() ? 2 : 4;
  return (floor_to_int(scene.time / ticks_a_frame) + building.id) % art::part_frames;
}

}  // namespace

bool Figure::is_working() const {
  if (remembered || !thing->done) return false;
  return thing->under != 0 || thing->works->research || (!thing->works->queue.empty() && thing->progress > 0);
}

Scene::Scene(const Sim& shown, int seat, std::optional<int> eyes, const Rect& sight, double between_ticks,
             const Highlights& wanted, const Comfort& settings)
    : sim(shown),
      known(shown.known_to(eyes)),
      side(eyes.value_or(seat)),
      highlights(wanted),
      comfort(settings),
      blend(between_ticks),
      time(shown.state().tick + between_ticks) {
  // Pictures, shadows and smoke reach beyond a thing's tiles.
  const Rect near_units = sight.grown(1.6);
  const Rect near_structures = sight.grown(5);
  const std::vector<const Thing*> things = known.things();
  figures.reserve(things.size());
  for (const Thing* thing : things) {
    if (!(thing->row().is_unit() ? near_units : near_structures).contains(thing->position)) continue;
    if (thing->inside != 0 || (thing->cover != 0 && known.find(thing->cover))) continue;
    figures.push_back(
        {.thing = thing,
         .place = place_of(*thing),
         .remembered = !thing->row().is_unit() && thing != sim.find(thing->id),
         .selected = std::binary_search(wanted.selected.begin(), wanted.selected.end(), thing->id),
         .pointed_at = thing->id == wanted.pointed_at,
         .shows_work = !eyes || thing->is_friend_of(side)});
  }
  std::stable_sort(figures.begin(), figures.end(),
                   [](const Figure& a, const Figure& b) { return a.place.y < b.place.y; });
}

SceneSprites::SceneSprites(gfx::Canvas& canvas, Sheet& sheet, const Scene& scene)
    : shadows_(canvas), bodies_(canvas) {
  for (const Figure& figure : scene.figures) {
    const Look look = look_of(*figure.thing, scene.sim.livery(figure.thing->player), scene.time);
    const gfx::Color tint = figure.remembered ? gfx::rgb(0xd0d0dc) : gfx::white;
    const Vec2 point = on_stage(figure.place);
    const Cutout whole = sheet.cutout(look);
    shadows_.add_in_any_order({whole.shadow, point, whole.pixel});
    bodies_.add({whole.body, point, whole.pixel, tint});
    if (const std::optional<art::Vec3> mount = look.mount()) {
      const Cutout part = sheet.cutout(look.part(part_frame(scene, figure)));
      bodies_.add({part.body, point + art::projected(*mount), part.pixel, tint});
    }
  }
}

}  // namespace quarters::outpost::staging
