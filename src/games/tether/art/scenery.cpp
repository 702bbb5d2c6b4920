#include "games/tether/art/scenery.hpp"

#include <utility>

#include "core/trig.hpp"
#include "games/tether/art/neon.hpp"
#include "games/tether/art/palette.hpp"
#include "games/tether/sim/course.hpp"

namespace quarters::tether {
namespace {

constexpr int tile_side = 256;
constexpr double largest_body_picture = 1500;
// Past this, all the bodies' pictures are made coarser.
constexpr double most_body_picture_pixels = 16e6;

double detail_for(const Shape& body, double scale) {
  const Rect own = own_bounds(body);
  return std::min(scale * std::max(1.0, body.pulse ? body.pulse->scale : 1),
                  largest_body_picture / std::max(own.width, own.height));
}

// It goes by halves, so that a small edit does not make every picture anew.
double share_of_detail(std::span<const Shape> shapes, double scale) {
  double pixels = 0;
  for (const Shape& shape : shapes) {
    if (shape.is_fixed()) continue;
    const Vec2 size = own_bounds(shape).size() * detail_for(shape, scale);
    pixels += size.x * size.y;
  }
  double share = 1;
  while (pixels * share * share > most_body_picture_pixels) share /= 2;
  return share;
}

// Pictures outlive the scenery that baked them, so no two tiles may ever share a name.
std::uint64_t new_tile_key() {
  static std::uint64_t made = 0;
  return gfx::sprite_key("tether tile", ++made);
}

std::uint64_t form_of(const Shape& shape) {
  return hash_of(Shape{.kind = shape.kind,
                       .size = shape.size,
                       .points = shape.points,
                       .thickness = shape.thickness,
                       .stencil = shape.stencil});
}

void draw_floor(gfx::Canvas& canvas, const Rect& field, gfx::Color color) {
  canvas.rect(field, {void_color, gfx::mix(void_color, color, 0.04)});
  const Rect seen = canvas.visible().intersection(field);
  const double hair = 1 / canvas.pixels_per_unit();
  double step = 20;
  while (step < 14 * hair) step *= 5;
  for (int i = ceil_to_int(seen.x / step); i * step < seen.right(); ++i)
    canvas.rect({i * step, seen.y, hair, seen.height}, color.faded(0.055));
  for (int i = ceil_to_int(seen.y / step); i * step < seen.bottom(); ++i)
    canvas.rect({seen.x, i * step, seen.width, hair}, color.faded(0.055));
}

// Where a shape will go, so that the player can plan before it moves.
void draw_motion_marks(gfx::Canvas& canvas, const Shape& shape) {
  const gfx::Pen faint{0.8, moving_color.faded(0.3)};
  if (shape.slide) {
    const Contour track = track_of(shape);
    shape.slide->loop ? canvas.loop(track, faint) : canvas.polyline(track, faint);
    for (const Vec2 end : {track.front(), track.back()}) canvas.circle(end, 1.8, faint.color);
  }
  if (shape.pulse && !shape.slide && shape.spin == 0 && shape.pulse->scale > 1 &&
      shape.kind != ShapeKind::image) {
    const Pose swollen{shape.centre, rest_pose(shape).turn, shape.pulse->scale};
    for (const Contour& contour : placed(outline_of(shape), swollen)) canvas.loop(contour, faint);
  }
}

void draw_goal(gfx::Canvas& canvas, const Goal& goal, double seconds) {
  canvas.glow(goal.at, goal.radius * 2.6, goal_color.faded(0.32 + 0.08 * std::sin(seconds * 3)));
  canvas.circle(goal.at, goal.radius, gfx::mix(void_color, goal_color, 0.16));
  canvas.arc(goal.at, goal.radius - 0.7, 0, 360, {1.4, goal_color});
  for (int i = 0; i < 3; ++i) {
    const double from = 120 * i + seconds * 70;
    canvas.arc(goal.at, goal.radius * 0.6, from, from + 75, {goal.radius * 0.12, goal_color});
  }
  canvas.circle(goal.at, goal.radius * 0.22, gfx::lighter(goal_color, 0.6));
}

// Moves the origin to the place, and undoes any turn of the field.
void stand_upright_at(gfx::Canvas& canvas, Vec2 place) {
  canvas.translate(place);
  const Vec2 axis = canvas.to_pixels({1, 0}) - canvas.to_pixels({});
  canvas.rotate(-gfx::degrees_of(axis));
}

void draw_checkpoint(gfx::Canvas& canvas, Vec2 at, bool is_reached) {
  const auto scope = canvas.scope();
  stand_upright_at(canvas, at);
  const gfx::Color color = is_reached ? goal_color : checkpoint_color.faded(0.7);
  for (int i = 0; i < 8; ++i)
    canvas.arc({}, marker_radius, 45 * i, 45 * i + (is_reached ? 46 : 27), {1, color});
  canvas.line({-3, 6}, {-3, -6}, {1.2, color});
  const std::array<Vec2, 3> flag{{{-3, -6.5}, {5.5, -3}, {-3, 0.5}}};
  is_reached ? canvas.polygon(flag, color) : canvas.loop(flag, {1, color});
}

void draw_number(gfx::Canvas& canvas, Vec2 at, int door) {
  const auto scope = canvas.scope();
  stand_upright_at(canvas, at);
  canvas.circle({}, 6.5, door_color(door));
  canvas.circle({}, 5.2, void_color);
  canvas.text(std::to_string(door), {},
              {.size = 8.5, .color = door_color(door), .align = gfx::Align::centre});
}

// Points that have not paid out lie on each other, and a line through them would have no direction.
Contour distinct_points(std::span<const Vec2> string) {
  Contour points{string.front()};
  for (const Vec2 point : string) {
    if (length_squared(point - points.back()) > 0.5) points.push_back(point);
  }
  return points;
}

}  // namespace

Scenery::Scenery(gfx::Color wall_color) : wall_color_(wall_color) {}

void Scenery::follow(const Setup& level, double scale) {
  if (std::abs(scale - scale_) > 1e-9) {
    scale_ = scale;
    tiles_.clear();
  }
  if (shapes_ == level.shapes) return;

  if (const auto changed = changed_area(shapes_, level.shapes)) {
    const Rect pixels = changed->scaled(scale_).grown(Neon(wall_color_, scale_).reach() + 1);
    for (auto& [place, tile] : tiles_) {
      const Rect part = pixels.intersection(
          PixelBox{place.first * tile_side, place.second * tile_side, tile_side, tile_side}.area());
      if (!part.empty()) tile.stale = tile.stale.value_or(part).united(part);
    }
  }
  forms_.resize(level.shapes.size());
  for (std::size_t i = 0; i < forms_.size(); ++i) {
    const Shape& shape = level.shapes[i];
    if (!shape.is_fixed() && (i >= shapes_.size() || shapes_[i] != shape)) forms_[i] = form_of(shape);
  }
  shapes_ = level.shapes;
}

void Scenery::draw_walls(gfx::Canvas& canvas, const Rect& field) {
  const Neon neon(wall_color_, scale_);
  const auto bake = [&](const PixelBox& box) {
    return neon.bake(box, [&](Coverage& cover) { paint_fixed(cover, shapes_, scale_); });
  };
  const PixelBox seen = PixelBox::covering(canvas.visible().intersection(field).scaled(scale_ / tile_side));
  for (int y = seen.y; y < seen.y + seen.height; ++y) {
    for (int x = seen.x; x < seen.x + seen.width; ++x) {
      const PixelBox box{x * tile_side, y * tile_side, tile_side, tile_side};
      Tile& tile = tiles_[{x, y}];
      if (tile.key == 0) tile.key = new_tile_key();
      const gfx::Sprite& sprite = canvas.atlas().get(tile.key, [&] {
        tile.stale.reset();
        return gfx::Picture{bake(box), -box.area().top_left()};
      });
      if (const auto stale = std::exchange(tile.stale, std::nullopt)) {
        const PixelBox part = PixelBox::covering(*stale);
        sprite.retouch({part.x - box.x, part.y - box.y}, bake(part));
      }
      canvas.sprite(sprite, box.area().scaled(1 / scale_).moved(canvas.snapped(Vec2{})));
    }
  }
}

void Scenery::draw_bodies(gfx::Canvas& canvas, const Instant& instant) {
  const double share = share_of_detail(shapes_, scale_);
  for (std::size_t i = 0; i < shapes_.size(); ++i) {
    const Shape& shape = shapes_[i];
    const double presence =
        shape.door == 0 ? 1 : 1 - instant.opened[static_cast<std::size_t>(shape.door - 1)];
    if (shape.is_fixed() || presence == 0) continue;

    const Rect own = own_bounds(shape);
    const double detail = detail_for(shape, scale_) * share;
    const Neon neon(shape.door == 0 ? moving_color : door_color(shape.door), detail);
    const PixelBox box = PixelBox::covering(own.scaled(detail).grown(neon.reach()));
    const gfx::Sprite& sprite =
        canvas.atlas().get(gfx::sprite_key("tether body", forms_[i], shape.door, detail * 1e4), [&] {
          return gfx::Picture{neon.bake(box, [&](Coverage& cover) {
            cover.fill(placed(outline_of(shape, detail), {.scale = detail}));
          })};
        });

    const Pose pose = instant.ticks ? pose_at(shape, *instant.ticks) : rest_pose(shape);
    const auto scope = canvas.scope();
    canvas.fade(presence);
    draw_motion_marks(canvas, shape);
    {
      const auto in_shape = canvas.scope();
      canvas.translate(pose.origin);
      canvas.rotate(gfx::degrees_of(pose.turn));
      canvas.scale(pose.scale / detail);
      canvas.sprite(sprite, box.area());
    }
    if (shape.door != 0) draw_number(canvas, pose.to_field(own.centre()), shape.door);
    if (shape.spin == 0) continue;
    const double sense = shape.spin > 0 ? 1 : -1;
    const Vec2 tip = pose.origin + Vec2{0, -5};
    canvas.arc(pose.origin, 5, -90, -90 - 250 * sense, {1, gfx::white.faded(0.75)});
    canvas.polygon(std::array{tip + Vec2{3.2 * sense, 0}, tip + Vec2{0, 2.3}, tip - Vec2{0, 2.3}},
                   gfx::white.faded(0.75));
  }
}

void Scenery::draw(gfx::Canvas& canvas, const Setup& level, const Instant& instant) {
  follow(level, canvas.pixels_per_unit());
  const Rect field = level.field();
  canvas.round_frame(field.grown(1), 1, {10, wall_color_.faded(0.3), 12});
  draw_floor(canvas, field, wall_color_);
  {
    const auto scope = canvas.scope();
    canvas.clip(field);
    draw_walls(canvas, field);
    draw_goal(canvas, level.goal, instant.seconds);
    canvas.arc(level.start.at, 8, 0, 360, {1.2, string_color.faded(0.55)});
    for (std::size_t i = 0; i < level.checkpoints.size(); ++i)
      draw_checkpoint(canvas, level.checkpoints[i].at, instant.checkpoint == static_cast<int>(i));
    draw_bodies(canvas, instant);
    for (const DoorKey& key : level.keys) {
      const auto fading = canvas.scope();
      canvas.fade(1 - instant.opened[static_cast<std::size_t>(key.door - 1)]);
      draw_key(canvas, key.at + Vec2{0, std::sin(instant.seconds * 3)}, key.door);
    }
  }
  canvas.round_frame(field.grown(0.8), 1, {1.6, gfx::lighter(wall_color_, 0.45)});
}

void draw_level_in(gfx::Canvas& canvas, Scenery& scenery, const Setup& level, const Rect& room) {
  const Vec2 size = level.field().size();
  const double scale = std::min(room.width / size.x, room.height / size.y);
  if (scale <= 0) return;
  const auto scope = canvas.scope();
  canvas.translate(canvas.snapped(room.centre() - size * scale / 2));
  canvas.scale(scale);
  scenery.draw(canvas, level, {.ticks = 0});
}

void draw_key(gfx::Canvas& canvas, Vec2 at, int door) {
  const gfx::Pen pen{2, door_color(door)};
  canvas.glow(at, 22, pen.color.faded(0.35));
  canvas.line(at, at + Vec2{10, 0}, pen);
  for (const double x : {6.5, 10.0}) canvas.line(at + Vec2{x, 0}, at + Vec2{x, 4}, pen);
  draw_number(canvas, at - Vec2{4.5, 0}, door);
}

void draw_string(gfx::Canvas& canvas, std::span<const Vec2> string, bool touching) {
  const Contour points = distinct_points(string);
  const gfx::Color color = touching ? touch_color : string_color;
  {
    const auto scope = canvas.scope();
    canvas.blend(gfx::Blend::add);
    Contour coarse;
    for (std::size_t i = 0; i < points.size(); i += 3) coarse.push_back(points[i]);
    canvas.polyline(coarse, {8, color.faded(0.3), 8});
    canvas.glow(points.front(), 16, color.faded(0.7));
  }
  canvas.polyline(points, {2 * touch_radius, color});
  canvas.polyline(points, {0.9, gfx::lighter(color, 0.7)});
  canvas.circle(points.back(), touch_radius, color);
  canvas.circle(points.front(), touch_radius + 0.4, gfx::white);
}

void draw_ghost_string(gfx::Canvas& canvas, std::span<const Vec2> string) {
  const Contour points = distinct_points(string);
  for (std::size_t i = 6; i < points.size(); i += 6)
    canvas.circle(points[i], touch_radius, ghost_color.faded(0.65));
  canvas.glow(points.front(), 12, ghost_color.faded(0.35));
  canvas.arc(points.front(), 3, 0, 360, {1.2, ghost_color});
}

}  // namespace quarters::tether
