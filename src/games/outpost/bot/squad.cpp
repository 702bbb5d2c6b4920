#include "games/outpost/bot/squad.hpp"

#include <functional>

#include "games/outpost/bot/strength.hpp"
#include "games/outpost/bot/tactics.hpp"

namespace quarters::outpost::opponent {

Squad::Squad(const ThingList& soldiers, int now, bool is_a_raid)
    : is_a_raid_(is_a_raid), milestone_tick_(now) {
  enlist(soldiers);
}

void Squad::enlist(ThingList soldiers) {
  members_ = std::move(soldiers);
  ids_.clear();
  for (const Thing* member : members_) ids_.push_back(member->id);
  std::sort(ids_.begin(), ids_.end());
}

void Squad::call_roll(ThingList& soldiers) {
  std::sort(ids_.begin(), ids_.end());
  const auto is_member = [&](const Thing* soldier) {
    return std::binary_search(ids_.begin(), ids_.end(), soldier->id);
  };
  ThingList present = those_that(soldiers, [&](const Thing& soldier) { return is_member(&soldier); });
  std::erase_if(soldiers, is_member);
  enlist(std::move(present));
}

Vec2 Squad::centre() const { return nearest_to(mean_place_of(members_), members_)->position; }

bool Squad::is_airborne() const {
  return std::all_of(members_.begin(), members_.end(),
                     [](const Thing* member) { return member->row().flies; });
}

bool Squad::is_losing(const Thought& thought) const {
  const Situation& situation = thought.situation;
  const Vec2 middle = centre();
  ThingList foes = situation.enemy_soldiers();
  for (const Thing* building : situation.enemy_buildings) {
    if (strength_of(*building) > 0) foes.push_back(building);
  }
  const Thing* foe = nearest_to(middle, foes);
  if (!foe || !is_any_within(13, foe->position, members_)) return is_helpless(thought);
  // Friends on their way up count, since they will be there in a few seconds.
  constexpr double support = 22;
  Force ours = force_of(those_within(support, foe->position, situation.soldiers));
  ours.add(those_within(support, foe->position, situation.allied_soldiers));
  const Force theirs = thought.intel.force_near(situation, foe->position, 14);
  // To break off a fight costs more than to keep out of one.
  const bool has_begun =
      3 * those_that(members_, [](const Thing& one) { return one.foe != 0; }).size() > members_.size();
  const double nerve = thought.temper.nerve * (!thought.temper.is_cunning ? 1
                                               : is_a_raid_               ? 0.6
                                               : has_begun                ? 1.1
                                                                          : 0.8);
  return thought.odds(ours, middle, theirs, foe->position) * nerve < 1 &&
         theirs.against(situation.rules, ours) > 0;
}

bool Squad::is_helpless(const Thought& thought) const {
  const std::optional<Vec2> haunt = thought.intel.haunt(thought.situation.tick, 1);
  const Kind* detector = thought.repertoire.detector;
  const auto detects = [](const Thing* member) { return member->row().detects; };
  return thought.temper.is_cunning && haunt && detector && is_any_within(3, *haunt, members_) &&
         supply_of(members_) < 50 && std::none_of(members_.begin(), members_.end(), detects) &&
         !(can_reveal(*detector) && thought.situation.finished(*detector) > 0);
}

bool Squad::is_stalled(int now) const { return now - milestone_tick_ > ticks_in(20); }

void Squad::note_progress(int now) {
  const auto is_fighting = [](const Thing* member) { return member->activity == Activity::fighting; };
  if (distance(centre(), milestone_) < 4 && std::none_of(members_.begin(), members_.end(), is_fighting))
    return;
  milestone_ = centre();
  milestone_tick_ = now;
}

// A column is strung out by every pass, and would arrive one soldier at a time.
bool Squad::closes_ranks(Thought& thought, Vec2 goal) {
  const Situation& situation = thought.situation;
  const Vec2 front = nearest_to(goal, members_)->position;
  const double spread = 3 + std::sqrt(static_cast<double>(members_.size()));
  const auto is_gathered_at = [&](Vec2 place) {
    return 5 * those_within(spread, place, members_).size() >= 4 * members_.size();
  };
  if (thought.intel.strength_near(situation, front, 11) > 0) return false;
  if (halt_ && situation.tick - halt_tick_ < ticks_in(10) && !is_gathered_at(*halt_)) {
    thought.send(members_, Verb::attack, *halt_, 2);
    return true;
  }
  if (halt_ && situation.tick - halt_tick_ < ticks_in(30)) return false;
  halt_.reset();
  const double way_left = thought.chart.least_walk(front, goal);
  if (way_left < 14 || way_left > 32 || is_gathered_at(front)) return false;
  halt_ = front;
  halt_tick_ = situation.tick;
  thought.send(members_, Verb::attack, front, 2);
  return true;
}

void Squad::advance(Thought& thought, Vec2 goal, const Thing* target) {
  const int now = thought.situation.tick;
  if (is_stalled(now)) milestone_tick_ = now;
  goal_ = goal;
  note_progress(now);
  if (!target || !thought.temper.commits || !closes_ranks(thought, goal)) {
    ThingList marching;
    // Soldiers do not go round a corner for a building by themselves.
    ThingList at_a_loss;
    const bool is_in_sight = target && thought.situation.known.sees(*target);
    const bool is_undisturbed =
        is_in_sight && thought.intel.strength_near(thought.situation, goal, 14) <= strength_of(*target);
    for (const Thing* member : members_) {
      const bool has_halted =
          member->orders.empty() && member->foe == 0 && hits(member->row(), false) && !member->deployed;
      // Nobody fires on an obstacle without an order.
      if (is_in_sight && member->is_ordered_to(Verb::attack) && member->orders[0].target == target->id &&
          is_undisturbed)
        continue;
      const bool is_alone_with_it =
          is_in_sight && (has_halted || (target->player == nobody && hits(member->row(), false))) &&
          distance(member->position, goal) < 12 && is_undisturbed;
      (is_alone_with_it ? at_a_loss : marching).push_back(member);
    }
    lead_into_battle(thought, marching, goal, 1, true);
    if (target) thought.order(at_a_loss, {.verb = Verb::attack, .target = target->id});
  }
  work_deployers(thought, members_, Posture::advancing);
}

void Squad::run_past(Thought& thought, Vec2 goal) {
  note_progress(thought.situation.tick);
  const auto is_at_a_unit = [&](const Thing& member) {
    const Thing* foe = thought.situation.known.find(member.foe);
    return foe && foe->row().is_unit();
  };
  thought.send(those_that(members_, std::not_fn(is_at_a_unit)), Verb::move, goal, 2);
}

void Squad::turn_back(int now) {
  is_retreating_ = true;
  goal_.reset();
  milestone_tick_ = now;
}

bool Squad::retreat(Thought& thought) {
  const Vec2 middle = centre();
  // Once the squad has shaken the enemy off, it walks on as guards do, ready to fight.
  const bool is_clear = thought.intel.strength_near(thought.situation, middle, 16) == 0;
  if (is_clear || distance(middle, thought.muster) < 8 || is_stalled(thought.situation.tick)) return false;
  thought.send(members_, Verb::move, thought.muster, 4);
  work_deployers(thought, members_, Posture::fleeing);
  return true;
}

void Squad::take_in(Squad& other) {
  ThingList all = members_;
  all.insert(all.end(), other.members_.begin(), other.members_.end());
  enlist(std::move(all));
  is_a_raid_ = is_a_raid_ && other.is_a_raid_;
  other.enlist({});
}

Squad Squad::split(int now) {
  std::array<ThingList, 2> halves;
  for (std::size_t index = 0; index < members_.size(); ++index) halves[index % 2].push_back(members_[index]);
  enlist(halves[0]);
  return {halves[1], now};
}

std::optional<Squad> Squad::send_flyers_on(int now) {
  const auto goes = [](const Thing& member) { return member.row().flies && member.row().weapon; };
  const ThingList flyers = those_that(members_, goes);
  if (flyers.empty() || is_airborne()) return std::nullopt;
  enlist(those_that(members_, [&](const Thing& member) { return !goes(member); }));
  return Squad(flyers, now);
}

void Squad::describe(Fields& fields) {
  fields.required("units", ids_, between(1, most_ids).sized(0, most_things));
  fields.sparse("goal", goal_, any_place);
  fields.sparse("retreating", is_retreating_);
  fields.sparse("raid", is_a_raid_);
  fields.required("milestone", milestone_, any_place);
  fields.required("milestone_tick", milestone_tick_, any_tick);
  fields.sparse("halt", halt_, any_place);
  fields.sparse("halt_tick", halt_tick_, any_tick);
}

}  // namespace quarters::outpost::opponent
