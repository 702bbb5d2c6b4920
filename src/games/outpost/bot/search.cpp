#include "games/outpost/bot/search.hpp"

#include "core/trig.hpp"

namespace quarters::outpost::opponent {

std::optional<Vec2> guess_enemy_start(const Thought& thought, Vec2 from, const Shunned& shunned) {
  const Chart& chart = thought.chart;
  const Situation& situation = thought.situation;
  for (const int starts : {situation.players, 2, 4, 3, 6, 8}) {
    std::optional<Vec2> best;
    for (int turn = 1; turn < starts; ++turn) {
      const Vec2 place =
          chart.middle() + rotated(chart.home() - chart.middle(), direction(360.0 * turn / starts));
      if (!chart.reaches(place) || situation.known.is_explored(cell_at(place)) ||
          shunned.has(place, 6, situation.tick))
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
    return;
  }
  const Situation& situation = thought.situation;
  if (!covered_.fit_to({thought.chart.land().width(), thought.chart.land().height()})) covered_.clear();
  for (const ThingList* eyes :
       {&situation.soldiers, &situation.buildings, &situation.allied_soldiers, &situation.allied_buildings}) {
    for (const Thing* eye : *eyes) {
      if (eye->done) covered_.add_disc(eye->position, eye->row().sight - 1);
    }
  }
}

std::optional<Vec2> Hunt::next_place(const Thought& thought, Vec2 from, const std::vector<Vec2>& taken,
                                     const Shunned& shunned) {
  const Situation& situation = thought.situation;
  const auto cost_of = [&](Vec2 place) {
    if (has_covered(place) || shunned.has(place, 6, situation.tick)) return Chart::no_way;
    constexpr double crowded = 25;
    double cost =
        thought.chart.least_walk(from, place) + (situation.known.is_explored(cell_at(place)) ? 20 : 0);
    for (const Vec2 other : taken) cost += 3 * std::max(0.0, crowded - distance(place, other));
    return cost;
  };
  // Bases stand by minerals, so those come first.
  std::optional<Vec2> best = guess_enemy_start(thought, from, shunned);
  if (best && cost_of(*best) > thought.chart.least_walk(from, *best)) best.reset();
  if (best) return best;
  for (const Field& field : situation.free_fields) {
    if (thought.chart.reaches(field.centre) && cost_of(field.centre) < (best ? cost_of(*best) : 80))
      best = field.centre;
  }
  // No building is so small that it fits between the tiles of the last lattice.
  for (const int spacing : {12, 6, 2}) {
    if (!best) best = cheapest_lookout(thought.chart, spacing, cost_of);
  }
  if (!best) covered_.clear();
  return best;
}

}  // namespace quarters::outpost::opponent
