#include "games/tether/editor/handles.hpp"

#include "core/trig.hpp"
#include "games/tether/editor/edits.hpp"
#include "gfx/canvas.hpp"

namespace quarters::tether {
namespace {

using Use = Handle::Use;

constexpr double grid = 5;
constexpr std::size_t most_point_handles = 300;

const Shape* lone_shape(const Setup& level, const Selection& selection) {
  const std::optional<Item> item = selection.only();
  return item && item->is_shape() ? &level.shapes[item->index] : nullptr;
}

Vec2 on_side(const Rect& box, Cell side) {
  return box.centre() + Vec2{side.x * box.width, side.y * box.height} / 2;
}

void add_point_handles(std::vector<Handle>& handles, const Contour& points, bool closed, Use use, Use new_use,
                       double unit) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 next = points[(i + 1) % points.size()];
    const Vec2 middle = mix(points[i], next, 0.5);
    if ((closed || i + 1 < points.size()) && distance(points[i], next) > 36 * unit)
      handles.push_back({new_use, middle, middle, {}, i + 1});
  }
  for (std::size_t i = use == Use::waypoint ? 1 : 0; i < points.size(); ++i)
    handles.push_back({use, points[i], points[i], {}, i});
}

void resize_shape(Shape& shape, Cell side, Vec2 to, bool in_proportion) {
  const Pose pose = rest_pose(shape);
  const Rect old = own_bounds(shape);
  const Vec2 anchor = on_side(old, {-side.x, -side.y});
  const Vec2 span = pose.to_shape(to) - anchor;
  // A stroke keeps its thickness, and only its line is stretched.
  const double margin = shape.kind == ShapeKind::stroke ? shape.thickness : 0;
  Vec2 size{side.x == 0 ? old.width : std::max(span.x * side.x, margin + 1),
            side.y == 0 ? old.height : std::max(span.y * side.y, margin + 1)};
  if (in_proportion && !old.empty())
    size = old.size() * std::max(side.x == 0 ? 0 : size.x / old.width, side.y == 0 ? 0 : size.y / old.height);

  const auto stretch = [margin](double from, double onto) {
    return from - margin > 0.01 ? (onto - margin) / (from - margin) : 1;
  };
  const auto stretched = [&](Vec2 v) {
    return Vec2{v.x * stretch(old.width, size.x), v.y * stretch(old.height, size.y)};
  };
  shape.centre = pose.to_field(anchor + Vec2{side.x * size.x, side.y * size.y} / 2 - stretched(old.centre()));
  if (!shape.has_points()) shape.size = size;
  for (Vec2& point : shape.points) point = stretched(point);
}

void drag_frame(Setup& level, Selection& selection, const Handle& handle, Vec2 to, Snap snap,
                bool in_proportion) {
  const Frame frame = *frame_of(level, selection);
  const Shape* lone = lone_shape(level, selection);
  if (handle.use == Use::turn) {
    const Vec2 pivot = lone ? lone->centre : frame.box.centre();
    const double already = lone ? lone->angle : 0;
    const double turned = gfx::degrees_of(to - pivot) - gfx::degrees_of(handle.grip - pivot);
    return edits::turn(pivot, snap.angle(already + turned) - already)(level, selection);
  }
  if (lone)
    return edits::reshape([&](Shape& shape) {
      resize_shape(shape, handle.side, snap.place(to), in_proportion);
    })(level, selection);
  const Vec2 anchor = on_side(frame.box, {-handle.side.x, -handle.side.y});
  const Vec2 diagonal = handle.grip - anchor;
  edits::scale(anchor,
               std::max(dot(snap.place(to) - anchor, diagonal) / std::max(length_squared(diagonal), 1.0),
                        0.05))(level, selection);
}

void drag_point(Shape& shape, const Handle& handle, Vec2 to) {
  const bool of_path = handle.is_on_track();
  std::vector<Vec2>& points = of_path ? shape.slide->path : shape.points;
  // A path's first point is the shape's own place, and is not in the list.
  const std::size_t index = handle.index - (of_path ? 1 : 0);
  const Vec2 point = of_path ? to - shape.centre : rest_pose(shape).to_shape(to);
  if (!handle.adds_point()) {
    points[index] = point;
  } else if (!of_path || points.size() < most_waypoints) {
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(index), point);
  }
}

}  // namespace

Vec2 Snap::place(Vec2 point) const {
  const double step = to_grid ? grid : 0.5;
  return Vec2{std::round(point.x / step), std::round(point.y / step)} * step;
}

std::optional<Frame> frame_of(const Setup& level, const Selection& selection) {
  if (const Shape* shape = lone_shape(level, selection)) return Frame{rest_pose(*shape), own_bounds(*shape)};
  if (selection.size() < 2) return std::nullopt;
  Rect box = bounds_of(level, *selection.begin());
  for (const Item item : selection) box = box.united(bounds_of(level, item));
  return Frame{{}, box};
}

std::vector<Handle> handles_of(const Setup& level, const Selection& selection, double unit) {
  if (selection.only() == Item{Item::Type::goal}) {
    const Vec2 rim = level.goal.at + Vec2{level.goal.radius, 0};
    return {{Use::radius, rim + Vec2{6 * unit, 0}, rim}};
  }
  const std::optional<Frame> frame = frame_of(level, selection);
  if (!frame) return {};

  // Outside the shape, so that a small one can still be dragged and a polygon's corners reached.
  const Shape* shape = lone_shape(level, selection);
  const Rect outer = frame->box.grown((shape && shape->has_points() ? 14 : 6) * unit);
  std::vector<Handle> handles;
  for (const Cell side : {Cell{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
    if (!shape && side.x * side.y == 0) continue;
    handles.push_back({Use::resize, frame->pose.to_field(on_side(outer, side)),
                       frame->pose.to_field(on_side(frame->box, side)), side});
  }
  const Vec2 knob = frame->pose.to_field(on_side(outer, {0, -1}) - Vec2{0, 22 * unit});
  handles.push_back({Use::turn, knob, knob});
  if (!shape) return handles;

  if (shape->has_points() && shape->points.size() <= most_point_handles) {
    add_point_handles(handles, placed({shape->points}, frame->pose).front(),
                      shape->kind == ShapeKind::polygon, Use::point, Use::new_point, unit);
  }
  if (shape->slide)
    add_point_handles(handles, track_of(*shape), shape->slide->loop, Use::waypoint, Use::new_waypoint, unit);
  return handles;
}

Draft::Edit drag_handle(const Handle& handle, Vec2 to, Snap snap, bool in_proportion) {
  return [=](Setup& level, Selection& selection) {
    if (handle.use == Use::resize || handle.use == Use::turn) {
      drag_frame(level, selection, handle, to, snap, in_proportion);
    } else if (handle.use == Use::radius) {
      level.goal.radius = std::clamp<double>(std::round(distance(to, level.goal.at)), 3, longest_side);
    } else {
      edits::reshape([&](Shape& shape) { drag_point(shape, handle, snap.place(to)); })(level, selection);
    }
  };
}

Draft::Edit remove_point(const Handle& handle) {
  return edits::reshape([handle](Shape& shape) {
    const auto index = static_cast<std::ptrdiff_t>(handle.index);
    if (handle.use == Use::waypoint && shape.slide->path.size() > 1)
      shape.slide->path.erase(shape.slide->path.begin() + index - 1);
    if (handle.use == Use::point && shape.points.size() > (shape.kind == ShapeKind::polygon ? 3U : 2U))
      shape.points.erase(shape.points.begin() + index);
  });
}

}  // namespace quarters::tether
