#pragma once

#include "games/outpost/sim/world.hpp"

// How a mission stands: its conditions, and its goals as a player sees them.
namespace quarters::outpost {

int unbounded_value_of(const World& world, const script::Amount& amount);
template <int Low, int High>
int value_of(const World& world, const script::Bounded<Low, High>& amount) {
  return std::clamp(unbounded_value_of(world, amount), Low, High);
}

std::vector<int> ids_of(const World& world, const script::Filter& filter);
// A clock that has not started has no measure, and nor has the health of nothing.
std::optional<std::int64_t> measure_of(const World& world, const script::Condition& condition);
bool all_hold(const World& world, const std::vector<script::Condition>& conditions);

struct ShownGoal {
  const script::Goal* goal = nullptr;
  // The goal's place in the mission, as `Event::other` gives it.
  int index = 0;
  GoalStatus status = GoalStatus::open;
  // An open goal has at most one of three counters: `have` of `wanted`, things left, or time left.
  int have = 0;
  int wanted = 0;
  std::optional<int> things_left;
  std::optional<int> seconds_left;
};

// The goals that are not hidden, in the mission's order.
std::vector<ShownGoal> shown_goals(const World& world);

}  // namespace quarters::outpost
