#pragma once

#include <optional>
#include <vector>

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// Soldiers that are away from home together.
class Squad {
 public:
  Squad() = default;
  Squad(const ThingList& soldiers, int now, bool is_a_raid = false);

  // Takes its own out of the list, and forgets those that are not in it.
  void call_roll(ThingList& soldiers);
  // These two hold from the roll call to the end of the thought.
  const ThingList& members() const { return members_; }
  // The place of the member nearest to the middle of them all.
  Vec2 centre() const;

  const std::optional<Vec2>& goal() const { return goal_; }
  bool is_retreating() const { return is_retreating_; }
  // A raid goes its own way, for the miners.
  bool is_a_raid() const { return is_a_raid_; }
  void end_raid() { is_a_raid_ = false; }
  bool is_airborne() const;
  // Whether the enemy where it meets them is too strong for it and the friends near.
  bool is_losing(const Thought& thought) const;
  // Whether the squad has neither moved nor fought for a long while.
  bool is_stalled(int now) const;

  // `target` is the building or obstacle at the goal, if there is one.
  void advance(Thought& thought, Vec2 goal, const Thing* target);
  void run_past(Thought& thought, Vec2 goal);
  void turn_back(int now);
  // Returns false once it is home.
  bool retreat(Thought& thought);

  void take_in(Squad& other);
  // Half of it leaves, as a new squad.
  Squad split(int now);
  // Its armed flyers leave as a new squad, if it has walkers too.
  std::optional<Squad> send_flyers_on(int now);

  void describe(Fields& fields);

 private:
  void enlist(ThingList soldiers);
  // Whether something cloaked is at it, and it has no way to see that.
  bool is_helpless(const Thought& thought) const;
  void note_progress(int now);
  bool closes_ranks(Thought& thought, Vec2 goal);

  std::vector<int> ids_;
  ThingList members_;
  std::optional<Vec2> goal_;
  bool is_retreating_ = false;
  bool is_a_raid_ = false;
  // Where and when it last got somewhere.
  Vec2 milestone_;
  int milestone_tick_ = 0;
  // Where and when it last stopped to gather before a base.
  std::optional<Vec2> halt_;
  int halt_tick_ = 0;
};

}  // namespace quarters::outpost::opponent
