#include "games/tether/editor/toolbox.hpp"

#include <utility>

#include "games/tether/editor/edits.hpp"

namespace quarters::tether {
namespace {

// In units of the screen.
constexpr double handle_reach = 8;
constexpr double drag_threshold = 3;
constexpr std::size_t longest_stroke = 5000;

// Douglas and Peucker's: keeps the points without which the line would stray by more than the tolerance.
void keep_corners(std::span<const Vec2> line, double tolerance, Contour& kept) {
  const auto stray = [&](Vec2 point) {
    return distance(point, nearest_on_segment(line.front(), line.back(), point));
  };
  const auto furthest =
      std::max_element(line.begin(), line.end(), [&](Vec2 a, Vec2 b) { return stray(a) < stray(b); });
  if (stray(*furthest) <= tolerance) return kept.push_back(line.back());
  const auto split = static_cast<std::size_t>(furthest - line.begin());
  keep_corners(line.first(split + 1), tolerance, kept);
  keep_corners(line.subspan(split), tolerance, kept);
}

}  // namespace

Names names_of(Tool /*tag*/) {
  static constexpr std::array<std::string_view, 9> names{"select", "rect",  "oval", "star",      "polygon",
                                                         "draw",   "carve", "key",  "checkpoint"};
  return names;
}

void Toolbox::choose(Tool tool) {
  interrupt();
  if (tool != Tool::polygon && !draft_.close_polygon()) draft_.take_back_corners();
  tool_ = tool;
  if (tool != Tool::select) draft_.selection().clear();
}

bool Toolbox::interrupt() {
  const bool was_busy = drag_.has_value();
  drag_.reset();
  points_.clear();
  draft_.cancel();
  return was_busy;
}

void Toolbox::finish() {
  if (draft_.close_polygon()) tool_ = Tool::select;
}

void Toolbox::point(const ui::Input& input, double unit) {
  tool_ = tool();
  pointer_ = tool_ == Tool::polygon ? snap_for(input).place(input.at) : input.at;
  if (input.presses(ui::Button::left)) {
    press(input, unit);
  } else if (drag_ && input.kind == ui::Input::Kind::pointer_move) {
    drag(input, unit);
  } else if (drag_ && input.releases(ui::Button::left)) {
    release(input);
  }
}

void Toolbox::press(const ui::Input& input, double unit) {
  if (tool_ == Tool::polygon) return add_corner(input, unit);
  interrupt();
  drag_ = Drag{input.at};
  if (tool_ == Tool::select) return press_to_select(input, unit);
  points_ = {input.at};
  draft_.preview(tool_ == Tool::draw || tool_ == Tool::carve ? new_stroke(unit) : new_shape(input));
}

void Toolbox::press_to_select(const ui::Input& input, double unit) {
  for (const Handle& handle : handles_of(draft_.level(), draft_.selection(), unit)) {
    if (distance(handle.at, input.at) <= handle_reach * unit) drag_->handle = handle;
  }
  if (drag_->handle) {
    if (input.clicks < 2) return;
    draft_.change(remove_point(*drag_->handle));
    return drag_.reset();
  }

  const std::optional<Item> item = drag_->item = item_at(draft_.level(), input.at, 2 * unit, shown_ticks);
  // The backdrop is under every press, and would leave nowhere to start a box.
  if (!item || (is_backdrop(draft_.level(), *item) && !draft_.selection().contains(*item))) return;
  draft_.selection().press(*item, input.shift);
  drag_->moves_items = true;
}

void Toolbox::drag(const ui::Input& input, double unit) {
  drag_->has_moved = drag_->has_moved || distance(drag_->from, input.at) > drag_threshold * unit;
  if (!drag_->has_moved) return;
  const Vec2 travel = input.at - drag_->from;
  if (tool_ == Tool::draw || tool_ == Tool::carve) {
    if (input.shift) points_ = {snap_for(input).place(drag_->from), snap_for(input).place(input.at)};
    if (!input.shift && points_.size() < longest_stroke) points_.push_back(input.at);
    draft_.preview(new_stroke(unit));
  } else if (tool_ != Tool::select) {
    draft_.preview(new_shape(input));
  } else if (drag_->handle) {
    draft_.preview(drag_handle(*drag_->handle, drag_->handle->grip + travel, snap_for(input), input.shift));
  } else if (drag_->moves_items) {
    draft_.preview([&](Setup& level, Selection& selection) {
      const Vec2 place = place_of(level, *drag_->item);
      edits::move(snap_for(input).place(place + travel) - place)(level, selection);
    });
  }
}

void Toolbox::release(const ui::Input& input) {
  const Drag done = *drag_;
  drag_.reset();
  points_.clear();
  draft_.commit();
  if (tool_ == Tool::draw || tool_ == Tool::carve) return draft_.selection().clear();
  if (std::exchange(tool_, Tool::select) != Tool::select || done.handle) return;

  if (done.has_moved && !done.moves_items) {
    draft_.selection().box(items_inside(draft_.level(), Rect::between(done.from, input.at)), input.shift);
  } else if (!done.has_moved && !(done.moves_items && input.shift)) {
    draft_.selection().box(done.item ? Selection{*done.item} : Selection{}, input.shift);
  }
}

void Toolbox::add_corner(const ui::Input& input, double unit) {
  const auto is_on = [&](Vec2 corner) {
    return distance(corner, input.at) <= handle_reach * unit || corner == pointer_;
  };
  const Contour& corners = draft_.corners();
  if (!corners.empty() && (is_on(corners.front()) || is_on(corners.back()))) return finish();
  if (corners.size() < longest_stroke) draft_.add_corner(pointer_);
}

Draft::Edit Toolbox::new_shape(const ui::Input& input) const {
  const Vec2 from = snap_for(input).place(drag_->from);
  const Vec2 to = snap_for(input).place(input.at);
  if (tool_ == Tool::key) return edits::add_key(to);
  if (tool_ == Tool::checkpoint) return edits::add_checkpoint(to);

  // A click gives a shape of a useful size.
  Vec2 span = to - from;
  const double longer = std::max(std::abs(span.x), std::abs(span.y));
  if (input.shift) span = {std::copysign(longer, span.x), std::copysign(longer, span.y)};
  const Rect box = drag_->has_moved ? Rect::between(from, from + span) : Rect::around(from, {60, 60});
  const ShapeKind kind = tool_ == Tool::rect   ? ShapeKind::rect
                         : tool_ == Tool::oval ? ShapeKind::oval
                                               : ShapeKind::star;
  return edits::add(
      {.kind = kind, .centre = box.centre(), .size = {std::max(box.width, 2.0), std::max(box.height, 2.0)}});
}

Draft::Edit Toolbox::new_stroke(double unit) const {
  Shape stroke{.kind = ShapeKind::stroke,
               .hole = tool_ == Tool::carve,
               .points = {points_.front()},
               .thickness = tool_ == Tool::carve ? carve_thickness : draw_thickness};
  if (points_.size() > 1) keep_corners(points_, unit, stroke.points);
  return edits::add(centred_on_points(stroke));
}

}  // namespace quarters::tether
