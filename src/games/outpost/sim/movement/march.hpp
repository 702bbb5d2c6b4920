#pragma once

#include <vector>

#include "core/fields.hpp"

// What the units that were given one order share on their way. docs/algorithms/crowds.md explains it.
namespace quarters::outpost {

// Ground narrower than this is a pass. Where it is wider, units go round things by themselves.
inline constexpr double widest_pass = 8;

// A line across a column's path. Each unit crosses it in its own lane.
struct Gate {
  // Where the path crosses it, and in which direction.
  Vec2 at;
  Vec2 forward;
  // The gate's ends, in tiles to the right of the path.
  double left = 0;
  double right = 0;

  bool is_a_pass() const { return right - left < widest_pass; }
  Vec2 point_in(double lane) const { return at + perpendicular(forward) * mix(left, right, lane); }
  void describe(Fields& fields);
};

// The way of units that set out side by side. Its path runs from `from` through the gates to `to`.
struct Column {
  Vec2 from;
  Vec2 to;
  std::vector<Gate> gates;
  // The speed of its slowest, and of the slowest in the march's other columns of the same band, if not 0.
  double pace = 0;
  int band = 0;
  // Until this tick the column leaves the left of each pass to friends who are coming the other way.
  int keeps_right_until = 0;

  int legs() const { return static_cast<int>(gates.size()) + 1; }
  Vec2 start_of(int leg) const { return leg == 0 ? from : gates[leg - 1].at; }
  Vec2 end_of(int leg) const { return leg == legs() - 1 ? to : gates[leg].at; }
  void describe(Fields& fields);
};

struct March {
  int id = 0;
  Vec2 place;
  // The units of a march wait while it has no plan.
  bool is_planned = false;
  // The place was out of reach for some of them.
  bool falls_short = false;
  std::vector<Column> columns;
  // For a patrol, out and back: the last tick in which one of them was still on its way.
  std::array<int, 2> last_walked{};

  void describe(Fields& fields);
};

// A unit's part in a march.
struct Part {
  static constexpr int none = -1;

  int march = 0;
  // A unit with no column finds its own way.
  int column = none;
  // How many gates are behind it, once it has set out.
  int passed = none;
  // The unit's lane runs from 0 on the left of its column to 1 on the right.
  double lane = 0;
  // Where it will stand.
  Vec2 spot;
  // A patrol on its way back takes the gates from the last to the first.
  bool is_returning = false;

  void describe(Fields& fields);
};

// How long an order has come no nearer to being done: see patience.hpp.
struct Patience {
  static constexpr double most = 1e9;

  int aim = 0;
  double least = 0;
  int seconds = 0;
  int detours = 0;

  void describe(Fields& fields);
};

}  // namespace quarters::outpost
