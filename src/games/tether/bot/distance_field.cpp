#include "games/tether/bot/distance_field.hpp"

namespace quarters::tether {
namespace {

constexpr int pose_samples = 32;

double period_of(const Shape& shape) {
  return ticks_per_second *
         std::max({shape.spin != 0 ? 360 / std::max(std::abs(shape.spin), 0.1) : 0,
                   shape.slide ? shape.slide->seconds : 0, shape.pulse ? shape.pulse->seconds : 0});
}

Rect sweep_of(const Body& body) {
  const Shape& shape = body.shape;
  const Rect own = body.mask.box().area();
  Rect turned = field_bounds(own, {{}, rest_pose(shape).turn});
  if (shape.spin != 0) turned = Rect{}.grown(outer_radius(own));
  const double scale = shape.pulse ? shape.pulse->scale : 1;
  turned = turned.including(turned.top_left() * scale).including(turned.bottom_right() * scale);
  Rect path;
  if (shape.slide) {
    for (const Vec2 stop : shape.slide->path) path = path.including(stop);
  }
  return Rect::between(turned.top_left() + path.top_left(), turned.bottom_right() + path.bottom_right())
      .moved(shape.centre);
}

bool always_covers(const Obstacle& obstacle, Vec2 point) {
  return obstacle.core.contains(point) &&
         std::all_of(obstacle.poses.begin(), obstacle.poses.end(), [&](const Pose& pose) {
           return obstacle.body->mask.solid(cell_at(pose.to_shape(point)));
         });
}

}  // namespace

Traffic Obstacle::traffic_at(Vec2 point) const {
  int near = 0;
  Vec2 headings;
  for (std::size_t i = 0; i < poses.size(); ++i) {
    if (distance_at(point, poses[i]) >= traffic_reach) continue;
    ++near;
    headings += normalized(next_poses[i].to_field(poses[i].to_shape(point)) - point);
  }
  const Shape& shape = body->shape;
  const bool circulates = shape.spin != 0 || (shape.slide && shape.slide->loop);
  return {near / static_cast<double>(poses.size()), circulates ? headings / std::max(near, 1) : Vec2{}};
}

bool DistanceField::advance(Effort& effort) {
  if (layers_.empty()) {
    layers_.push_back({0, Clearance(course_.fixed().box())});
    // `movers_` points into it.
    obstacles_.reserve(course_.bodies().size());
  }
  if (!obstacles_.empty() && !obstacles_.back().clearance.is_measured()) {
    const Mask& mask = obstacles_.back().body->mask;
    obstacles_.back().clearance.measure_next([&](Cell pixel) { return mask.solid(pixel); }, effort);
    return false;
  }
  if (obstacles_.size() < course_.bodies().size()) {
    add_obstacle(course_.bodies()[obstacles_.size()]);
    effort.spend(100 * pose_samples);
    return false;
  }
  for (Layer& layer : layers_) {
    if (layer.clearance.is_measured()) continue;
    measure_tile(layer, effort);
    return false;
  }
  return true;
}

void DistanceField::add_obstacle(const Body& body) {
  Obstacle& obstacle = obstacles_.emplace_back();
  obstacle.body = &body;
  obstacle.core = obstacle.sweep = sweep_of(body);
  const double period = period_of(body.shape);
  for (int i = 0; i < (body.shape.moves() ? pose_samples : 1); ++i) {
    // Steps of the golden ratio never fall in time with a shape's symmetry.
    const double ticks = period * i * 0.618034;
    obstacle.poses.push_back(pose_at(body.shape, ticks));
    obstacle.next_poses.push_back(pose_at(body.shape, ticks + 1));
    obstacle.core = obstacle.core.intersection(field_bounds(body.mask.box().area(), obstacle.poses.back()));
  }
  if (body.shape.moves()) {
    obstacle.clearance = Clearance(body.mask.box());
    movers_.push_back(&obstacle);
    longest_period_ = std::max(longest_period_, period);
  }
  const int door = body.shape.door;
  if (std::none_of(layers_.begin(), layers_.end(), [&](const Layer& layer) { return layer.door == door; }))
    layers_.push_back({door, Clearance(course_.fixed().box())});
}

void DistanceField::measure_tile(Layer& layer, Effort& effort) const {
  const Rect window = layer.clearance.next_window().area();
  std::vector<const Obstacle*> near;
  for (const Obstacle& obstacle : obstacles_) {
    const Rect shared = obstacle.core.intersection(window);
    if (obstacle.body->shape.door != layer.door || shared.empty()) continue;
    near.push_back(&obstacle);
    effort.spend(shared.width * shared.height * (2 + static_cast<double>(obstacle.poses.size()) / 4));
  }
  effort.spend(1 + obstacles_.size());
  if (layer.door != 0 && near.empty()) return layer.clearance.skip_next();
  layer.clearance.measure_next(
      [&](Cell pixel) {
        return (layer.door == 0 && course_.fixed().solid(pixel)) ||
               std::any_of(near.begin(), near.end(), [&](const Obstacle* obstacle) {
                 return always_covers(*obstacle, centre_of(pixel));
               });
      },
      effort);
}

double DistanceField::room_at(Vec2 point, int keys_held) const {
  double room = std::min({point.x, point.y, field().width - point.x, field().height - point.y});
  for (const Layer& layer : layers_) {
    if (!has_key(keys_held, layer.door)) room = std::min(room, layer.clearance.at(point));
  }
  return room;
}

Vec2 DistanceField::away_from_walls(Vec2 point, int keys_held) const {
  const auto slope = [&](Vec2 step) {
    return room_at(point + step, keys_held) - room_at(point - step, keys_held);
  };
  return normalized({slope({1, 0}), slope({0, 1})});
}

}  // namespace quarters::tether
