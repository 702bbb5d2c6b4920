#include "games/outpost/sim/movement/steering.hpp"

#include "core/trig.hpp"
#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/yielding.hpp"

namespace quarters::outpost {
namespace {

constexpr Vec2 twelfth_of_a_turn{0.8660254037844387, 0.5};
constexpr int swerve_ticks = 12;
// The cosine below which two headings are against each other.
constexpr double opposed = -0.3;
// A unit slows once it presses this deep into the one ahead, and stops at the second depth.
constexpr double slowing_depth = 0.08;
constexpr double stopping_depth = 0.24;
// A unit that has been wedged for this long backs off now and then, which breaks an arch across a gap.
constexpr int wedged_ticks = 24;
constexpr double wedged_depth = 0.2;

Vec2 turned(Vec2 way, int side) { return rotated(way, {twelfth_of_a_turn.x, twelfth_of_a_turn.y * side}); }

const Body* blocker_of(const Body& body, Vec2 step, BodyList neighbours) {
  for (const Body* other : neighbours) {
    const Vec2 offset = other->start - body.start;
    const double touching = body.radius + other->radius;
    if (other->blocks(body) && dot(step, offset) > 0 && length_squared(offset - step) < touching * touching)
      return other;
  }
  return nullptr;
}

// Keeping to one side for a while takes a unit along a whole line of blockers, not to and fro.
Vec2 round_blockers(const Ground& ground, const Body& body, Vec2 step, BodyList neighbours) {
  const Body* blocker = blocker_of(body, step, neighbours);
  if (!blocker) return step;
  int& swerve = body.unit->route.swerve;
  const bool to_the_right = swerve != 0 ? swerve > 0 : cross(step, blocker->start - body.start) <= 0;
  for (const int side : {to_the_right ? 1 : -1, to_the_right ? -1 : 1}) {
    Vec2 tried = step;
    for (int turns = 1; turns <= 5; ++turns) {
      tried = turned(tried, side);
      if (!ground.slimmed(0.9).fits(body.start + tried)) break;
      if (blocker_of(body, tried, neighbours)) continue;
      swerve = side * swerve_ticks;
      return tried;
    }
  }
  return step;
}

struct Surroundings {
  Vec2 push;
  double deepest = 0;
  // How deep it presses into a friend that it is following.
  double deepest_ahead = 0;
  // The offset to the nearest friend ahead who is coming the other way.
  std::optional<Vec2> oncoming;
  bool has_blockers = false;
};

void note_oncoming(const Ground& ground, const Body& body, const Body& other, Surroundings& seen) {
  const Vec2 offset = other.start - body.start;
  if (dot(offset, body.way) <= 0 || std::abs(cross(body.way, offset)) >= body.radius + other.radius) return;
  claim_right_of_way(ground, body, other);
  const bool is_nearest = !seen.oncoming || length_squared(offset) < length_squared(*seen.oncoming);
  if (is_nearest && !are_fellows(*body.unit, *other.unit)) seen.oncoming = offset;
}

// Which way a pair faces cannot be predicted, so this is arithmetic and has no branch for it.
void note_contact(const Body& body, const Body& other, Surroundings& seen) {
  const Vec2 offset = other.start - body.start;
  const double touching = body.radius + other.radius;
  const double apart = length(offset);
  const double depth = touching - apart;
  const double give = other.walks() ? 0.3 : 0.1;
  seen.push +=
      apart > 0 ? offset * (-depth * give / apart) : any_way_from(other.id, body.id) * (depth * give);
  seen.deepest = std::max(seen.deepest, depth);
  // Of two that converge only one is behind, so they never wait for each other.
  const double margin = std::min({dot(offset, body.way), dot(offset, body.way + other.way),
                                  0.65 * touching - std::abs(cross(body.way, offset)),
                                  dot(other.way, body.way) - opposed, length_squared(other.way)});
  seen.deepest_ahead = std::max(seen.deepest_ahead, std::copysign(depth, margin - hair));
}

Surroundings look_round(const Ground& ground, const Body& body, const Neighbours& neighbours) {
  Surroundings seen;
  for (const Body* other : neighbours.in_sight) {
    if (other->blocks(body)) {
      seen.has_blockers = true;
    } else if (dot(other->way, body.way) < opposed) {
      note_oncoming(ground, body, *other, seen);
    }
  }
  for (const Body* other : neighbours.touching) {
    if (!other->blocks(body)) note_contact(body, *other, seen);
  }
  return seen;
}

void pass_word_round(const Body& body, BodyList near) {
  for (const Body* other : near) {
    if (other->walks() && !other->blocks(body) && body.started_within(1, *other))
      pass_word_back(*body.unit, *other->unit);
  }
}

}  // namespace

Vec2 steer(const Ground& ground, const Body& body, const Neighbours& neighbours) {
  Route& route = body.unit->route;
  const double stride = body.stride;
  Vec2 step = body.gets_there ? route.points.back() - body.start : body.way * stride;

  if (route.yield.is_on()) pass_word_round(body, neighbours.in_sight);
  const Surroundings seen = look_round(ground, body, neighbours);
  route.meets_oncoming = seen.oncoming && !body.gets_there;
  if (route.meets_oncoming) {
    const bool is_well_to_the_right = cross(body.way, *seen.oncoming) > body.radius;
    step = turned(step, is_well_to_the_right ? -1 : 1);
  }
  step = step * saturate((stopping_depth - seen.deepest_ahead) * (1 / (stopping_depth - slowing_depth)));
  route.is_queueing = seen.deepest_ahead > 0;
  if (route.stalled > wedged_ticks && seen.deepest > wedged_depth && (route.stalled / 8 + body.id) % 3 == 0)
    step = body.way * (-stride / 2);
  if (seen.oncoming || seen.deepest > 0) {
    // Half of its last step stays with it, or it would tremble among its neighbours.
    step = mix(step + seen.push, route.last_step, 0.5);
    if (length_squared(step) > stride * stride) step = step * (stride / length(step));
  }
  route.swerve -= (route.swerve > 0) - (route.swerve < 0);
  return seen.has_blockers ? round_blockers(ground, body, step, neighbours.in_sight) : step;
}

}  // namespace quarters::outpost
