#include "games/outpost/sim/movement/motion.hpp"

#include "games/outpost/sim/movement/crowd.hpp"
#include "games/outpost/sim/movement/flight.hpp"
#include "games/outpost/sim/movement/steering.hpp"

namespace quarters::outpost {
namespace {

// An overlap this small is left alone, so that a crowd comes to a full stop.
constexpr double slack = 0.04;
constexpr double least_relief = 1e-5;

// No move takes a pair nearer than this, so the bounds on overlap hold whatever the crush.
double least_distance(const Body& body, const Body& other) {
  const double touching = body.radius + other.radius;
  if (other.blocks(body)) return touching - slack / 2;
  return touching * (body.presses || (body.walks() && other.walks()) ? passing_spacing : resting_spacing);
}

// How far, and which way, a standing body is pushed by one that overlaps it.
Vec2 push_from(const Body& other, const Body& body) {
  const Vec2 apart = body.position - other.position;
  const double touching = body.radius + other.radius;
  if (length_squared(apart) >= (touching - slack) * (touching - slack)) return {};
  const double depth = touching - length(apart);
  if (body.stance == Stance::firm && depth < touching * (1 - resting_spacing)) return {};
  const Vec2 away = apart == Vec2{} ? any_way_from(other.id, body.id) : normalized(apart);
  if (!other.walks()) return away * (depth * 0.6);
  // A step to the side gets out of the way; a step ahead only stays in it.
  const Vec2 side = perpendicular(other.way);
  return normalized(away + (dot(side, away) < 0 ? -side : side)) * depth;
}

double crush_at(Vec2 place, double radius, BodyList neighbours) {
  double crush = 0;
  for (const Body* other : neighbours) {
    const double touching = radius + other->radius - slack / 2;
    const double apart_squared = length_squared(place - other->position);
    if (apart_squared >= touching * touching) continue;
    const double depth = touching - std::sqrt(apart_squared);
    crush += depth * depth;
  }
  return crush;
}

class Mover {
 public:
  Mover(const World& world, Bodies& bodies) : world_(world), bodies_(bodies) {}

  [[gnu::flatten]] void walk(Body& body) {
    // Word that one is giving way goes further than a touch.
    const BodyList neighbours =
        body.unit->route.yield.is_on() ? bodies_.neighbours_of(body) : bodies_.neighbours_of_walker(body);
    if (touching_.size() < neighbours.size()) touching_.resize(neighbours.size() + 16);
    std::size_t count = 0;
    for (const Body* other : neighbours) {
      const double touching = body.radius + other->radius;
      touching_[count] = other;
      count += length_squared(other->start - body.start) < touching * touching ? 1 : 0;
    }
    body.position =
        shifted(body, steer(ground_for(body), body, {neighbours, {touching_.data(), count}}), neighbours);
  }

  void stand(Body& body) {
    const BodyList neighbours = bodies_.neighbours_of(body);
    Vec2 push;
    bool all_stand = true;
    for (const Body* other : neighbours) {
      push += push_from(*other, body);
      const double apart_squared = length_squared(other->position - body.position);
      all_stand = all_stand && !(other->walks() && body.started_within(1, *other));
      // A unit that is squeezed must be able to pass the pressure on, or a packed crowd would set solid.
      const double squeezed = (body.radius + other->radius) * resting_spacing - hair;
      body.presses = body.presses || apart_squared < squeezed * squeezed;
    }
    if (length_squared(push) <= slack * slack / 64) return;
    push = push * std::min(1.0, body.unit->row().speed / length(push));
    if (!all_stand) {
      body.position = shifted(body, push, neighbours);
      return;
    }
    // Every move in a standing crowd must ease it, or one that is hemmed in would jostle for ever.
    const double crush = crush_at(body.position, body.radius, neighbours);
    for (const double share : {1.0, 0.4}) {
      const Vec2 to = shifted(body, push * share, neighbours);
      if (crush_at(to, body.radius, neighbours) < crush - least_relief) {
        body.position = to;
        return;
      }
    }
  }

