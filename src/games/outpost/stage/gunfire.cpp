#include "games/outpost/stage/gunfire.hpp"

#include "games/outpost/art/look.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/guns.hpp"
#include "games/outpost/stage/nature.hpp"

namespace quarters::outpost::staging {
namespace {

Vec2 origin_of(const Sim& sim, const Event& shot) {
  const Thing* shooter = sim.find(shot.thing);
  const Vec2 way = normalized(shot.to - shot.at);
  if (!shooter) return body_point(&kind_of(shot.kind), shot.at + way * 0.5);
  if (shooter->row().is_building()) return muzzle_point(*shooter, shot.at + way * 0.4);
  const Thing* shelter = sim.find(shooter->inside);
  if (!shelter) return muzzle_point(*shooter, shot.at);
  // Each passenger keeps to a slit of its own.
  const Vec2 slit = normalized(way + perpendicular(way) * (0.22 * (shooter->id % 4 - 1.5)));
  const Vec2 reach = shelter->box().size() * 0.38;
  return on_stage(shot.at + Vec2{slit.x * reach.x, slit.y * reach.y}, 0.5);
}

}  // namespace

Vec2 muzzle_point(const Thing& thing, Vec2 place) {
  const Kind& kind = thing.row();
  const art::Vec3 tip = kind.is_unit()
                            ? muzzle_of(kind, thing.facing, thing.deployed)
                            : fittings_of(kind).mount.value_or(art::Vec3{0, 0, 0.7}) + art::Vec3{0, 0, 0.3};
  return on_stage(place, altitude_of(kind)) + art::projected(tip);
}

Vec2 body_point(const Kind* kind, Vec2 place) {
  if (!kind || !kind->is_unit()) return on_stage(place, 0.45);
  return on_stage(place, altitude_of(*kind) + 0.45 * physique_of(*kind).height);
}

const audio::Sound& show_shot(Fireworks& fireworks, const Sim& sim, const Event& shot, bool shooter_is_seen,
                              const Kind* victim) {
  // A building is hit on its near wall, not in its middle.
  const bool wall = victim && !victim->is_unit();
  const Vec2 place =
      (wall ? Rect::around(shot.to, corner_of(victim->tiles)).grown(-0.45).nearest_to(shot.at) : shot.to) +
      fireworks.scatter(wall ? Vec2{0.3, 0.35} : Vec2{0.12, 0.18});
  const Vec2 to = body_point(victim, place);
  const Shot seen{shooter_is_seen ? origin_of(sim, shot) : to, to, on_stage(place), shot.splash};
  const Gun& gun = gun_for(shot);
  if (shooter_is_seen) gun.fire(fireworks, seen);
  gun.land(fireworks, seen);
  if (wall && victim->is_neutral()) fireworks.fling(Dab::chip, to, earth_color, 2, 0.7, 0.1);
  return *gun.sound;
}

void show_link(Fireworks& fireworks, const Event& link, bool start_is_seen, const Kind* victim) {
  const Shot seen{body_point(victim, link.at), body_point(victim, link.to), on_stage(link.to)};
  const Gun& gun = gun_for(link);
  if (start_is_seen) gun.fire(fireworks, seen);
  gun.land(fireworks, seen);
}

}  // namespace quarters::outpost::staging
