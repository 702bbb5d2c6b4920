#pragma once

#include <vector>

#include "games/outpost/bot/defence.hpp"
#include "games/outpost/bot/lift.hpp"
#include "games/outpost/bot/search.hpp"
#include "games/outpost/bot/squad.hpp"

namespace quarters::outpost::opponent {

// Soldiers guard the base until there are enough for a wave, which goes out as a squad.
class Army {
 public:
  void think(Thought& thought);
  // Where a look from afar would help the hunt most.
  std::optional<Vec2> place_to_reveal(const Thought& thought) const;
  bool needs_wings(const Thought& thought) const;
  void describe(Fields& fields);

 private:
  static constexpr std::size_t most_squads = 12;
  static constexpr int most_waves_counted = 1000;

  static bool is_armed(const ThingList& units);
  static bool is_at_full_supply(const Situation& situation);
  void recall_for(const Thought& thought, const Threat& threat, const ThingList& guards);
  // The size is counted in supply.
  double size_of_next_wave(const Thought& thought) const;
  void send_wave(const Thought& thought, ThingList& guards, bool is_all_in);
  void run_lifts(Thought& thought, ThingList& guards, bool may_begin);
  void send_raid(const Thought& thought, ThingList& guards);
  void answer_ping(const Thought& thought, ThingList& guards);
  // Where the first wave that is still attacking is bound for.
  std::optional<Vec2> main_goal() const;
  // Each returns false if that is not what the squad should do.
  bool lead_to_ping(Thought& thought, Squad& squad) const;
  bool lead_raid(Thought& thought, Squad& squad) const;
  void regroup(const Thought& thought);
  // Returns false when the squad has nothing more to do, and its members are guards again.
  bool lead(Thought& thought, Squad& squad, bool is_all_in);
  // Without a squad it answers for walkers that can hit anything.
  const Thing* prey_for(const Thought& thought, Vec2 from, const Squad* squad = nullptr) const;
  std::optional<Vec2> place_to_search(const Thought& thought, const Squad& squad);

  std::vector<Squad> squads_;
  Airlift airlift_;
  int waves_sent_ = 0;
  int next_wave_tick_ = 0;
  int next_raid_tick_ = 0;
  bool has_found_a_base_ = false;
  // Goals that a squad could not get to.
  Shunned out_of_reach_;
  Hunt hunt_;
};

}  // namespace quarters::outpost::opponent
