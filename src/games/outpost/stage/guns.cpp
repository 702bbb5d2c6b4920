#include "games/outpost/stage/guns.hpp"

#include "games/outpost/stage/nature.hpp"
#include "games/outpost/stage/sounds.hpp"

namespace quarters::outpost::staging {
namespace {

void show_nothing(Fireworks& /*fireworks*/, const Shot& /*shot*/) {}

constexpr Gun drill{show_nothing,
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

constexpr Gun long_rifle{
    [](Fireworks& fireworks, const Shot& shot) {
      fireworks.muzzle_flash(shot.from, shot.to, 0.36);
      fireworks.beam(shot.from, shot.to, 0.03, pale_smoke, 0.3);
    },
    [](Fireworks& fireworks, const Shot& shot) { fireworks.sparks(shot.to, spark_color, 6, 0.8); },
    &sounds::marksman};

constexpr Gun autocannon{[](Fireworks& fireworks, const Shot& shot) {
                           fireworks.muzzle_flash(shot.from, shot.to, 0.34);
                           for (const double side : {-0.12, 0.12})
                             fireworks.tracer(
                                 shot.from + perpendicular(normalized(shot.to - shot.from)) * side, shot.to,
                                 0.04, 0.12);
                         },
                         rifle.land, &sounds::autocannon};

constexpr Gun bazooka{
    [](Fireworks& fireworks, const Shot& shot) {
      fireworks.puff(shot.from - normalized(shot.to - shot.from) * 0.8, 0.3, pale_smoke.faded(0.7));
      fireworks.muzzle_flash(shot.from, shot.to, 0.3);
      fireworks.missile(shot.from, shot.to, 0.12, flight_seconds);
    },
    [](Fireworks& fireworks, const Shot& shot) { fireworks.blast(shot.to, 0.36, flight_seconds); },
    &sounds::bazooka};

constexpr Gun jaws{show_nothing,
                   [](Fireworks& fireworks, const Shot& shot) {
                     fireworks.slash(mix(shot.from, shot.to, 0.6), shot.to - shot.from, 0.22, thorn_color);
                   },
                   &sounds::bite};

constexpr Gun tusks{show_nothing,
                    [](Fireworks& fireworks, const Shot& shot) {
                      fireworks.slash(mix(shot.from, shot.to, 0.5), shot.to - shot.from, 0.75, thorn_color);
                      fireworks.wave(shot.ground, shot.splash, dust_color, 0.35);
                      fireworks.debris(shot.ground, earth_color, 4, 0.9);
                    },
                    &sounds::maul};

constexpr Gun spittle{[](Fireworks& fireworks, const Shot& shot) {
                        fireworks.glob(shot.from, shot.to, 0.13, acid_color, 0.35);
                      },
                      [](Fireworks& fireworks, const Shot& shot) {
                        fireworks.splat(shot.to, acid_color, 3, 0.55, flight_seconds);
                      },
                      &sounds::spit};

constexpr Gun quills{
    [](Fireworks& fireworks, const Shot& shot) {
      for (const double delay : {0.0, 0.05})
        fireworks.dart(shot.from + fireworks.scatter({0.12, 0.12}), shot.to, 0.26, delay);
    },
    [](Fireworks& fireworks, const Shot& shot) { fireworks.sparks(shot.to, thorn_color, 3, 0.45, 0.13); },
    &sounds::dart};

constexpr Gun ground_thorns{
    [](Fireworks& fireworks, const Shot& shot) {
      const int count = std::min(12, ceil_to_int(1.6 * distance(shot.from, shot.ground)));
      for (int i = 1; i < count; ++i)
        fireworks.spike(mix(shot.from, shot.ground, 1.0 * i / count) + fireworks.scatter({0.1, 0.1}), 0.5,
                        flight_seconds * i / count);
    },
    [](Fireworks& fireworks, const Shot& shot) {
      fireworks.stain(shot.ground, 0.7 * shot.splash, earth_color.faded(0.5), flight_seconds);
      for (int i = 0; i < 7; ++i)
        fireworks.spike(shot.ground + fireworks.scatter(Vec2{0.65, 0.5} * shot.splash), 0.95, flight_seconds);
      fireworks.fling(Dab::chip, shot.ground, earth_color, 5, 0.9, flight_seconds);
    },
    &sounds::thorns};

constexpr Gun seeds{[](Fireworks& fireworks, const Shot& shot) {
                      fireworks.glob(shot.from, shot.to, 0.19, spore_color, 0.7);
                    },
                    [](Fireworks& fireworks, const Shot& shot) {
                      fireworks.splat(shot.to, spore_color, 4, 1.2 * shot.splash, flight_seconds);
                      fireworks.fling(Dab::thorn, shot.to, thorn_color, 6, 1.2 * shot.splash, flight_seconds);
                      fireworks.puff(shot.to, 0.6 * shot.splash, spore_color.faded(0.55), flight_seconds);
                    },
                    &sounds::seed};

constexpr Gun spore_burst{show_nothing,
                          [](Fireworks& fireworks, const Shot& shot) {
                            fireworks.stain(shot.ground, 0.8 * shot.splash,
                                            gfx::darker(sap_color, 0.2).faded(0.45));
                            fireworks.wave(shot.ground, 1.2 * shot.splash, spore_color, 0.35);
                            for (int i = 0; i < 4; ++i)
                              fireworks.puff(shot.to + fireworks.scatter(Vec2{0.5, 0.4} * shot.splash),
                                             0.55 * shot.splash, spore_color.faded(0.75));
                            fireworks.splat(shot.to, gfx::rgb(0xffa030), 12, 1.3 * shot.splash);
                          },
                          &sounds::burst};

void glint_on_target(Fireworks& fireworks, const Shot& shot) { fireworks.sparks(shot.to, radiance, 3, 0.5); }

constexpr Gun probe{
    [](Fireworks& fireworks, const Shot& shot) { fireworks.beam(shot.from, shot.to, 0.04, radiance, 0.12); },
    glint_on_target, &sounds::zap};

constexpr Gun glaive{show_nothing,
                     [](Fireworks& fireworks, const Shot& shot) {
                       fireworks.slash(mix(shot.from, shot.to, 0.35), shot.to - shot.from, 0.5, radiance);
                       glint_on_target(fireworks, shot);
                     },
                     &sounds::blade};

constexpr Gun lance{[](Fireworks& fireworks, const Shot& shot) {
                      fireworks.beam(shot.from, shot.to, 0.1, radiance, 0.2);
                      fireworks.flash(shot.from, 0.5, radiance.faded(0.6), 0.2);
                    },
                    glint_on_target, &sounds::lance};

constexpr Gun steady_ray{
    [](Fireworks& fireworks, const Shot& shot) { fireworks.beam(shot.from, shot.to, 0.08, radiance, 0.42); },
    glint_on_target, &sounds::ray};

constexpr Gun great_beam{[](Fireworks& fireworks, const Shot& shot) {
                           fireworks.beam(shot.from, shot.to, 0.2, gfx::rgb(0xffd860), 0.3);
                           fireworks.flash(shot.from, 0.8, radiance.faded(0.6), 0.25);
                         },
                         [](Fireworks& fireworks, const Shot& shot) {
                           fireworks.shine(Dab::glint, shot.to, {0.55, 0.55}, radiance, 0.28, 1.6);
                           fireworks.sparks(shot.to, radiance, 6, 0.9);
                         },
                         &sounds::great_beam};

constexpr Gun leaping_beam{
    [](Fireworks& fireworks, const Shot& shot) {
      fireworks.beam(shot.from, shot.to, 0.14, energy_color, 0.36);
    },
    [](Fireworks& fireworks, const Shot& shot) {
      fireworks.shine(Dab::glint, shot.to, {0.42, 0.42}, gfx::lighter(energy_color, 0.6), 0.3, 1.5);
      fireworks.flash(shot.to, 0.8, energy_color.faded(0.45), 0.3);
    },
    &sounds::arc};

bool is_hand_to_hand(const Weapon& weapon) { return weapon.range < 0.9; }

const Gun& built_gun(const Kind& kind, const Weapon& weapon, bool is_deployed) {
  if (is_deployed || weapon.bursts) return siege_gun;
  if (kind.is_building()) return rockets;
  if (is_hand_to_hand(weapon)) return drill;
  if (weapon.type == DamageType::heavy) return weapon.reaches(true) ? bazooka : cannon;
  if (weapon.type == DamageType::normal) return kind.flies ? autocannon : rifle;
  return weapon.splash > 0 ? flame_thrower : weapon.reaches(true) ? long_rifle : grenade_launcher;
}

const Gun& living_gun(const Kind& kind, const Weapon& weapon, bool is_deployed) {
  if (weapon.bursts) return spore_burst;
  if (is_hand_to_hand(weapon)) return weapon.splash > 0 ? tusks : jaws;
  if (is_deployed) return ground_thorns;
  if (weapon.splash > 0) return seeds;
  return weapon.type == DamageType::heavy || kind.flies || kind.is_building() ? quills : spittle;
}

const Gun& radiant_gun(const Kind& kind, const Weapon& weapon) {
  if (weapon.chains > 0) return leaping_beam;
  if (is_hand_to_hand(weapon)) return kind.builds ? probe : glaive;
  if (weapon.cooldown < 15) return steady_ray;
  return weapon.type == DamageType::heavy ? great_beam : lance;
}

}  // namespace

const Gun& gun_for(const Event& shot) {
  const Kind& kind = kind_of(shot.kind);
  const Weapon weapon =
      shot.from_deployed && kind.deploys ? kind.deploys->weapon : kind.weapon.value_or(Weapon{});
  switch (nature_of(kind)) {
    case Nature::living: return living_gun(kind, weapon, shot.from_deployed);
    case Nature::radiant: return radiant_gun(kind, weapon);
    default: return built_gun(kind, weapon, shot.from_deployed);
  }
}

}  // namespace quarters::outpost::staging
