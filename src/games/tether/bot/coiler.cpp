#include "games/tether/bot/coiler.hpp"

#include "core/trig.hpp"

namespace quarters::tether {
namespace {

constexpr int coil_sides = 24;
constexpr double coil_spacing = 60;

}  // namespace

Coiler::Coiler(const DistanceField& distances, Route route, std::size_t before, int string_length,
               std::vector<Vec2> used)
    : distances_(distances),
      route_(std::move(route)),
      index_(before),
      string_length_(string_length),
      used_(std::move(used)) {}

bool Coiler::advance(Effort& effort) {
  if (place_ || index_ <= 1) return true;
  const Waypoint here = route_[--index_];
  effort.spend(10);
  if (here.pinned || std::any_of(used_.begin(), used_.end(),
                                 [&](Vec2 used) { return distance(used, here.at) < coil_spacing; }))
    return false;
  // Round a circle smaller than the root of the string's length, the tail stays where it is.
  const double radius = 1.3 * std::sqrt(string_length_) + 4;
  const Vec2 aside = perpendicular(normalized(route_[index_ + 1].at - route_[index_ - 1].at)) * radius;
  return try_coil(here.at + aside, effort) || try_coil(here.at - aside, effort);
}

bool Coiler::is_quiet(Vec2 point, Effort& effort) const {
  const int keys_held = route_[index_].keys_held;
  effort.spend(5 + distances_.movers().size());
  return distances_.room_at(point, keys_held) >= 2 * touch_radius &&
         std::none_of(distances_.movers().begin(), distances_.movers().end(), [&](const Obstacle* mover) {
           if (mover->body->is_open(keys_held) || !mover->may_come_near(point)) return false;
           effort.spend(3 * mover->poses.size());
           return mover->traffic_at(point).exposure > 0;
         });
}

bool Coiler::try_coil(Vec2 centre, Effort& effort) {
  const Waypoint here = route_[index_];
  const Vec2 spoke = here.at - centre;
  const double turn = cross(spoke, route_[index_ + 1].at - route_[index_ - 1].at) > 0 ? 360 : -360;
  Route circle;
  for (int side = 1; side <= coil_sides; ++side) {
    const Vec2 point = centre + rotated(spoke, direction(turn * side / coil_sides));
    if (!is_quiet(point, effort) || !is_quiet(mix(centre, point, 0.6), effort)) return false;
    circle.push_back({point, here.keys_held});
  }
  // The tail runs on a smaller circle than the head, so a lap takes in less than its own length.
  const int laps = ceil_to_int(string_length_ / (5 * std::max(length(spoke), 1.0)));
  for (int lap = 0; lap < laps; ++lap)
    route_.insert(route_.begin() + static_cast<std::ptrdiff_t>(index_ + 1), circle.begin(), circle.end());
  place_ = here.at;
  return true;
}

}  // namespace quarters::tether
