#include "core/trig.hpp"
#include "games/outpost/art/space.hpp"
#include "games/outpost/stage/fireworks.hpp"
#include "games/outpost/stage/nature.hpp"

// The fireworks that are made of sap, thorns and light.
namespace quarters::outpost::staging {

void Fireworks::glob(Vec2 from, Vec2 to, double size, gfx::Color color, double arc) {
  for (int i = air_.is_crowded() ? 0 : 4; i >= 0; --i) {
    air_.add({.dab = Dab::drop,
              .at = from,
              .radius = size * (1 - 0.16 * i),
              .color = color,
              .seconds = flight_seconds,
              .travel = to - from,
              .steady = true,
              .arc = arc,
              .holds = 1,
              .delay = 0.01 * i});
  }
}

void Fireworks::splat(Vec2 at, gfx::Color color, int count, double reach, double delay) {
  air_.add({.dab = Dab::scorch,
            .at = at,
            .radius = 0.3 * reach,
            .color = color,
            .seconds = 0.25,
            .growth = 2.2,
            .delay = delay,
            .degrees = any_turn()});
  fling(Dab::drop, at, color, count, reach, delay);
}

void Fireworks::dart(Vec2 from, Vec2 to, double size, double delay) {
  air_.add({.dab = Dab::thorn,
            .at = from,
            .radius = size,
            .color = thorn_color,
            .seconds = 0.13,
            .travel = to - from,
            .steady = true,
            .holds = 1,
            .delay = delay,
            .aspect = 0.3,
            .degrees = gfx::degrees_of(to - from)});
}

void Fireworks::spike(Vec2 foot, double height, double delay) {
  const double degrees = random_.real(-112, -68);
  air_.add({.dab = Dab::thorn,
            .at = foot + direction(degrees) * (0.2 * height),
            .radius = 0.25 * height,
            .color = thorn_color,
            .seconds = 0.4,
            .travel = direction(degrees) * (0.3 * height),
            .growth = 2.2,
            .holds = 0.7,
            .delay = delay,
            .aspect = 0.33,
            .degrees = degrees});
}

void Fireworks::slash(Vec2 at, Vec2 way, double size, gfx::Color color) {
  const double swing = random_.below(2) == 0 ? 70 : -70;
  air_.add({.dab = Dab::crescent,
            .at = at,
            .radius = size,
            .color = color,
            .seconds = 0.18,
            .growth = 1.2,
            .holds = 0.4,
            .degrees = gfx::degrees_of(way) - swing / 2,
            .spin = swing});
}

void Fireworks::beam(Vec2 from, Vec2 to, double width, gfx::Color color, double seconds, double delay) {
  const double half = 0.53 * distance(from, to) + 1e-3;
  const auto lay = [&](double radius, gfx::Color tint) {
    air_.add({.dab = Dab::beam,
              .at = mix(from, to, 0.5),
              .radius = half,
              .color = tint,
              .seconds = seconds,
              .holds = comfort_.fewer_flashes ? 0 : 0.35,
              .delay = delay,
              .aspect = radius / half,
              .degrees = gfx::degrees_of(to - from)});
  };
  lay(width, color.faded(0.7));
  if (!comfort_.fewer_flashes) lay(0.35 * width, gfx::white);
}

void Fireworks::shine(Dab dab, Vec2 at, Vec2 radii, gfx::Color color, double seconds, double growth,
                      double delay) {
  air_.add({.dab = dab,
            .at = at,
            .radius = radii.x,
            .color = comfort_.fewer_flashes ? color.faded(0.45) : color,
            .seconds = seconds,
            .growth = comfort_.less_motion ? 1 : growth,
            .holds = 0.2,
            .delay = delay,
            .aspect = radii.y / radii.x});
}

void Fireworks::motes(const Rect& area, gfx::Color color, int count, double rise) {
  for (int i = 0; i < count && !air_.is_crowded(); ++i) {
    air_.add({.dab = Dab::glint,
              .at = area.centre() + scatter(area.size() / 2),
              .radius = random_.real(0.1, 0.2),
              .color = color,
              .seconds = random_.real(0.5, 1.1),
              .travel = {0, comfort_.less_motion ? 0 : -rise * random_.real(0.5, 1)},
              .growth = 0.5,
              .delay = random_.real(0, 0.2)});
  }
}

void Fireworks::stain(Vec2 at, double size, gfx::Color color, double delay) {
  if (ground_.is_crowded()) return;
  ground_.add({.dab = Dab::scorch,
               .at = at,
               .radius = size,
               .color = color,
               .seconds = 14,
               .holds = 0.5,
               .delay = delay,
               .aspect = art::foreshortening,
               .degrees = 180.0 * random_.below(2)});
}

}  // namespace quarters::outpost::staging
