#include "games/outpost/bot/search.hpp"

#include "core/trig.hpp"

namespace quarters::outpost::opponent {

std::optional<Vec2> guess_enemy_start(const Thought& thought, Vec2 from, const Shunned& shunned, bool flies) {
  const Chart& chart = thought.chart;
  const Situation& situation = thought.situation;
  for (const int starts : {situation.players, 2, 4, 3, 6, 8}) {
    std::optional<Vec2> best;
    for (int turn = 1; turn < starts; ++turn) {
      const Vec2 place =
          chart.middle() + rotated(chart.home() - chart.middle(), direction(360.0 * turn / starts));
      if (!(flies ? chart.land().open(cell_at(place)) : chart.reaches(place)) ||
          situation.known.is_explored(cell_at(place)) || shunned.has(place, 6, situation.tick))
        continue;
      if (!best || distance(from, place) < distance(from, *best)) best = place;
    }
    if (best) return best;
  }
  return std::nullopt;
}

void Hunt::update(const Thought& thought, bool is_on) {
  if (!is_on) {
    covered_ = {};
    has_swept_ = false;
    return;
  }
  const Situation& situation = thought.situation;
  if (!covered_.fit_to({thought.chart.land().width(), thought.chart.land().height()})) covered_.clear();
  for (const ThingList* eyes :
       {&situation.soldiers, &situation.buildings, &situation.allied_soldiers, &situation.allied_buildings}) {
    for (const Thing* eye : *eyes) {
      if (eye->done) covered_.add_disc(eye->position, std::max(eye->row().sight - 1, 1.0));
    }
  }
  for (const Zone* zone : situation.zones) {
    if (zone->ability->reveals && zone->player == situation.player)
      covered_.add_disc(zone->centre, zone->ability->radius);
  }
}

std::optional<Vec2> Hunt::unseen_island(const Chart& chart) const {
  const auto cost_of = [&](Vec2 place) {
    return chart.reaches(place) || has_covered(place) ? Chart::no_way : distance(place, chart.home());
  };
  return cheapest_lookout(chart, 3, cost_of, true);
}

std::optional<Vec2> Hunt::unseen_behind_obstacles(const Thought& thought) const {
  if (thought.chart.walls().empty()) return std::nullopt;
  return cheapest_lookout(thought.bare_chart, 3, [&](Vec2 place) {
    const bool is_shut_off = !thought.chart.reaches(place) && thought.chart.land().open(cell_at(place));
    return is_shut_off && !has_covered(place) ? thought.bare_chart.walk_to(place) : Chart::no_way;
  });
}

void Hunt::describe(Fields& fields) {
  covered_.describe(fields, "covered");
  fields.sparse("has_swept", has_swept_);
}

std::optional<Vec2> Hunt::next_place(const Thought& thought, Vec2 from, const std::vector<Vec2>& taken,
                                     const Shunned& shunned, bool flies) {
  const Situation& situation = thought.situation;
  // Flyers leave to the others what those can walk to.
  const auto way_to = [&](Vec2 place) {
    return flies ? distance(from, place) + (thought.chart.reaches(place) ? 40 : 0)
                 : thought.chart.least_walk(from, place);
  };
  const auto cost_of = [&](Vec2 place) {
    if (has_covered(place) || shunned.has(place, 6, situation.tick)) return Chart::no_way;
    constexpr double crowded = 25;
    double cost = way_to(place) + (situation.known.is_explored(cell_at(place)) ? 20 : 0);
    for (const Vec2 other : taken) cost += 3 * std::max(0.0, crowded - distance(place, other));
    return cost;
  };
  // Bases stand by minerals, so those come first.
  std::optional<Vec2> best = guess_enemy_start(thought, from, shunned, flies);
  if (best && cost_of(*best) > way_to(*best)) best.reset();
  if (best) return best;
  for (const Field& field : situation.free_fields()) {
    if ((flies || thought.chart.reaches(field.centre)) &&
        cost_of(field.centre) < (best ? cost_of(*best) : 80))
      best = field.centre;
  }
  // No building is so small that it fits between the tiles of the last lattice.
  for (const int spacing : {12, 6, 2}) {
    has_swept_ = has_swept_ || (!best && spacing < 12);
    if (!best) best = cheapest_lookout(thought.chart, spacing, cost_of, flies);
  }
  // Walkers do not undo the work of flyers that have yet to finish.
  if (!best && (flies || !thought.needs_wings || !unseen_island(thought.chart))) covered_.clear();
  return best;
}

}  // namespace quarters::outpost::opponent
