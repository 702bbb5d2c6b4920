#include "games/outpost/bot/lift.hpp"

#include "games/outpost/bot/raids.hpp"
#include "games/outpost/sim/fighting/shelter.hpp"

namespace quarters::outpost::opponent {
namespace {

constexpr std::size_t most_lifts = 4;

// Free ground beside the building, on the side of its minerals if it has any, and away from its defences.
std::optional<Vec2> landing_beside(const Thought& thought, const Thing& building) {
  constexpr int reach = 8;
  const Situation& situation = thought.situation;
  const ThingList resources = those_within(base_radius, building.position, situation.resources);
  ThingList taken = those_within(2 * reach, building.position, situation.enemy_buildings);
  const ThingList defences = those_that(taken, [](const Thing& one) { return strength_of(one) > 0; });
  taken.insert(taken.end(), resources.begin(), resources.end());
  const Vec2 wanted = resources.empty() ? building.position : mean_place_of(resources);
  std::optional<Vec2> best;
  double least = Chart::no_way;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Vec2 place = centre_of(cell_at(building.position) + Cell{x, y});
      const double cost = distance(place, wanted) + (is_any_within(8, place, defences) ? reach : 0);
      const auto covers_it = [&](const Thing* thing) { return thing->box().contains(place); };
      if (cost >= least || !thought.chart.joins(place, building.position) ||
          std::any_of(taken.begin(), taken.end(), covers_it))
        continue;
      least = cost;
      best = place;
    }
  }
  return best;
}

}  // namespace

std::optional<Lift> Lift::begin(Thought& thought, const Thing& transport, ThingList& guards, Vec2 goal) {
  ThingList able = those_that(guards, [&](const Thing& guard) {
    return hits(guard.row(), false) && can_board(guard.row(), transport.row()) && !guard.is_anchored() &&
           !(thought.needs_wings && thought.chart.joins(guard.position, goal));
  });
  sort_by_distance(transport.position, able);
  ThingList riders;
  int room = transport.row().carries;
  for (const Thing* rider : able) {
    if (rider->row().bulk() > room || distance(rider->position, able.front()->position) > 12) continue;
    room -= rider->row().bulk();
    riders.push_back(rider);
  }
  const bool is_enough = thought.needs_wings ? !riders.empty() : 4 * room <= transport.row().carries;
  if (!is_enough && transport.hold->passengers.empty()) return std::nullopt;

  Lift lift;
  lift.transport_ = transport.id;
  lift.goal_ = goal;
  lift.begun_ = thought.situation.tick;
  lift.riders_ = transport.hold->passengers;
  if (lift.riders_.empty()) {
    for (const Thing* rider : riders) lift.riders_.push_back(rider->id);
    thought.order({&transport}, {.verb = Verb::move, .place = riders.front()->position});
    thought.order(riders, {.verb = Verb::stop});
  }
  lift.call_roll(guards);
  return lift;
}

void Lift::call_roll(ThingList& guards) const {
  std::erase_if(guards, [&](const Thing* guard) {
    return guard->id == transport_ || std::count(riders_.begin(), riders_.end(), guard->id) > 0;
  });
}

bool Lift::go_on(Thought& thought) {
  const Situation& situation = thought.situation;
  const Thing* transport = situation.own(transport_);
  const int age = situation.tick - begun_;
  if (!transport || transport->row().carries == 0 || age > ticks_in(240)) return false;
  const bool is_empty = transport->hold->passengers.empty();
  if (has_left_) return !is_empty && transport->is_ordered_to(Verb::drop);

  ThingList waiting = those_that(situation.soldiers, [&](const Thing& soldier) {
    return std::count(riders_.begin(), riders_.end(), soldier.id) > 0;
  });
  if (!waiting.empty() && age < ticks_in(45)) {
    std::erase_if(waiting, [&](const Thing* rider) {
      return rider->is_ordered_to(Verb::enter) || !transport->orders.empty();
    });
    thought.order(waiting, {.verb = Verb::enter, .target = transport_});
    return true;
  }
  if (is_empty) return false;
  riders_ = transport->hold->passengers;
  has_left_ = true;
  thought.order({transport}, {.verb = Verb::drop, .place = thought.chart.land().bounds().nearest_to(goal_)});
  return true;
}

ThingList Lift::landed(const ThingList& guards) const {
  return those_that(guards, [&](const Thing& soldier) {
    return has_left_ && std::count(riders_.begin(), riders_.end(), soldier.id) > 0;
  });
}

void Lift::describe(Fields& fields) {
  fields.required("transport", transport_, between(1, most_ids));
  fields.required("riders", riders_, between(1, most_ids).sized(0, most_passengers));
  fields.required("goal", goal_, on_a_map);
  fields.required("begun", begun_, any_tick);
  fields.sparse("has_left", has_left_);
}

std::vector<ThingList> Airlift::go_on(Thought& thought, ThingList& guards) {
  std::vector<ThingList> parties;
  std::vector<Lift> going_on;
  for (Lift& lift : lifts_) {
    if (lift.go_on(thought)) {
      lift.call_roll(guards);
      going_on.push_back(std::move(lift));
    } else if (ThingList landed = lift.landed(guards); !landed.empty()) {
      parties.push_back(std::move(landed));
    }
  }
  lifts_ = std::move(going_on);
  return parties;
}

void Airlift::begin_one(Thought& thought, ThingList& guards, std::optional<Vec2> main_goal) {
  const Situation& situation = thought.situation;
  const auto is_a_transport = [](const Thing* guard) {
    return guard->row().carries > 0 && guard->row().flies;
  };
  const auto transport = std::find_if(guards.rbegin(), guards.rend(), is_a_transport);
  if (transport == guards.rend() || lifts_.size() >= most_lifts ||
      situation.tick < ticks_in(thought.temper.seconds_of_peace))
    return;
  const bool may_raid = thought.temper.commits && situation.tick >= next_raid_tick_;
  const Thing* prey = thought.needs_wings ? nearest_to(thought.muster, situation.enemy_buildings)
                      : may_raid          ? base_to_raid(thought, thought.muster, 25, main_goal)
                                          : nullptr;
  const std::optional<Vec2> goal = prey ? landing_beside(thought, *prey) : std::nullopt;
  if (const std::optional<Lift> lift =
          goal ? Lift::begin(thought, **transport, guards, *goal) : std::nullopt) {
    lifts_.push_back(*lift);
    next_raid_tick_ = situation.tick + ticks_in(90);
  }
}

void Airlift::describe(Fields& fields) {
  fields.sparse("lifts", lifts_, sized(0, most_lifts));
  fields.sparse("next_raid_tick", next_raid_tick_, any_tick);
}

}  // namespace quarters::outpost::opponent
