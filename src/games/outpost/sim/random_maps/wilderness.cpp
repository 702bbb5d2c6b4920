#include "games/outpost/sim/random_maps/wilderness.hpp"

#include "core/trig.hpp"

namespace quarters::outpost {
namespace {

void draw_shore(MapSketch& sketch, Random& random, double shore, char surround) {
  const double sector = 360.0 / sketch.turns();
  const int marks = round_to_int(shore * sector / 500);
  const auto along_shore = [&](int mark, double beyond) {
    const Vec2 heading = direction(sector * (mark + random.real()) / marks);
    return heading * (shore + random.real(0, beyond));
  };
  for (int mark = 0; mark < marks; ++mark) {
    const char cover = any_cover(random);
    sketch.blot(along_shore(mark, shore * 0.45), 7, cover);
  }
  sketch.disc({}, shore, '.');
  for (int mark = 0; mark < marks; ++mark) {
    const double radius = random.real(3, 8);
    const char cover = random.below(3) == 0 ? 'T' : surround;
    sketch.blot(along_shore(mark, 4), radius, cover);
  }
}

// Ridges, lakes and woods, the first two with trees at their edges.
void draw_wilds(MapSketch& sketch, Random& random, double shore, double clutter) {
  const double density = random.real(0.7, 1.2) * clutter;
  const int features = round_to_int(density * shore * shore / 105 / sketch.turns());
  for (int feature = 0; feature < features; ++feature) {
    const Vec2 place = any_place_within(shore, random);
    const Vec2 heading = direction(random.real(0, 360));
    const double size = random.real(3.5, 6);
    sketch.blot(place + perpendicular(heading) * 3, size * 0.8, 'T');
    if (feature % 4 == 1) {
      sketch.blot(place, size, 'W');
      sketch.blot(place + heading * size, size * 0.7, 'W');
    } else if (feature % 2 == 0) {
      const Vec2 bend = rotated(heading, direction(random.real(-50, 50)));
      sketch.band(std::array{place - heading * (2 * size), place, place + bend * (2 * size)}, 2.8, '@');
    }
  }
  if (random.real() < 0.7 * clutter) {
    const char cover = any_cover(random);
    sketch.blot({}, shore * random.real(0.1, 0.2), cover);
  }
}

}  // namespace

char any_cover(Random& random) { return "@TW"[random.below(3)]; }

Vec2 any_place_within(double reach, Random& random) {
  const Vec2 heading = direction(random.real(0, 360));
  return heading * (reach * std::sqrt(random.real()));
}

void draw_wilderness(MapSketch& sketch, Random& random, double shore, char surround, double clutter) {
  draw_shore(sketch, random, shore, surround);
  draw_wilds(sketch, random, shore, clutter);
}

}  // namespace quarters::outpost
