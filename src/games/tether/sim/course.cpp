#include "games/tether/sim/course.hpp"

#include "core/difference.hpp"
#include "core/error_rows.hpp"
#include "core/filler.hpp"
#include "core/format.hpp"
#include "games/tether/sim/intricacy.hpp"

namespace quarters::tether {
namespace {

Body body_of(const Shape& shape) {
  Coverage cover(PixelBox::covering(own_bounds(shape)));
  cover.fill(outline_of(shape));
  Body body{shape, Mask(cover.box()), top_speed(shape)};
  body.mask.paste(cover);
  return body;
}

Moment::Placed placed_at(const Body& body, std::optional<double> ticks) {
  const Pose pose = ticks ? pose_at(body.shape, *ticks) : rest_pose(body.shape);
  return {&body, pose, field_bounds(body.mask.box().area(), pose).grown(touch_radius + 1)};
}

// A swollen mask has large pixels, whose centres lie deeper inside its edge.
double own_radius(double radius, const Pose& pose) {
  return (radius + std::max(pose.scale - 1, 0.0) / 2) / pose.scale;
}

std::optional<Vec2> nearest_on_body(const Moment::Placed& placed, Vec2 point, double radius) {
  const auto found =
      placed.body->mask.nearest_solid(placed.pose.to_shape(point), own_radius(radius, placed.pose));
  return found ? std::optional(placed.pose.to_field(*found)) : std::nullopt;
}

std::optional<Touch> touch_of_body(const Moment::Placed& placed, std::span<const Vec2> points,
                                   std::int64_t& tries) {
  for (std::size_t i = 0; i < points.size(); ++i, ++tries) {
    if (!placed.reach.contains(points[i])) {
      // Neighbours are at most a pixel apart, so the next few are outside too.
      const Vec2 outside = points[i] - placed.reach.nearest_to(points[i]);
      i += static_cast<std::size_t>(std::max({std::abs(outside.x), std::abs(outside.y), 1.0}) - 1);
    } else if (placed.pose.scale < 1 || placed.body->mask.touches(placed.pose.to_shape(points[i]))) {
      if (const auto at = nearest_on_body(placed, points[i], touch_radius)) return Touch{i, *at};
      // That search has looked at some dozens of pixels.
      tries += 16;
    }
  }
  return std::nullopt;
}

Vec2 nearest_edge(const Rect& field, Vec2 point) {
  const Vec2 corner{point.x < field.width / 2 ? 0 : field.width,
                    point.y < field.height / 2 ? 0 : field.height};
  return std::abs(corner.x - point.x) < std::abs(corner.y - point.y) ? Vec2{corner.x, point.y}
                                                                     : Vec2{point.x, corner.y};
}

// Whether a rectangle or an oval covers all of an area of the field, with a pixel to spare.
bool hides(const Shape& shape, const Rect& area) {
  if (!shape.is_fixed() || (shape.kind != ShapeKind::rect && shape.kind != ShapeKind::oval)) return false;
  const Pose pose = rest_pose(shape);
  const Vec2 half = shape.size / 2;
  const Rect wide = area.grown(1);
  const std::array corners{wide.top_left(), Vec2{wide.right(), wide.y}, wide.bottom_right(),
                           Vec2{wide.x, wide.bottom()}};
  // An oval is drawn with chords, which stay outside this share of it even when it has only eight.
  constexpr double inside = 0.92;
  return std::all_of(corners.begin(), corners.end(), [&](Vec2 corner) {
    const Vec2 own = pose.to_shape(corner);
    const Vec2 share{std::abs(own.x) / half.x, std::abs(own.y) / half.y};
    return shape.kind == ShapeKind::rect ? std::max(share.x, share.y) < 1 : length(share) < inside;
  });
}

}  // namespace

void paint_fixed(Coverage& cover, std::span<const Shape> shapes, double scale) {
  const Rect area = cover.box().area();
  std::size_t first_seen = shapes.empty() ? 0 : shapes.size() - 1;
  while (first_seen > 0 && !hides(shapes[first_seen], area.scaled(1 / scale))) --first_seen;

  Filler filler(cover, cover.box());
  for (std::size_t index = first_seen; index < shapes.size();) {
    const Shape& shape = shapes[index];
    int copies = 0;
    for (; index < shapes.size() && (copies == 0 || shapes[index] == shape); ++index) ++copies;
    if (!shape.is_fixed()) continue;
    const Pose pose{shape.centre * scale, rest_pose(shape).turn, scale};
    if (!field_bounds(own_bounds(shape), pose).overlaps(area)) continue;
    filler.fill(placed(outline_of(shape, scale), pose),
                shape.hole ? Coverage::Ink::erase : Coverage::Ink::paint, copies);
  }
}

std::optional<Rect> changed_area(std::span<const Shape> before, std::span<const Shape> after) {
  const Difference difference = difference_of(before, after);
  std::optional<Rect> changed;
  for (const auto shapes : {before.subspan(difference.first, difference.removed),
                            after.subspan(difference.first, difference.inserted)}) {
    for (const Shape& shape : shapes) {
      if (shape.is_fixed()) changed = changed.value_or(rest_bounds(shape)).united(rest_bounds(shape));
    }
  }
  return changed;
}

Course::Course(const Setup& level) { update(level); }

void Course::redraw(const PixelBox& area) {
  Coverage patch(area.intersection(fixed_.box()));
  paint_fixed(patch, fixed_shapes_, 1);
  fixed_.paste(patch);
}

void Course::update(const Setup& level) {
  check_intricacy(level);
  std::vector<Shape> old_shapes = std::move(fixed_shapes_);
  std::vector<Body> old_bodies = std::move(bodies_);
  fixed_shapes_.clear();
  bodies_.clear();

  for (const Shape& shape : level.shapes) {
    if (shape.is_fixed()) {
      fixed_shapes_.push_back(shape);
      continue;
    }
    const bool is_kept = bodies_.size() < old_bodies.size() && old_bodies[bodies_.size()].shape == shape;
    bodies_.push_back(is_kept ? std::move(old_bodies[bodies_.size()]) : body_of(shape));
  }

  if (field_ != level.field()) {
    field_ = level.field();
    fixed_ = Mask(PixelBox::covering(field_));
    return redraw(fixed_.box());
  }

  if (const auto changed = changed_area(old_shapes, fixed_shapes_))
    redraw(PixelBox::covering(changed->grown(1).intersection(field_)));
}

Moment Course::moment(std::optional<double> ticks, int keys_held) const {
  Moment moment;
  for (const Body& body : bodies_) {
    if (!body.is_open(keys_held)) moment.bodies.push_back(placed_at(body, ticks));
  }
  return moment;
}

std::optional<Touch> Course::touch(std::span<const Vec2> points, const Moment& moment) const {
  const Rect inside = field_.grown(-touch_radius);
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 point = points[i];
    if (point.x < inside.x || point.y < inside.y || point.x > inside.right() || point.y > inside.bottom()) {
      return Touch{i, nearest_edge(field_, point)};
    }
    if (fixed_.touches(point)) return Touch{i, *fixed_.nearest_solid(point, touch_radius)};
  }
  for (const Moment::Placed& placed : moment.bodies) {
    if (const auto touch = touch_of_body(placed, points, moment.tries)) return touch;
  }
  return std::nullopt;
}

