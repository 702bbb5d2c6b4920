#include "games/outpost/bot/scout.hpp"

#include "games/outpost/bot/search.hpp"
#include "games/outpost/bot/sites.hpp"

namespace quarters::outpost::opponent {

std::optional<Vec2> Scout::next_goal(const Thought& thought, Vec2 from) const {
  const Situation& situation = thought.situation;
  const Chart& chart = thought.chart;
  const auto is_worth_a_look = [&](Vec2 place) {
    return !situation.known.is_explored(cell_at(place)) && chart.reaches(place) &&
           !shunned_.has(place, 10, situation.tick) && !is_any_within(18, place, situation.enemy_buildings);
  };
  // Early on, a look round the enemy's base shows whether a rush is coming.
  for (const Thing* building : situation.enemy_buildings) {
    if (!building->row().takes_deliveries || situation.tick > ticks_in(180) ||
        distance(from, building->position) > 25)
      continue;
    const auto place = cheapest_lookout(chart, 4, [&](Vec2 spot) {
      const bool is_hidden =
          distance(spot, building->position) < 12 && !situation.known.is_explored(cell_at(spot));
      return is_hidden && !shunned_.has(spot, 10, situation.tick) ? distance(from, spot) : Chart::no_way;
    });
    if (place) return place;
  }
  // A base is well placed only once all of its field is known.
  int fields = 0;
  for (const Field& field : situation.free_fields()) {
    for (const Thing* patch : field.patches) {
      for (const Vec2 offset : {Vec2{4, 0}, Vec2{0, 4}, Vec2{-4, 0}, Vec2{0, -4}}) {
        const Vec2 place = patch->position + offset;
        if (chart.least_walk(from, place) < 25 && is_worth_a_look(place)) return place;
      }
    }
    fields += is_worth_settling(thought, field) ? 1 : 0;
  }
  // The first field is most often beside the road to the enemy.
  const std::vector<Vec2> road = chart.road_to(chart.in_reach_towards(chart.middle() * 2 - chart.home()));
  const auto unexplored_within = [&](double walk) {
    return cheapest_lookout(chart, 8, [&](Vec2 place) {
      if (chart.walk_to(place) > walk || !is_worth_a_look(place)) return Chart::no_way;
      double off_the_road = 25;
      for (std::size_t step = 20; step < road.size(); step += 4)
        off_the_road = std::min(off_the_road, distance(place, road[step]));
      return chart.walk_to(place) / 2 + chart.least_walk(from, place) + 2 * off_the_road;
    });
  };
  constexpr double next_door = 55;
  std::optional<Vec2> goal;
  if (fields == 0) goal = unexplored_within(next_door);
  const bool knows_a_start = std::any_of(situation.enemy_buildings.begin(), situation.enemy_buildings.end(),
                                         [](const Thing* one) { return one->row().takes_deliveries; });
  if (!goal && !knows_a_start && situation.players > 1) goal = guess_enemy_start(thought, from, shunned_);
  if (!goal && fields < std::min(2, thought.temper.bases)) goal = unexplored_within(Chart::no_way);
  if (!goal && thought.temper.is_cunning && fields == 0) goal = unexplored_within(Chart::no_way);
  return goal || !thought.temper.is_cunning ? goal : place_to_watch(thought, from);
}

// The enemy's bases show its army, and the fields across the map from its own show whether it has spread.
std::optional<Vec2> Scout::place_to_watch(const Thought& thought, Vec2 from) const {
  const Situation& situation = thought.situation;
  std::vector<Vec2> places;
  for (const Thing* building : situation.enemy_buildings) {
    if (building->row().takes_deliveries) places.push_back(building->position);
  }
  if (places.empty()) return std::nullopt;
  for (const Thing* base : situation.bases) places.push_back(thought.chart.middle() * 2 - base->position);
  for (const Field& field : situation.free_fields()) {
    if (situation.tick > ticks_in(360))
      places.insert(places.end(), {field.centre, thought.chart.middle() * 2 - field.centre});
  }
  std::erase_if(places, [&](Vec2 place) {
    return !thought.chart.reaches(place) || situation.known.is_visible(cell_at(place)) ||
           shunned_.has(place, 10, situation.tick);
  });
  const auto nearest = std::min_element(
      places.begin(), places.end(), [&](Vec2 a, Vec2 b) { return distance(a, from) < distance(b, from); });
  return nearest == places.end() ? std::nullopt : std::optional(*nearest);
}

void Scout::rest(int now, int seconds) {
  worker_ = 0;
  rests_until_ = now + ticks_in(seconds);
}

void Scout::think(Thought& thought) {
  const Situation& situation = thought.situation;
  const Thing* scout = situation.own(worker_);
  if (worker_ != 0 && (!scout || !is_a_worker(scout->row()))) {
    shunned_.add(goal_, situation.tick, is_watching_ ? 20 : 240);
    return rest(situation.tick, thought.temper.is_cunning ? 25 : 45);
  }
  // Early on, a count of the enemy's army is worth a worker.
  const bool presses_on = thought.temper.is_cunning && situation.tick < ticks_in(330) &&
                          is_any_within(12, goal_, situation.enemy_buildings);
  if (!scout) {
    constexpr std::size_t can_spare_one = 7;
    const bool has_nothing_to_mine = situation.free_fields().empty() && !situation.has_minerals_at_a_base();
    const bool is_time = situation.tick >= ticks_in(thought.temper.scouts_at_second) &&
                         situation.workers.size() >= can_spare_one;
    if (situation.tick < rests_until_ || thought.free_workers.empty() || !thought.intruders.empty() ||
        !(is_time || has_nothing_to_mine)) {
      return;
    }
    scout = nearest_to(thought.muster, thought.free_workers);
  } else if (thought.is_dangerous(scout->position) && !presses_on) {
    shunned_.add(goal_, situation.tick, is_watching_ ? 40 : 120);
    thought.employ(*scout, {.verb = Verb::move, .place = thought.muster});
    return rest(situation.tick, 30);
  } else if (is_watching_) {
    if (!scout->orders.empty() && !situation.known.is_visible(cell_at(goal_))) return;
    shunned_.add(goal_, situation.tick, 50);
  } else if (!situation.known.is_explored(cell_at(goal_))) {
    if (!scout->orders.empty()) return;
    shunned_.add(goal_, situation.tick, 240);
  }
  const std::optional<Vec2> goal = next_goal(thought, scout->position);
  if (!goal) {
    if (worker_ != 0) thought.employ(*scout, {.verb = Verb::stop});
    return rest(situation.tick, 20);
  }
  worker_ = scout->id;
  goal_ = *goal;
  is_watching_ = situation.known.is_explored(cell_at(goal_));
  thought.employ(*scout, {.verb = Verb::move, .place = goal_});
}

void Scout::describe(Fields& fields) {
  fields.sparse("worker", worker_, between(0, most_ids));
  fields.sparse("goal", goal_, any_place);
  fields.sparse("watching", is_watching_);
  fields.sparse("rests_until", rests_until_, any_tick);
  fields.required("shunned", shunned_);
}

}  // namespace quarters::outpost::opponent
