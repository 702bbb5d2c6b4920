#include "games/tether/editor/edits.hpp"

#include "core/trig.hpp"

namespace quarters::tether::edits {
namespace {

using Type = Item::Type;

// `place` moves every item, and `change` does the rest for shapes.
Draft::Edit transform(std::function<Vec2(Vec2)> place, std::function<void(Shape&)> change) {
  return [place = std::move(place), change = std::move(change)](Setup& level, Selection& selection) {
    for (const Item item : selection) place_of(level, item) = tidied(place(place_of(level, item)));
    reshape(change)(level, selection);
  };
}

template <class Thing>
void append(std::vector<Thing>& list, const std::vector<Thing>& more, Type type, Selection& selection) {
  for (const Thing& thing : more) {
    selection.insert({type, list.size()});
    list.push_back(thing);
  }
}

}  // namespace

Draft::Edit add(Shape shape) { return paste({.shapes = {std::move(shape)}}, {}); }
Draft::Edit add_checkpoint(Vec2 at) { return paste({.checkpoints = {{at}}}, {}); }

Draft::Edit add_key(Vec2 at) {
  return [at](Setup& level, Selection& selection) {
    const auto is_taken = [&](int door) {
      return std::any_of(level.keys.begin(), level.keys.end(),
                         [door](const DoorKey& key) { return key.door == door; });
    };
    int door = 1;
    while (door < door_count && is_taken(door)) ++door;
    paste({.keys = {{at, door}}}, {})(level, selection);
  };
}

Draft::Edit fill_field() {
  return [](Setup& level, Selection& selection) {
    level.shapes.insert(level.shapes.begin(),
                        {.centre = level.field().centre(), .size = level.field().size()});
    // With room to stand in, so that the level is not broken before the first corridor is carved.
    level.shapes.push_back(
        {.kind = ShapeKind::oval, .centre = level.start.at, .hole = true, .size = {44, 44}});
    const double goal_room = 2 * level.goal.radius + 14;
    level.shapes.push_back(
        {.kind = ShapeKind::oval, .centre = level.goal.at, .hole = true, .size = {goal_room, goal_room}});
    selection.clear();
  };
}

Draft::Edit reshape(std::function<void(Shape&)> change) {
  return [change = std::move(change)](Setup& level, Selection& selection) {
    for (const Item item : selection) {
      if (!item.is_shape()) continue;
      change(level.shapes[item.index]);
      tidy(level.shapes[item.index]);
    }
  };
}

Draft::Edit move(Vec2 by) {
  return transform([by](Vec2 place) { return place + by; }, [](Shape&) {});
}

Draft::Edit turn(Vec2 pivot, double degrees) {
  return transform([=](Vec2 place) { return pivot + rotated(place - pivot, direction(degrees)); },
                   [=](Shape& shape) { shape.angle += degrees; });
}

Draft::Edit scale(Vec2 pivot, double factor) {
  return transform([=](Vec2 place) { return mix(pivot, place, factor); },
                   [=](Shape& shape) {
                     if (!shape.has_points()) shape.size = shape.size * factor;
                     if (shape.kind == ShapeKind::stroke) shape.thickness *= factor;
                     for (Vec2& point : shape.points) point = point * factor;
                   });
}

Draft::Edit remove() {
  return [](Setup& level, Selection& selection) {
    std::for_each(selection.rbegin(), selection.rend(), [&](Item item) {
      const auto index = static_cast<std::ptrdiff_t>(item.index);
      if (item.type == Type::shape) level.shapes.erase(level.shapes.begin() + index);
      if (item.type == Type::key) level.keys.erase(level.keys.begin() + index);
      if (item.type == Type::checkpoint) level.checkpoints.erase(level.checkpoints.begin() + index);
    });
    selection.clear();
  };
}

Draft::Edit reorder(Layer to) {
  return [to](Setup& level, Selection& selection) {
    const auto count = static_cast<double>(level.shapes.size());
    const double shift = to == Layer::bottom   ? -count
                         : to == Layer::lower  ? -1.5
                         : to == Layer::higher ? 1.5
                                               : count;
    std::vector<std::pair<double, std::size_t>> ranks;
    for (std::size_t i = 0; i < level.shapes.size(); ++i) {
      ranks.emplace_back(static_cast<double>(i) + (selection.contains({Type::shape, i}) ? shift : 0), i);
    }
    std::sort(ranks.begin(), ranks.end());

    const std::vector<Shape> shapes = level.shapes;
    Selection moved;
    for (std::size_t i = 0; i < ranks.size(); ++i) {
      level.shapes[i] = shapes[ranks[i].second];
      if (selection.erase({Type::shape, ranks[i].second}) > 0) moved.insert({Type::shape, i});
    }
    selection.box(moved, true);
  };
}

Setup copy_of(const Setup& level, const Selection& selection) {
  Setup clip;
  for (const Item item : selection) {
    if (item.type == Type::shape) clip.shapes.push_back(level.shapes[item.index]);
    if (item.type == Type::key) clip.keys.push_back(level.keys[item.index]);
    if (item.type == Type::checkpoint) clip.checkpoints.push_back(level.checkpoints[item.index]);
  }
  return clip;
}

Draft::Edit paste(Setup clip, Vec2 offset) {
  return [clip = std::move(clip), offset](Setup& level, Selection& selection) {
    selection.clear();
    append(level.shapes, clip.shapes, Type::shape, selection);
    append(level.keys, clip.keys, Type::key, selection);
    append(level.checkpoints, clip.checkpoints, Type::checkpoint, selection);
    move(offset)(level, selection);
  };
}

Draft::Edit duplicate() {
  return [](Setup& level, Selection& selection) {
    paste(copy_of(level, selection), {15, 15})(level, selection);
  };
}

}  // namespace quarters::tether::edits