std::optional<Touch> Course::touch_during(std::span<const Vec2> points, int tick, int keys_held) const {
  std::int64_t tries = 0;
  for (const Body& body : bodies_) {
    if (!body.shape.moves() || body.is_open(keys_held)) continue;
    // The test goes in steps shorter than the string is wide, so that a thin, fast blade cannot pass through
    // it.
    const int steps = std::clamp(ceil_to_int(std::min(body.speed, 1e3) / (2 * touch_radius)), 1,
                                 tries < most_work_in_a_tick ? 64 : 1);
    for (int step = 1; step <= steps; ++step) {
      if (const auto touch =
              touch_of_body(placed_at(body, tick - 1 + static_cast<double>(step) / steps), points, tries))
        return touch;
    }
  }
  return std::nullopt;
}

std::optional<Vec2> Course::nearest_wall(Vec2 point, double radius, const Moment& moment) const {
  std::optional<Vec2> nearest;
  const auto consider = [&](std::optional<Vec2> wall) {
    if (wall && distance(point, *wall) <= (nearest ? distance(point, *nearest) : radius)) nearest = wall;
  };
  consider(nearest_edge(field_, point));
  consider(fixed_.nearest_solid(point, radius));
  for (const Moment::Placed& placed : moment.bodies) {
    if (placed.reach.grown(radius).contains(point)) consider(nearest_on_body(placed, point, radius));
  }
  return nearest;
}

void check_playable(const Setup& level, const Course& course) {
  const Moment beginning = course.moment(0, 0);
  const auto check_free = [&](const std::string& place, const Phrase& what, Vec2 at, const Moment& moment) {
    const bool is_in_field = course.field().grown(-touch_radius).contains(at);
    if (is_in_field && !course.touch(std::span(&at, 1), moment)) return;
    const Phrase fault = is_in_field ? errors::tether_word_in_shape() : errors::tether_word_off_field();
    throw InputError(errors::tether_misplaced(what, at.x, at.y, fault)).inside(place);
  };
  check_free("start", errors::tether_word_start(), level.start.at, beginning);
  for (std::size_t i = 0; i < level.checkpoints.size(); ++i)
    check_free(format("checkpoints[{}]", i), errors::tether_word_checkpoint(), level.checkpoints[i].at, {});
  if (distance(course.field().nearest_to(level.goal.at), level.goal.at) >= level.goal.radius) {
    throw InputError(errors::tether_goal_outside(level.goal.at.x, level.goal.at.y)).inside("goal");
  }
}

}  // namespace quarters::tether
