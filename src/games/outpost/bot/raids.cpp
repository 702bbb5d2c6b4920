#include "games/outpost/bot/raids.hpp"

namespace quarters::outpost::opponent {

const Thing* base_to_raid(const Thought& thought, Vec2 from, double strength, std::optional<Vec2> main_goal) {
  const Thing* prey = nullptr;
  double least = Chart::no_way;
  for (const Thing* base : thought.situation.enemy_buildings) {
    if (!base->row().takes_deliveries) continue;
    const double defence = thought.intel.strength_near(thought.situation, base->position, 12);
    const bool is_taken = main_goal && distance(*main_goal, base->position) < 15;
    const double cost = defence + distance(base->position, from) / 2 + (is_taken ? 100 : 0);
    if (defence >= strength || cost >= least) continue;
    least = cost;
    prey = base;
  }
  return prey;
}

Vec2 miners_of(const Situation& situation, const Thing& base) {
  const ThingList miners = those_that(those_within(base_radius, base.position, situation.enemy_units),
                                      [](const Thing& unit) { return is_a_worker(unit.row()); });
  if (!miners.empty()) return nearest_to(mean_place_of(miners), miners)->position;
  const ThingList resources = those_within(base_radius, base.position, situation.resources);
  return resources.empty() ? base.position : mix(base.position, mean_place_of(resources), 0.6);
}

ThingList pick_raiders(ThingList soldiers, double least_speed, double price) {
  std::erase_if(soldiers, [&](const Thing* soldier) {
    const Kind& kind = soldier->row();
    return !hits(kind, false) || soldier->is_anchored() || (kind.speed < least_speed && !kind.cloaked);
  });
  std::stable_sort(soldiers.begin(), soldiers.end(),
                   [](const Thing* a, const Thing* b) { return a->row().speed > b->row().speed; });
  ThingList party;
  double spent = 0;
  for (const Thing* soldier : soldiers) {
    if (spent >= price) break;
    spent += soldier->row().cost().total();
    party.push_back(soldier);
  }
  return 2 * spent >= price ? party : ThingList{};
}

ThingList second_front(const Thought& thought, const ThingList& wave) {
  constexpr int least_supply = 45;
  const ThingList bases = those_that(thought.situation.enemy_buildings,
                                     [](const Thing& one) { return one.row().takes_deliveries; });
  if (!thought.temper.is_cunning || bases.size() < 2 || supply_of(wave) < least_supply ||
      strength_of(wave) < 2 * thought.intel.strongest_army())
    return {};
  double price = 0;
  for (const Thing* unit : wave) price += unit->row().cost().total();
  return pick_raiders(wave, 0, price / 6);
}

}  // namespace quarters::outpost::opponent
