// What the toolbox draws over the level.

#include "games/tether/art/palette.hpp"
#include "games/tether/editor/toolbox.hpp"

namespace quarters::tether {
namespace {

constexpr gfx::Color mark_color = gfx::white;

void draw_box(gfx::Canvas& canvas, const Rect& box, const Pose& pose, gfx::Pen pen) {
  canvas.loop(
      placed({{box.top_left(), {box.right(), box.y}, box.bottom_right(), {box.x, box.bottom()}}}, pose)
          .front(),
      pen);
}

void draw_contours(gfx::Canvas& canvas, const Shape& shape, gfx::Pen pen) {
  if (shape.kind == ShapeKind::image) return draw_box(canvas, own_bounds(shape), rest_pose(shape), pen);
  if (shape.kind == ShapeKind::stroke)
    return canvas.polyline(placed({shape.points}, rest_pose(shape)).front(), pen);
  canvas.loop(placed(outline_of(shape), rest_pose(shape)).front(), pen);
}

void draw_handle(gfx::Canvas& canvas, const Handle& handle, double unit) {
  const double radius = handle.adds_point() ? 3 : handle.use == Handle::Use::turn ? 6 : 4.5;
  const Rect box = Rect::around(handle.at, {}).grown(radius * unit);
  const double roundness = handle.use == Handle::Use::resize ? unit : box.width;
  canvas.round_rect(box.grown(unit), roundness, void_color);
  canvas.round_rect(box, roundness,
                    (handle.is_on_track() ? moving_color : mark_color).faded(handle.adds_point() ? 0.6 : 1));
  if (handle.use == Handle::Use::turn) canvas.arc(handle.at, 3 * unit, -60, 210, {1.4 * unit, void_color});
}

}  // namespace

void Toolbox::draw(gfx::Canvas& canvas, double unit) const {
  const Setup& level = draft_.level();
  const gfx::Pen pen{1.3 * unit, mark_color};
  const gfx::Pen faint{unit, mark_color.faded(0.3)};
  // A hole in the open would otherwise be invisible.
  for (const Shape& shape : level.shapes) {
    if (shape.hole) draw_contours(canvas, shape, {unit, mark_color.faded(0.13)});
  }

  if (tool() == Tool::draw || tool() == Tool::carve) {
    return canvas.arc(pointer_, (tool_ == Tool::carve ? carve_thickness : draw_thickness) / 2, 0, 360, pen);
  }
  if (tool() == Tool::polygon) {
    Contour corners = draft_.corners();
    corners.push_back(pointer_);
    canvas.loop(corners, faint);
    canvas.polyline(corners, pen);
    for (const Vec2 corner : corners) draw_handle(canvas, {Handle::Use::point, corner}, unit);
    return;
  }

  for (const Item item : draft_.selection()) {
    item.is_shape() ? draw_contours(canvas, level.shapes[item.index], pen)
                    : canvas.ring(bounds_of(level, item).grown(2 * unit), pen);
  }
  if (const auto frame = frame_of(level, draft_.selection()))
    draw_box(canvas, frame->box.grown(6 * unit), frame->pose, faint);
  for (const Handle& handle : handles_of(level, draft_.selection(), unit)) draw_handle(canvas, handle, unit);

  if (tool_ != Tool::select || !drag_ || !drag_->has_moved || drag_->handle || drag_->moves_items) return;
  canvas.rect(Rect::between(drag_->from, pointer_), mark_color.faded(0.08));
  draw_box(canvas, Rect::between(drag_->from, pointer_), {}, pen);
}

}  // namespace quarters::tether
