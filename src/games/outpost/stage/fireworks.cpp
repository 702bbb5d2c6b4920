#include "games/outpost/stage/fireworks.hpp"

#include "core/trig.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/space.hpp"

namespace quarters::outpost::staging {
namespace {

// What a fireball's own colours are multiplied by as it dies.
constexpr gfx::Color burnt_out = gfx::rgb(0x9c5c68).faded(0.45);

}  // namespace

void Fireworks::flash(Vec2 at, double size, gfx::Color color, double seconds, double delay) {
  if (comfort_.fewer_flashes) return;
  light_.add({.at = at, .radius = size, .color = color, .seconds = seconds, .holds = 0.1, .delay = delay});
}

void Fireworks::muzzle_flash(Vec2 at, Vec2 towards, double size) {
  if (comfort_.fewer_flashes) return;
  air_.add({.dab = Dab::flash,
            .at = at + normalized(towards - at) * (0.7 * size),
            .radius = size,
            .seconds = 0.07 + 0.1 * size,
            .holds = 0.6,
            .aspect = random_.real(0.65, 0.95),
            .degrees = gfx::degrees_of(towards - at)});
  flash(at, 2 * size, fire_light.faded(0.5), 0.12);
}

void Fireworks::tracer(Vec2 from, Vec2 to, double width, double seconds) {
  const double half = std::min(distance(from, to) * 0.3, 0.3 + 7 * width) + 1e-3;
  const Vec2 lead = normalized(to - from) * half;
  air_.add({.dab = Dab::streak,
            .at = from + lead,
            .radius = half,
            .color = gfx::rgb(0xfff4c0),
            .seconds = seconds,
            .travel = to - from - lead * 2,
            .steady = true,
            .holds = 0.85,
            .aspect = width / half,
            .degrees = gfx::degrees_of(lead)});
}

void Fireworks::missile(Vec2 from, Vec2 to, double arc, double seconds, double delay) {
  const int puffs = air_.is_crowded() ? 0 : ceil_to_int(distance(from, to) * 3);
  for (int i = 0; i < puffs; ++i) {
    const double along = (i + 0.5) / puffs;
    air_.add({.dab = Dab::wisp,
              .at = mix(from, to, along) - Vec2{0, arc * 4 * along * (1 - along)},
              .radius = 0.42,
              .color = gfx::white.faded(0.45),
              .seconds = 0.45,
              .travel = Vec2{0.08, -0.1} + scatter({0.03, 0.03}),
              .growth = 1.7,
              .holds = 0.05,
              .delay = delay + along * seconds,
              .aspect = 0.27,
              .degrees = gfx::degrees_of(to - from - Vec2{0, arc * 4 * (1 - 2 * along)})});
  }
  air_.add({.dab = Dab::fireball,
            .at = from,
            .radius = 0.13,
            .seconds = seconds,
            .travel = to - from,
            .steady = true,
            .arc = arc,
            .holds = 1,
            .delay = delay});
}

void Fireworks::jet_of_flame(Vec2 from, Vec2 to) {
  const Vec2 way = to - from + normalized(to - from) * 0.6;
  const int balls = air_.is_crowded() ? 5 : 14;
  for (int i = 0; i < balls; ++i) {
    air_.add({.dab = Dab::fireball,
              .at = from,
              .radius = 0.08,
              .seconds = 0.36,
              .travel = way * random_.real(0.8, 1.1) + scatter({0.25, 0.2}),
              .growth = 5.5,
              .turns = gfx::rgb(0xf09060),
              .holds = 0.55,
              .delay = 0.36 * i / balls,
              .degrees = any_turn(),
              .spin = 90});
  }
  puff(from + way, 0.35, dark_smoke.faded(0.45), 0.4);
  flash(from + way * 0.6, 1.4, fire_light.faded(0.45), 0.65);
}

void Fireworks::sparks(Vec2 at, gfx::Color color, int count, double reach, double delay) {
  air_.add({.dab = Dab::glint, .at = at, .radius = 0.2, .color = color, .seconds = 0.1, .delay = delay});
  if (comfort_.less_motion || air_.is_crowded()) return;
  for (int i = 0; i < count; ++i) {
    const double degrees = random_.real(-200, 20);
    air_.add({.dab = Dab::streak,
              .at = at,
              .radius = 0.06 + 0.07 * reach,
              .color = color,
              .seconds = random_.real(0.15, 0.3) + 0.1 * reach,
              .travel = direction(degrees) * (reach * random_.real(0.4, 1)),
              .growth = 0.6,
              .turns = gfx::mix(color, fire_light, 0.6),
              .holds = 0.6,
              .delay = delay,
              .aspect = 0.25,
              .degrees = degrees});
  }
}

void Fireworks::fling(Dab dab, Vec2 at, gfx::Color color, int count, double reach, double delay) {
  if (comfort_.less_motion || air_.is_crowded()) return;
  for (int i = 0; i < count; ++i) {
    air_.add({.dab = dab,
              .at = at,
              .radius = random_.real(0.05, 0.09 + 0.03 * reach),
              .color = color,
              .seconds = random_.real(0.35, 0.55) + 0.12 * reach,
              .travel = scatter({reach, 0.6 * reach}) + Vec2{0, 0.3},
              .steady = true,
              .arc = reach * random_.real(0.3, 0.8),
              .holds = 0.85,
              .delay = delay,
              .degrees = any_turn(),
              .spin = 500});
  }
}

void Fireworks::puff(Vec2 at, double size, gfx::Color color, double delay) {
  if (air_.is_crowded()) return;
  air_.add({.dab = Dab::smoke,
            .at = at,
            .radius = 0.55 * size,
            .color = color,
            .seconds = 0.6 + 1.1 * size,
            .travel = (Vec2{0.6, -1.4} + scatter({0.3, 0.3})) * size,
            .growth = 2.4,
            .turns = gfx::mix(color, pale_smoke.faded(color.a / 400.0), 0.6),
            .holds = 0.2,
            .delay = delay,
            .degrees = random_.real(-30, 30),
            .spin = random_.real(-30, 30)});
}

void Fireworks::blast(Vec2 at, double size, double delay) {
  const int balls = air_.is_crowded() ? 1 : 3;
  for (int i = 0; i < balls; ++i)
    puff(at + scatter({0.5 * size, 0.3 * size}), 0.75 * size, dark_smoke.faded(0.75), delay + 0.1);
  for (int i = balls; i >= 0; --i) {
    const Vec2 out = direction(any_turn()) * (i == 0 ? 0 : 0.6 * size);
    air_.add({.dab = Dab::fireball,
              .at = at + out * 0.4,
              .radius = size * (i == 0 ? 0.5 : 0.33),
              .seconds = (0.3 + 0.3 * size) * random_.real(0.85, 1.15),
              .travel = out * 0.6 - Vec2{0, 0.5 * size},
              .growth = 2.1,
              .turns = burnt_out,
              .holds = 0.55,
              .delay = delay + 0.025 * i,
              .degrees = random_.real(-50, 50),
              .spin = random_.real(-40, 40)});
  }
  sparks(at, spark_color, ceil_to_int(9 * size), 2.4 * size, delay);
  flash(at, 2.6 * size, fire_light.faded(0.65), 0.3, delay);
}

void Fireworks::wave(Vec2 at, double size, gfx::Color color, double seconds, double delay) {
  if (comfort_.less_motion) return;
  ground_.add({.dab = Dab::ring,
               .at = at,
               .radius = size / 4,
               .color = color,
               .seconds = seconds,
               .growth = 4,
               .delay = delay,
               .aspect = art::foreshortening});
}

void Fireworks::dust_round(const Rect& area, int count) {
  for (int i = 0; i < count && !air_.is_crowded(); ++i) {
    const Vec2 outwards = direction(360.0 * i / count + random_.real(-8, 8));
    air_.add({.dab = Dab::smoke,
              .at = area.nearest_to(area.centre() + outwards * area.width * 0.6),
              .radius = 0.12 + 0.04 * area.width,
              .color = dust_color.faded(0.65),
              .seconds = random_.real(0.6, 1.1),
              .travel = outwards * 0.45,
              .growth = 2.1,
              .holds = 0.1,
              .degrees = random_.real(-30, 30)});
  }
}

void Fireworks::trail(Vec2 at) {
  if (comfort_.less_motion || ground_.is_crowded()) return;
  ground_.add({.dab = Dab::smoke,
               .at = at + scatter({0.15, 0.1}),
               .radius = 0.2,
               .color = dust_color.faded(0.5),
               .seconds = 0.8,
               .travel = {0.1, -0.15},
               .growth = 2.2,
               .holds = 0.1});
}

void Fireworks::scorch(Vec2 at, double size, double delay) { stain(at, size, soot.faded(0.42), delay); }

void Fireworks::rising_cross(Vec2 at) {
  air_.add({.dab = Dab::cross,
            .at = at + scatter({0.25, 0.1}),
            .radius = 0.13,
            .color = gfx::lighter(healing_color, 0.5),
            .seconds = 0.8,
            .travel = {0, comfort_.less_motion ? 0 : -0.55},
            .holds = 0.6});
}

void Fireworks::animate(double seconds) {
  for (ParticleLayer* layer : {&ground_, &air_, &light_}) layer->animate(seconds);
}

}  // namespace quarters::outpost::staging
