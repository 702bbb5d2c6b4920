#pragma once

#include "games/outpost/lab/scenes.hpp"
#include "nav/crossing.hpp"
#include "nav/navigator.hpp"

namespace quarters::outpost::lab {

// The methods are in the order in which they are shown.
inline constexpr std::array methods{nav::Method::grid, nav::Method::any_angle, nav::Method::crossing};

// What each method makes of a layout.
class Comparison {
 public:
  struct Outcome {
    // The path is empty if there is no way.
    nav::Path path;
    double micros = 0;
  };

  explicit Comparison(const Obstacles& layout);

  const Outcome& of(nav::Method method) const { return outcomes_[static_cast<int>(method)]; }
  bool found_a_way() const { return !of(nav::Method::grid).path.empty(); }
  const nav::CrossingSteps& steps() const { return steps_; }

 private:
  std::array<Outcome, methods.size()> outcomes_;
  nav::CrossingSteps steps_;
};

}  // namespace quarters::outpost::lab
