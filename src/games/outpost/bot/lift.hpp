#pragma once

#include <optional>
#include <vector>

#include "games/outpost/bot/thought.hpp"

namespace quarters::outpost::opponent {

// A transport on its way to put soldiers down: among the enemy's miners, or on land that they cannot walk to.
class Lift {
 public:
  // Takes the transport and its riders out of `guards`. It gives nothing if too few of them could ride.
  static std::optional<Lift> begin(Thought& thought, const Thing& transport, ThingList& guards, Vec2 goal);

  // Takes those that belong to it out of `guards`.
  void call_roll(ThingList& guards) const;
  // Returns false once it is over.
  bool go_on(Thought& thought);
  // Those of the guards that it has put down.
  ThingList landed(const ThingList& guards) const;

  void describe(Fields& fields);

 private:
  int transport_ = 0;
  std::vector<int> riders_;
  Vec2 goal_;
  int begun_ = 0;
  bool has_left_ = false;
};

// All the lifts that are under way.
class Airlift {
 public:
  // Takes those that are busy with a lift out of `guards`. Returns the parties that have just landed.
  std::vector<ThingList> go_on(Thought& thought, ThingList& guards);
  // If there is a transport among the guards, and somewhere to take them.
  void begin_one(Thought& thought, ThingList& guards, std::optional<Vec2> main_goal);
  void describe(Fields& fields);

 private:
  std::vector<Lift> lifts_;
  int next_raid_tick_ = 0;
};

}  // namespace quarters::outpost::opponent