 private:
  // A disc that a body's centre must stay out of.
  struct Limit {
    Vec2 centre;
    double distance_squared;
  };

  Ground ground_for(const Body& body) const { return world_.ground_on_foot(body.radius); }

  // Where as much of the step as walls and other bodies allow takes it, sliding along them.
  Vec2 shifted(const Body& body, Vec2 step, BodyList neighbours) {
    const double stride = length(step) + hair;
    if (limits_.size() < neighbours.size()) limits_.resize(neighbours.size() + 16);
    std::size_t count = 0;
    for (const Body* other : neighbours) {
      const double now = length_squared(other->position - body.position);
      const double least = least_distance(body, *other);
      limits_[count] = {other->position, std::min(now, least * least)};
      count += now < (least + stride) * (least + stride) ? 1 : 0;
    }
    const Ground ground = ground_for(body);
    for (const double share : {1.0, 0.8, 0.4, 0.15}) {
      const auto to = slid_clear(ground, body.position + step * share, {limits_.data(), count});
      if (to && length_squared(*to - body.position) <= stride * stride) return *to;
    }
    return body.position;
  }

  static std::optional<Vec2> slid_clear(const Ground& ground, Vec2 place, std::span<const Limit> limits) {
    // Between two obstacles, moving just clear of each in turn would never end.
    for (const double margin : {hair, 0.01, 0.03, 0.0}) {
      if (!ground.is_in_the_clear(place)) {
        if (!ground.is_open(place)) break;
        place = ground.pushed_clear(place);
      }
      const auto broken = std::find_if(limits.begin(), limits.end(), [&](const Limit& limit) {
        return length_squared(place - limit.centre) < limit.distance_squared;
      });
      if (broken == limits.end()) return place;
      place = broken->centre +
              normalized(place - broken->centre) * (std::sqrt(broken->distance_squared) + margin);
    }
    return std::nullopt;
  }

  const World& world_;
  Bodies& bodies_;
  std::vector<const Body*> touching_;
  std::vector<Limit> limits_;
};

void prefetch_for_walking(const Thing& unit) {
  __builtin_prefetch(&unit.id);
  __builtin_prefetch(&unit.position.y);
  __builtin_prefetch(&unit.route.stalled);
  __builtin_prefetch(&unit.route.yield);
}

// Frees a unit that is squeezed where no push can ease it.
void send_to_find_room(World& world, Thing& unit) {
  constexpr double work = 2000;
  if (unit.orders.empty() && !unit.post && unit.foe == 0 && !unit.is_anchored() &&
      world.may_spend(unit.player, work))
    unit.post = room_near(world, unit, unit.position, 1);
}

}  // namespace

void move_bodies(World& world, Bodies& bodies) {
  Mover mover(world, bodies);
  const std::vector<Body*>& in_turn = bodies.in_turn();
  for (std::size_t turn = 0; turn < in_turn.size(); ++turn) {
    Body& body = *in_turn[turn];
    // Bodies lie in the order of their places and their units do not, so the processor needs telling.
    constexpr std::size_t lead = 6;
    if (turn + lead < in_turn.size() && in_turn[turn + lead]->steps)
      prefetch_for_walking(*in_turn[turn + lead]->unit);
    if (!body.steps) continue;
    mover.walk(body);
    body.unit->route.last_step = body.position - body.start;
    world.move(*body.unit, body.position);
  }
  for (Body* const next : in_turn) {
    Body& body = *next;
    if (body.walks()) continue;
    mover.stand(body);
    if (body.position != body.start) {
      world.move(*body.unit, body.position);
    } else if (body.presses) {
      send_to_find_room(world, *body.unit);
    }
  }
  drift_apart(world, bodies.hovering());
}

}  // namespace quarters::outpost
