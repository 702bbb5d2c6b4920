#include "games/outpost/bot/thought.hpp"

#include "games/outpost/bot/reflexes.hpp"
#include "games/outpost/bot/strength.hpp"

namespace quarters::outpost::opponent {
namespace {

// The top of a ramp is worth a few steps either way.
std::size_t step_on_high_ground(const Chart& chart, const std::vector<Vec2>& road, std::size_t wanted) {
  constexpr std::size_t leeway = 6;
  constexpr std::size_t from_the_edge = 3;
  for (std::size_t step = std::max(wanted, leeway + from_the_edge) - leeway;
       step <= wanted + 2 * leeway && step + 1 < road.size() / 2; ++step) {
    if (chart.height_at(road[step]) > chart.height_at(road[step + 1])) return step - from_the_edge;
  }
  return wanted;
}

std::size_t nearest_step(const std::vector<Vec2>& road, Vec2 place) {
  std::size_t nearest = 0;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t step = 0; step < road.size(); ++step) {
    const double squared = length_squared(road[step] - place);
    nearest = squared < least ? step : nearest;
    least = std::min(least, squared);
  }
  return nearest;
}

// Those that stand by an enemy's base are a neighbour's town.
ThingList find_forward_buildings(const Situation& situation) {
  const ThingList towns =
      those_that(situation.enemy_buildings, [](const Thing& one) { return one.row().takes_deliveries; });
  return those_that(situation.enemy_buildings, [&](const Thing& building) {
    const double near = is_any_within(15, building.position, towns) ? range_of(building) + 2
                        : range_of(building) > 0                    ? 17
                                                                    : 14;
    return near > 2 && is_any_within(near, building.position, situation.buildings);
  });
}

Vec2 find_muster(const Situation& situation, const Chart& chart) {
  Vec2 enemy = chart.in_reach_towards(chart.middle() * 2 - chart.home());
  double least = Chart::no_way;
  for (const Thing* building : situation.enemy_buildings) {
    if (chart.walk_to(building->position) >= least ||
        is_any_within(20, building->position, situation.buildings))
      continue;
    enemy = building->position;
    least = chart.walk_to(enemy);
  }
  const std::vector<Vec2>& road = chart.road_to(enemy);
  if (road.empty()) return chart.home();

  // The army gathers close to home until the bot knows which way the enemy lies.
  const std::size_t from_home = least < Chart::no_way ? 10 : 7;
  constexpr double beside_the_road = 30;
  const std::size_t furthest = road.size() * 2 / 5;
  std::size_t steps = from_home;
  for (const Thing* base : situation.bases) {
    const std::size_t nearest = nearest_step(road, base->position);
    if (distance(road[nearest], base->position) < beside_the_road) steps = std::max(steps, nearest + 2);
  }
  return road[step_on_high_ground(chart, road, std::min(steps, furthest))];
}

}  // namespace

Thought::Thought(const Situation& seen, const Chart& land, const Chart& bare_land, const Intel& enemies,
                 const Temper& level, const Plan& aims)
    : situation(seen),
      chart(land),
      bare_chart(bare_land),
      intel(enemies),
      temper(level),
      plan(aims),
      repertoire(seen),
      muster(find_muster(seen, land)),
      intruders(intruders_at(seen, seen.buildings)),
      forward_buildings(find_forward_buildings(seen)),
      emplacements(enemies.emplacements(seen)) {
  free_workers = those_that(situation.workers, [&](const Thing& worker) {
    const Thing* source = source_of(situation, worker);
    return worker.orders.empty() || (source && source->row().is_resource());
  });
}

void Thought::order(const ThingList& units, Command command) {
  if (units.empty()) return;
  for (const Thing* unit : units) {
    command.units.push_back(unit->id);
    if (is_a_worker(unit->row())) std::erase(free_workers, unit);
  }
  commands.push_back(std::move(command));
}

void Thought::employ(const Thing& worker, Command command) { order({&worker}, std::move(command)); }

void Thought::send(const ThingList& units, Verb verb, Vec2 place, double near_enough) {
  constexpr double same_place = 3;
  const auto needs_telling = [&](const Thing& unit) {
    if (unit.deployed || unit.is_ordered_to(Verb::use) || (verb == Verb::attack && unit.foe != 0))
      return false;
    if (verb == Verb::attack && temper.has_footwork && is_stepping(unit) &&
        is_any_within(9, unit.position, situation.enemy_units))
      return false;
    if (!unit.orders.empty())
      return unit.orders.back().verb != verb || distance(unit.orders.back().place, place) > same_place;
    const bool has_come = unit.settled_at && distance(*unit.settled_at, place) <= same_place;
    return !has_come && distance(unit.position, place) > near_enough;
  };
  order(those_that(units, needs_telling), {.verb = verb, .place = place});
}

bool Thought::is_dangerous(Vec2 place) const {
  constexpr double radius = 12;
  const ThingList raiders = those_that(those_within(radius, place, intruders),
                                       [](const Thing& one) { return is_a_worker(one.row()); });
  const double theirs =
      intel.strength_near(situation, place, radius) + (raiders.size() > 2 ? strength_of(raiders) : 0);
  return theirs > 0 && theirs > strength_of(those_within(radius, place, situation.soldiers));
}

bool Thought::expects_an_all_in() const {
  if (!temper.is_cunning || situation.players == 1 || situation.tick >= ticks_in(480)) return false;
  // A base in the same town is there for its queue.
  const ThingList bases =
      those_that(situation.enemy_buildings, [](const Thing& one) { return one.row().takes_deliveries; });
  return bases.empty() || those_within(22, bases[0]->position, bases).size() == bases.size();
}

bool Thought::is_under_fire(Vec2 place, double margin) const {
  return std::any_of(emplacements.begin(), emplacements.end(), [&](const Intel::Emplacement& gun) {
    return distance(gun.place, place) < gun.reach + margin;
  });
}

double Thought::odds(const Force& ours, Vec2 from, const Force& theirs, Vec2 at) const {
  const Ruleset& rules = situation.rules;
  const double uphill = std::sqrt(rules.uphill_damage);
  const int climb = chart.height_at(at) - chart.height_at(from);
  return ours.against(rules, theirs) * (climb > 0 ? uphill : 1) /
         (theirs.against(rules, ours) * (climb < 0 ? uphill : 1) + 1e-6);
}

ThingList intruders_at(const Situation& situation, const ThingList& buildings) {
  const ThingList towns =
      those_that(situation.enemy_buildings, [](const Thing& one) { return one.row().takes_deliveries; });
  return those_that(situation.enemy_units, [&](const Thing& enemy) {
    const Kind& kind = enemy.row();
    // A neighbour's miners are no threat.
    if (is_a_worker(kind) && enemy.activity != Activity::fighting &&
        is_any_within(base_radius, enemy.position, towns)) {
      return false;
    }
    return is_any_within(is_a_worker(kind) && enemy.activity != Activity::building ? 8
                         : kind.deploys                                            ? 16
                                                                                   : 12,
                         enemy.position, buildings);
  });
}

const Thing* source_of(const Situation& situation, const Thing& worker) {
  if (worker.orders.empty() || worker.orders.back().verb != Verb::gather) return nullptr;
  return situation.known.find(worker.orders.back().target);
}

}  // namespace quarters::outpost::opponent
