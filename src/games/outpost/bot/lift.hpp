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
  // Those that it has put down near its goal.
  ThingList landed(const Situation& situation) const;

  void describe(Fields& fields);

 private:
  int transport_ = 0;
  std::vector<int> riders_;
  Vec2 goal_;
  int begun_ = 0;
  bool has_left_ = false;
};

// Free ground beside the building, on the side of its minerals if it has any, and away from its defences.
std::optional<Vec2> landing_beside(const Thought& thought, const Thing& building);

}  // namespace quarters::outpost::opponent
