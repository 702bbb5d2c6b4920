#include "games/outpost/bot/defence.hpp"

#include "games/outpost/bot/strength.hpp"
#include "games/outpost/bot/tactics.hpp"

namespace quarters::outpost::opponent {
namespace {

std::vector<Threat> groups_of(const Thought& thought, ThingList enemies) {
  constexpr std::size_t most_met = 3;
  std::vector<Threat> threats;
  while (!enemies.empty()) {
    const Thing* leader = nearest_to(thought.chart.home(), enemies);
    const Vec2 place = leader->position;
    Threat threat{.place = place, .is_on_the_ground = false, .is_dug_in = true, .leader = leader};
    threat.force = thought.intel.force_near(thought.situation, place, group_radius);
    for (const Thing* enemy : those_within(group_radius, place, enemies)) {
      const Kind& kind = enemy->row();
      (kind.flies ? threat.is_in_the_air : threat.is_on_the_ground) = true;
      threat.range = std::max(threat.range, range_of(*enemy));
      if (is_a_worker(kind)) threat.force.add(kind, strength_of(*enemy));
      if (kind.is_unit() && !enemy->deployed && (!is_a_worker(kind) || enemy->foe != 0))
        threat.is_dug_in = false;
    }
    threat.strength = threat.force.all;
    threats.push_back(threat);
    std::erase_if(enemies,
                  [&](const Thing* enemy) { return distance(enemy->position, place) <= group_radius; });
  }
  std::stable_sort(threats.begin(), threats.end(),
                   [](const Threat& a, const Threat& b) { return a.strength > b.strength; });
  threats.resize(std::min(threats.size(), most_met));
  return threats;
}

// Enemies across water or behind a cliff are left alone until they shoot.
ThingList within_reach(const Thought& thought, const ThingList& enemies, const ThingList& buildings) {
  return those_that(enemies, [&](const Thing& enemy) {
    return enemy.activity == Activity::fighting ||
           thought.chart.least_walk(enemy.position, nearest_to(enemy.position, buildings)->position) < 30;
  });
}

// Takes the nearest that can hit the threat out of the guards, with the helpers among them and the detectors.
ThingList draw_party(ThingList& guards, const Threat& threat) {
  const auto can_hit = [&](const Thing* guard) { return threat.can_be_hit_by(*guard); };
  if (std::none_of(guards.begin(), guards.end(), can_hit)) return {};
  sort_by_distance(threat.place, guards);
  ThingList party;
  ThingList rest;
  double sent = 0;
  for (const Thing* guard : guards) {
    const Kind& kind = guard->row();
    const bool is_of_use = kind.weapon ? can_hit(guard) : kind.carries == 0;
    const bool goes = kind.detects || (is_of_use && sent < 3 * threat.strength + 8);
    (goes ? party : rest).push_back(guard);
    sent += goes ? strength_of(*guard) : 0;
  }
  guards = std::move(rest);
  return party;
}

bool is_a_defence(const Thing& building) {
  return building.is_working() && (building.row().weapon || !building.hold->passengers.empty());
}

// Whether it would have to come into range of a defence to hit it.
bool must_come_close(const Threat& threat) { return !threat.is_dug_in && threat.range <= 7; }

// Only those count that would be in the fight in time. Guards that are fed in one by one are lost.
bool should_fight(const Thought& thought, const ThingList& guards, const Threat& threat) {
  const Situation& situation = thought.situation;
  const Thing* first = nearest_to(threat.place, guards);
  if (!first) return false;
  const Vec2 from = first->position;
  const ThingList near =
      those_within(std::max(distance(from, threat.place) + 8, threat.range + 13), threat.place, guards);
  const ThingList defences =
      those_that(those_within(threat.is_dug_in ? 0 : 9, threat.place, situation.buildings), is_a_defence);
  Force ours = force_of(near);
  ours.add(defences);
  ours.add(those_within(group_radius, threat.place, situation.allied_soldiers));
  ours.add(those_within(threat.is_dug_in ? 0 : 8, threat.place, situation.workers));
  if (!threat.is_dug_in && distance(threat.place, thought.chart.home()) < 9) return true;
  // There is no running from a faster enemy, and at a base the workers help.
  const bool is_cornered = threat.leader && threat.leader->row().speed > 1.1 * first->row().speed &&
                           is_any_within(base_radius, threat.place, situation.bases);
  const bool has_begun =
      !defences.empty() ||
      3 * those_that(near, [](const Thing& guard) { return guard.foe != 0; }).size() > near.size();
  // At home, time is on its side.
  const double in_the_open = thought.temper.is_cunning ? 1.4 : 1;
  const double wanted = threat.is_dug_in ? (has_begun ? 0.8 : 1.25)
                        : is_cornered || (!defences.empty() && must_come_close(threat)) ? 0.25
                        : has_begun                                                     ? 0.65
                                                                                        : in_the_open;
  return thought.odds(ours, from, threat.force, threat.place) * thought.temper.nerve / 1.2 >= wanted;
}

// Beside a defence that it must pass, or else on the way home from it and out of its range.
Vec2 stand_off_from(const Thought& thought, const Threat& threat) {
  const Chart& chart = thought.chart;
  const ThingList defences =
      those_that(those_within(25, threat.place, thought.situation.buildings), is_a_defence);
  if (threat.leader && must_come_close(threat) && !defences.empty()) {
    const Vec2 defence = nearest_to(threat.place, defences)->position;
    return chart.in_reach_towards(defence + normalized(defence - threat.place) * 2);
  }
  const double clear = std::max(threat.range, 5.0) + 5;
  const std::vector<Vec2>& road = chart.road_to(threat.place);
  const auto step = std::find_if(road.rbegin(), road.rend(), [&](Vec2 place) {
    return distance(place, threat.place) >= clear && !thought.is_under_fire(place, 2);
  });
  if (step != road.rend()) return *step;
  return chart.in_reach_towards(chart.home() + normalized(chart.home() - threat.place) * 4);
}

void meet(Thought& thought, ThingList party, const Threat& threat) {
  work_deployers(thought, party, Posture::advancing);
  // Nobody sets about an unarmed building while there is a place to walk to.
  const Thing* leader = threat.leader;
  if (leader && threat.strength == 0 && leader->row().is_building() &&
      thought.situation.known.sees(*leader)) {
    const auto is_idle = [](const Thing& unit) {
      return unit.orders.empty() && unit.foe == 0 && hits(unit.row(), false) && !unit.deployed;
    };
    thought.order(those_that(party, is_idle), {.verb = Verb::attack, .target = leader->id});
    std::erase_if(party, [&](const Thing* unit) {
      return is_idle(*unit) || (unit->order() && unit->order()->target == leader->id);
    });
  }
  lead_into_battle(thought, party, threat.place, 2, false);
}

}  // namespace

std::vector<Threat> find_threats(const Thought& thought) {
  const Situation& situation = thought.situation;
  ThingList enemies = thought.intruders;
  enemies.insert(enemies.end(), thought.forward_buildings.begin(), thought.forward_buildings.end());
  std::vector<Threat> threats = groups_of(thought, within_reach(thought, enemies, situation.buildings));
  if (!threats.empty()) return threats;
  constexpr double a_few_unseen = 10;
  const Kind* detector = thought.repertoire.detector;
  if (const std::optional<Vec2> haunt = thought.intel.haunt(situation.tick, 15);
      haunt && detector && situation.finished(*detector) > 0 &&
      is_any_within(group_radius, *haunt, situation.buildings))
    return {Threat{*haunt, a_few_unseen}};
  // A siege shows itself only while it fires.
  for (const Intel::Emplacement& gun : thought.emplacements) {
    if (is_any_within(gun.reach + 2, gun.place, situation.buildings) && thought.chart.reaches(gun.place)) {
      const Force force = thought.intel.force_near(situation, gun.place, group_radius);
      return {
          {.place = gun.place, .strength = force.all, .force = force, .range = gun.reach, .is_dug_in = true}};
    }
  }
  if (!thought.temper.commits) return {};
  constexpr double worth_the_march = 15;
  threats = groups_of(thought, intruders_at(situation, situation.allied_buildings));
  if (threats.empty() || threats[0].strength < worth_the_march || !thought.chart.reaches(threats[0].place))
    return {};
  threats[0].is_to_an_ally = true;
  return {threats[0]};
}

void post_guards(Thought& thought, ThingList guards, const std::vector<Threat>& threats) {
  const Threat* too_strong = nullptr;
  for (const Threat& threat : threats) {
    if (should_fight(thought, guards, threat)) {
      meet(thought, draw_party(guards, threat), threat);
    } else if (!too_strong && !threat.is_to_an_ally) {
      too_strong = &threat;
    }
  }
  const double near_enough = 3 + std::sqrt(static_cast<double>(guards.size())) / 2;
  Vec2 post = thought.muster;
  if (too_strong) {
    post = stand_off_from(thought, *too_strong);
    const auto is_exposed = [&](const Thing* guard) {
      const bool is_near = distance(guard->position, too_strong->place) < too_strong->range + 3;
      return (is_near || thought.is_under_fire(guard->position, 0)) &&
             distance(guard->position, post) > near_enough;
    };
    thought.send(those_that(guards, [&](const Thing& guard) { return is_exposed(&guard); }), Verb::move, post,
                 near_enough);
    work_deployers(thought, guards, Posture::waiting);
    std::erase_if(guards, is_exposed);
  } else {
    // Flyers do not come by the road.
    if (const ThingList& bases = thought.situation.bases; !bases.empty() && bases.size() <= 2 &&
                                                          thought.expects_an_all_in() &&
                                                          thought.intel.is_up_against_flyers())
      post = thought.chart.in_reach_towards(mean_place_of(bases));
    // What is cloaked is best met beside something that sees it.
    if (const std::optional<Vec2> haunt = thought.intel.haunt(thought.situation.tick, 10);
        haunt && threats.empty()) {
      const auto sees_cloaks = [](const Thing& building) {
        return building.row().detects && building.is_working();
      };
      if (const Thing* eye = nearest_to(*haunt, those_that(thought.situation.buildings, sees_cloaks)))
        post = eye->position;
    }
    if (thought.is_under_fire(post, 3)) post = stand_off_from(thought, {.place = post});
    work_deployers(thought, guards, Posture::waiting);
  }
  thought.send(guards, Verb::attack, post, near_enough);
}

}  // namespace quarters::outpost::opponent
