#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace quarters::tether {

// The most pixels that the bot moves the head in a tick.
inline constexpr int head_speed = 3;

struct Waypoint {
  Vec2 at;
  // What the head holds when it comes here.
  int keys_held = 0;
  // The start, a key or the goal: the head must come to this very place.
  bool pinned = false;
};

// A line for the head, with no times. The string's shape depends on nothing else.
using Route = std::vector<Waypoint>;

// One tick of following a route.
struct Move {
  // The target is in half pixels.
  Vec2 target;
  int keys_held = 0;
  // The one that the head is making for.
  std::size_t waypoint = 0;
};

// Adds and drops waypoints until they are one to three pixels apart. Corners stay sharp.
Route evened(const Route& route);

// Where to point for a full tick's progress, moving `next` past the waypoints that the head has reached.
// At the route's end, `next` is its size and the target is of no use.
Vec2 aim_along(const Route& route, std::size_t& next, Vec2 head);

}  // namespace quarters::tether
