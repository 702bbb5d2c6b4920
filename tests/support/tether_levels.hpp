#pragma once

#include "core/content.hpp"
#include "core/random.hpp"
#include "core/setup_file.hpp"
#include "core/trig.hpp"
#include "games/tether/bot/clearance.hpp"
#include "games/tether/sim/sim.hpp"

// Levels that tests and benchmarks share.
namespace quarters::tether::scenes {

inline Setup level_in(const EmbeddedFile& file) { return read_setup<Sim>(file.bytes, file.name); }

inline Clearance clearance_of(const PixelBox& box, const std::function<bool(Cell)>& is_solid) {
  Clearance clearance(box);
  Effort effort;
  while (!clearance.is_measured()) clearance.measure_next(is_solid, effort);
  return clearance;
}

struct ScatteredLevel {
  Setup level;
  // Pointing at each of these in turn wins it.
  std::vector<Vec2> known_run;
};

inline Shape random_shape(Random& random) {
  Shape shape;
  shape.kind = static_cast<ShapeKind>(random.below(static_cast<int>(ShapeKind::image)));
  shape.centre = {random.real(0, 600), random.real(0, 400)};
  shape.angle = random.real(0, 360);
  const double size = random.real(12, 110);
  shape.size = {size, size * random.real(0.3, 1)};
  shape.thickness = random.real(2, 14);
  for (int corner = 0; shape.has_points() && corner < 4; ++corner)
    shape.points.push_back(direction(90.0 * corner + random.real(0, 80)) * (size * random.real(0.2, 0.6)));
  return shape;
}

// A 600 x 400 level of 100 to 500 shapes, each 6 pixels clear of all that the string sweeps on a run that
// zigzags, with sharp turns, from the start to the goal.
inline ScatteredLevel scattered_level(int seed) {
  constexpr double gap = 6;
  Random random(seed);
  ScatteredLevel scene;
  Setup& level = scene.level;
  const int turns = random.between(3, 7);
  for (int turn = 1; turn <= turns; ++turn)
    scene.known_run.push_back({30 + 540.0 * turn / (turns + 1) + random.real(-50, 50), random.real(20, 380)});
  scene.known_run.push_back(level.goal.at);

  Coverage swept(PixelBox::covering(level.field()));
  String string(static_cast<std::size_t>(level.length), level.start.at);
  Walker walker;
  for (const Vec2 target : scene.known_run) {
    walker.walk(string, target, level.field(), [&](const String& now) {
      for (std::size_t i = 0; i < now.size(); i += 1 + i / 32) swept[cell_at(now[i])] = 1;
      swept[cell_at(now.back())] = 1;
      return true;
    });
  }
  const Clearance room = clearance_of(swept.box(), [&](Cell pixel) { return swept.at(pixel) != 0; });

  // The run passes through no shape, so only their edges need looking at.
  const auto is_clear = [&](const Contour& contour) {
    Vec2 from = contour.back();
    for (const Vec2 to : contour) {
      const int steps = ceil_to_int(distance(from, to) / 2) + 1;
      for (int step = 0; step < steps; ++step) {
        if (room.at(mix(from, to, static_cast<double>(step) / steps)) < gap) return false;
      }
      from = to;
    }
    return true;
  };
  for (const int wanted = random.between(100, 500); std::ssize(level.shapes) < wanted;) {
    Shape shape = random_shape(random);
    // Most are drawn toward the run, so that they hem it in.
    for (int tries = 0; tries < 4 && room.at(shape.centre + direction(shape.angle) * (shape.size.y / 2)) ==
                                         Clearance::horizon;
         ++tries)
      shape.centre = {random.real(0, 600), random.real(0, 400)};
    const Outline outline = placed(outline_of(shape), rest_pose(shape));
    if (std::all_of(outline.begin(), outline.end(), is_clear)) level.shapes.push_back(shape);
  }
  return scene;
}

// Makes the shape an image of everything within `by` pixels of the mask.
inline void trace_grown(Shape& shape, const Mask& mask, double by) {
  const Clearance room = clearance_of(mask.box(), [&](Cell pixel) { return mask.solid(pixel); });
  const PixelBox box = PixelBox::covering(mask.box().area().grown(by));
  Outline runs;
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) {
      const int first = x;
      while (mask.solid({x, y}) || room.at(centre_of({x, y})) <= by) ++x;
      if (x == first)
        x += std::max(floor_to_int(room.at(centre_of({x, y})) - by) - 1, 0);
      else
        runs.push_back(
            {corner_of({first, y}), corner_of({x, y}), corner_of({x, y + 1}), corner_of({first, y + 1})});
    }
  }
  shape.kind = ShapeKind::image;
  shape.size =
      Vec2{std::max(-box.area().x, box.area().right()), std::max(-box.area().y, box.area().bottom())} * 2;
  for (Contour& run : runs) {
    for (Vec2& corner : run) corner = {corner.x / shape.size.x, corner.y / shape.size.y};
  }
  shape.stencil = std::make_shared<const Stencil>(Stencil{"", {}, std::move(runs)});
}

// The level as an unsteady, slower hand finds it: every shape and the field's edge `slack` pixels thicker,
// and all motion `haste` times as fast.
inline Setup harder(Setup level, double slack, double haste) {
  const Course course(level);
  const Vec2 corner = level.field().size();
  level.shapes.assign(2, {});
  trace_grown(level.shapes[0], course.fixed(), slack);
  level.shapes[1].kind = ShapeKind::stroke;
  level.shapes[1].points = {{}, {corner.x, 0}, corner, {0, corner.y}, {}};
  level.shapes[1].thickness = 2 * slack;
  for (const Body& body : course.bodies()) {
    Shape& shape = level.shapes.emplace_back(body.shape);
    trace_grown(shape, body.mask, slack);
    shape.spin *= haste;
    if (shape.slide) shape.slide->seconds /= haste;
    if (shape.pulse) shape.pulse->seconds /= haste;
  }
  return level;
}

}  // namespace quarters::tether::scenes
