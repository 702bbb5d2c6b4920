#include "games/tether/editor/item.hpp"

namespace quarters::tether {
namespace {

double tenths(double value, double least = -reach_limit) {
  return std::clamp(std::round(value * 10) / 10, least, reach_limit);
}

bool shape_is_near(const Shape& shape, const Pose& pose, Vec2 point, double tolerance) {
  if (!field_bounds(own_bounds(shape), pose).grown(tolerance).contains(point)) return false;
  Coverage cover(PixelBox::covering(Rect::around(point, {}).grown(tolerance)));
  cover.fill(placed(outline_of(shape), pose));
  const PixelBox& box = cover.box();
  for (int y = box.y; y < box.y + box.height; ++y) {
    for (int x = box.x; x < box.x + box.width; ++x) {
      if (cover[{x, y}] > 0) return true;
    }
  }
  return false;
}

}  // namespace

Selection all_items(const Setup& level) {
  Selection items{{Item::Type::start}, {Item::Type::goal}};
  for (std::size_t i = 0; i < level.shapes.size(); ++i) items.insert({Item::Type::shape, i});
  for (std::size_t i = 0; i < level.checkpoints.size(); ++i) items.insert({Item::Type::checkpoint, i});
  for (std::size_t i = 0; i < level.keys.size(); ++i) items.insert({Item::Type::key, i});
  return items;
}

Vec2& place_of(Setup& level, Item item) {
  switch (item.type) {
    case Item::Type::shape: return level.shapes[item.index].centre;
    case Item::Type::checkpoint: return level.checkpoints[item.index].at;
    case Item::Type::key: return level.keys[item.index].at;
    case Item::Type::goal: return level.goal.at;
    case Item::Type::start: break;
  }
  return level.start.at;
}

Rect bounds_of(const Setup& level, Item item) {
  if (item.is_shape()) return rest_bounds(level.shapes[item.index]);
  return Rect::around(place_of(level, item), {})
      .grown(item.type == Item::Type::goal ? level.goal.radius : marker_radius);
}

std::optional<Item> item_at(const Setup& level, Vec2 point, double tolerance, std::optional<double> ticks) {
  const Selection items = all_items(level);
  const auto found = std::find_if(items.rbegin(), items.rend(), [&](Item item) {
    if (!item.is_shape())
      return distance(point, place_of(level, item)) <= bounds_of(level, item).width / 2 + tolerance;
    const Shape& shape = level.shapes[item.index];
    return shape_is_near(shape, rest_pose(shape), point, tolerance) ||
           (ticks && shape.moves() && shape_is_near(shape, pose_at(shape, *ticks), point, tolerance));
  });
  return found == items.rend() ? std::nullopt : std::optional(*found);
}

Selection items_inside(const Setup& level, const Rect& box) {
  Selection inside;
  for (const Item item : all_items(level)) {
    const Rect bounds = bounds_of(level, item);
    if (box.contains(bounds.top_left()) && box.contains(bounds.bottom_right()) && !is_backdrop(level, item))
      inside.insert(item);
  }
  return inside;
}

bool is_backdrop(const Setup& level, Item item) {
  const Rect bounds = bounds_of(level, item).grown(1);
  return item.is_shape() && level.shapes[item.index].kind == ShapeKind::rect && bounds.contains({}) &&
         bounds.contains(level.field().size());
}

Vec2 tidied(Vec2 place) { return {tenths(place.x), tenths(place.y)}; }

void tidy(Shape& shape) {
  shape.centre = tidied(shape.centre);
  shape.size = {tenths(shape.size.x, 0.1), tenths(shape.size.y, 0.1)};
  shape.thickness = tenths(shape.thickness, 0.1);
  shape.angle = tenths(std::remainder(shape.angle, 360));
  for (Vec2& point : shape.points) point = tidied(point);
  if (!shape.slide) return;
  for (Vec2& point : shape.slide->path) point = tidied(point);
}

Shape centred_on_points(Shape shape) {
  shape.centre = tidied(own_bounds(shape).centre());
  for (Vec2& point : shape.points) point = tidied(point - shape.centre);
  return shape;
}

}  // namespace quarters::tether
