#include "games/outpost/stage/gunfire.hpp"

#include "games/outpost/art/guise.hpp"
#include "games/outpost/art/projection.hpp"
#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost::staging {
namespace {

// The rules deal damage at once, so every shot lands within a fifth of a second.
struct Shot {
  Vec2 from;
  Vec2 to;
  // Under `to`.
  Vec2 ground;
  double splash = 0;
};

struct Gun {
  void (*fire)(Fireworks&, const Shot&);
  void (*land)(Fireworks&, const Shot&);
  const audio::Sound* sound;
};

constexpr Gun drill{[](Fireworks& /*fireworks*/, const Shot& /*shot*/) {},
                    [](Fireworks& fireworks, const Shot& shot) {
                      fireworks.sparks(mix(shot.from, shot.to, 0.4), spark_color, 5, 0.6);
                    },
                    &sounds::drill};

constexpr Gun rifle{
    [](Fireworks& fireworks, const Shot& shot) {
      fireworks.muzzle_flash(shot.from, shot.to, 0.27);
      fireworks.tracer(shot.from, shot.to, 0.035, 0.11);
    },
    [](Fireworks& fireworks, const Shot& shot) { fireworks.sparks(shot.to, spark_color, 3, 0.5, 0.1); },
    &sounds::shot};

constexpr Gun flame_thrower{
    [](Fireworks& fireworks, const Shot& shot) { fireworks.jet_of_flame(shot.from, shot.to); },
    [](Fireworks& fireworks, const Shot& shot) { fireworks.scorch(shot.ground, 0.45, 0.3); }, &sounds::flame};

constexpr Gun grenade_launcher{
    [](Fireworks& fireworks, const Shot& shot) {
      fireworks.muzzle_flash(shot.from, shot.to - Vec2{0, 1.5}, 0.24);
      fireworks.missile(shot.from, shot.to, 0.55, 0.2);
    },
    [](Fireworks& fireworks, const Shot& shot) { fireworks.blast(shot.to, 0.3, 0.2); }, &sounds::grenade};

constexpr Gun cannon{[](Fireworks& fireworks, const Shot& shot) {
                       fireworks.puff(shot.from, 0.3, pale_smoke.faded(0.6));
                       fireworks.muzzle_flash(shot.from, shot.to, 0.52);
                       fireworks.tracer(shot.from, shot.to, 0.065, 0.12);
                     },
                     [](Fireworks& fireworks, const Shot& shot) { fireworks.blast(shot.to, 0.42, 0.11); },
                     &sounds::cannon};

constexpr Gun siege_gun{
    [](Fireworks& fireworks, const Shot& shot) {
      const Vec2 aloft = shot.to - Vec2{0, 0.3 * distance(shot.from, shot.to)};
      fireworks.puff(shot.from, 0.55, pale_smoke.faded(0.7));
      fireworks.muzzle_flash(shot.from, aloft, 0.85);
      fireworks.missile(shot.from, shot.ground, 0.09 * distance(shot.from, shot.to), 0.16);
    },
    [](Fireworks& fireworks, const Shot& shot) {
      fireworks.scorch(shot.ground, 0.8 * shot.splash, 0.16);
      fireworks.wave(shot.ground, 1.3 * shot.splash, gfx::lighter(dust_color, 0.5).faded(0.8), 0.4, 0.16);
      fireworks.blast(shot.ground - Vec2{0, 0.2}, 0.7 * shot.splash, 0.16);
    },
    &sounds::siege};

constexpr Gun rockets{[](Fireworks& fireworks, const Shot& shot) {
                        fireworks.muzzle_flash(shot.from, shot.to, 0.3);
                        for (const double side : {-1.0, 1.0}) {
                          const Vec2 aside = perpendicular(normalized(shot.to - shot.from)) * (0.22 * side);
                          fireworks.missile(shot.from + aside, shot.to, 0.15, 0.16, 0.02 + 0.02 * side);
                        }
                      },
                      [](Fireworks& fireworks, const Shot& shot) { fireworks.blast(shot.to, 0.27, 0.17); },
                      &sounds::rocket};

// By what the weapon does, so that a new row of the table has one.
const Gun& gun_for(const Event& shot) {
  const Kind& kind = kind_of(shot.kind);
  if (shot.from_deployed) return siege_gun;
  if (kind.is_building()) return rockets;
  if (kind.builds || !kind.weapon) return drill;
  if (kind.weapon->type == DamageType::heavy) return cannon;
  if (kind.weapon->type == DamageType::light) return shot.splash > 0 ? flame_thrower : grenade_launcher;
  return rifle;
}

Vec2 origin_of(const Sim& sim, const Event& shot) {
  const Thing* shooter = sim.find(shot.thing);
  const Vec2 way = normalized(shot.to - shot.at);
  if (!shooter) return on_stage(shot.at + way * 0.5, 0.6);
  if (shooter->row().is_building()) return on_stage(shot.at + way * 0.5, 1.15);
  const Thing* shelter = sim.find(shooter->inside);
  if (!shelter) return muzzle_point(*shooter, shot.at);
  // Each passenger keeps to a slit of its own.
  const Vec2 slit = normalized(way + perpendicular(way) * (0.22 * (shooter->id % 4 - 1.5)));
  const Vec2 reach = shelter->box().size() * 0.38;
  return on_stage(shot.at + Vec2{slit.x * reach.x, slit.y * reach.y}, 0.5);
}

}  // namespace

Vec2 muzzle_point(const Thing& unit, Vec2 place) {
  return on_stage(place) + art::projected(muzzle_of(unit.row(), unit.facing, unit.deployed));
}

const audio::Sound& show_shot(Fireworks& fireworks, const Sim& sim, const Event& shot, bool shooter_is_seen) {
  // A building is hit on its near wall, not in its middle.
  const Thing* target = sim.find(shot.other);
  const bool wall = target && !target->row().is_unit();
  const Vec2 place = (wall ? target->box().grown(-0.45).nearest_to(shot.at) : shot.to) +
                     fireworks.scatter(wall ? Vec2{0.3, 0.35} : Vec2{0.12, 0.18});
  const Vec2 to = on_stage(place, 0.45);
  const Shot seen{shooter_is_seen ? origin_of(sim, shot) : to, to, on_stage(place), shot.splash};
  const Gun& gun = gun_for(shot);
  if (shooter_is_seen) gun.fire(fireworks, seen);
  gun.land(fireworks, seen);
  return *gun.sound;
}

}  // namespace quarters::outpost::staging
