#pragma once

#include "games/tether/bot/clearance.hpp"
#include "games/tether/sim/course.hpp"

namespace quarters::tether {

// What a moving shape does at a point.
struct Traffic {
  // The part of the time for which it is on or near the point.
  double exposure = 0;
  // A unit vector if it always passes the same way, and about zero if it comes and goes.
  Vec2 heading;
};

// What the solver has measured of a shape that moves or opens.
struct Obstacle {
  // Nearer than this to a point counts as traffic there.
  static constexpr double traffic_reach = 8;

  const Body* body = nullptr;
  // Only a shape that moves has a clearance, which is in the shape's own frame.
  Clearance clearance;
  // A fair sample of where it goes, and where it is a tick after each.
  std::vector<Pose> poses;
  std::vector<Pose> next_poses;
  // The shape never leaves `sweep`, and nothing outside `core` is always under it.
  Rect sweep;
  Rect core;

  double distance_at(Vec2 point, const Pose& pose) const {
    return clearance.at(pose.to_shape(point)) * pose.scale;
  }
  bool may_come_near(Vec2 point) const { return sweep.grown(traffic_reach).contains(point); }
  Traffic traffic_at(Vec2 point) const;
};

// A course as distances. Walls are what no timing avoids: the field's edge, fixed shapes, shut doors and
// the parts of moving shapes, such as hubs, that never uncover the ground.
class DistanceField {
 public:
  explicit DistanceField(const Course& course) : course_(course) {}

  // Does a little of the measuring, and returns whether it is finished.
  bool advance(Effort& effort);

  const Rect& field() const { return course_.field(); }
  // The obstacles that move.
  const std::vector<const Obstacle*>& movers() const { return movers_; }
  // The ticks that the slowest motion takes to repeat.
  double longest_period() const { return longest_period_; }

  // The distance to the nearest wall, up to Clearance::horizon.
  double room_at(Vec2 point, int keys_held) const;
  // The unit vector along which there is more room, or zero deep in a wall.
  Vec2 away_from_walls(Vec2 point, int keys_held) const;

 private:
  // The walls that one key takes away, or for door 0 those that stay.
  struct Layer {
    int door = 0;
    Clearance clearance;
  };

  void add_obstacle(const Body& body);
  void measure_tile(Layer& layer, Effort& effort) const;

  const Course& course_;
  std::vector<Obstacle> obstacles_;
  std::vector<const Obstacle*> movers_;
  std::vector<Layer> layers_;
  double longest_period_ = 0;
};

}  // namespace quarters::tether
