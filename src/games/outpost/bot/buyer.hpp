#pragma once

#include "games/outpost/bot/sites.hpp"

namespace quarters::outpost::opponent {

// Gives the commands that cost money in one thought, and keeps count of what they leave. What it cannot pay
// for yet it saves for, so whatever is asked for first is served first.
class Buyer {
 public:
  // Each site goes into `tried`, so that one where the worker fails is not chosen again at once.
  Buyer(Thought& thought, Shunned& tried, Random& random);

  std::int64_t minerals() const { return minerals_; }
  std::int64_t gas() const { return gas_; }
  // These three count what is queued too.
  int supply() const { return supply_; }
  int army_supply() const { return army_supply_; }
  int count_of(const Kind& kind) const { return situation_.planned(kind) + ordered_[kind.index]; }

  bool can_pay(Cost cost) const { return minerals_ >= cost.minerals && (cost.gas == 0 || gas_ >= cost.gas); }
  bool has_gas_coming() const;
  void save_for(Cost cost);

  // Null is taken as nothing to build. A building with no room on a field gets a new source first.
  void build(const Kind* kind, Siting siting = Siting::usual);
  // Builds it, trains it, or builds what it needs.
  void work_towards(const Kind* kind, Siting siting = Siting::usual);
  // A building that could begin the unit now, or null.
  const Thing* trainer_for(const Kind& unit) const;
  bool leaves_idle(const Thing& building) const {
    return std::count(trainers_.begin(), trainers_.end(), &building) > 0;
  }
  bool train(const Kind& unit);
  void research(const Upgrade& upgrade);

 private:
  void set_aside(Cost cost);
  int free_places_in(const Thing& building) const;
  int commands_to(const Thing& building, Verb verb) const;
  const Thing* builder_for(const Kind& kind, Vec2 site) const;
  void widen_the_field();

  Thought& thought_;
  Shunned& tried_;
  Random& random_;
  const Situation& situation_;
  std::int64_t minerals_;
  std::int64_t gas_;
  int supply_;
  int army_supply_;
  std::vector<int> ordered_;
  // The buildings that have room to begin a unit.
  ThingList trainers_;
  // The buildings that were asked for in this thought.
  KindList asked_for_;
  bool has_chosen_a_site_ = false;
};

}  // namespace quarters::outpost::opponent
