#pragma once

#include "games/tether/bot/distance_field.hpp"
#include "games/tether/bot/route.hpp"

namespace quarters::tether {

// Adds circles to a route, in the last quiet place before a given waypoint. They wind the whole string in,
// so that it can wait between two hazards that are less than its length apart.
class Coiler {
 public:
  // The coil keeps away from the places in `used`.
  Coiler(const DistanceField& distances, Route route, std::size_t before, int string_length,
         std::vector<Vec2> used);

  // Tries one place, and returns whether it is finished.
  bool advance(Effort& effort);
  // Where it put the circles, if anywhere.
  const std::optional<Vec2>& place() const { return place_; }
  const Route& route() const { return route_; }

 private:
  bool is_quiet(Vec2 point, Effort& effort) const;
  bool try_coil(Vec2 centre, Effort& effort);

  const DistanceField& distances_;
  Route route_;
  std::size_t index_;
  int string_length_;
  std::vector<Vec2> used_;
  std::optional<Vec2> place_;
};

}  // namespace quarters::tether
