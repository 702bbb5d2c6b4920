#pragma once

#include "games/outpost/sim/sim.hpp"

namespace quarters::outpost::staging {

// How everything stood before the last tick, since a thing is gone by the time its death is told.
class RollCall {
 public:
  struct Stance {
    int id;
    int facing;
    const Kind* kind;
    float shield;
  };

  // The visit gets each thing whose shield is weaker than at the last call.
  template <class Visit>
  void take(const Sim& sim, Visit visit) {
    std::swap(stances_, older_);
    stances_.clear();
    auto old = older_.begin();
    for (const Thing& thing : sim.things()) {
      const auto shield = static_cast<float>(thing.shield);
      stances_.push_back({thing.id, thing.facing, &thing.row(), shield});
      while (old != older_.end() && old->id < thing.id) ++old;
      if (old != older_.end() && old->id == thing.id && old->shield > shield) visit(thing);
    }
  }
  void forget() { stances_.clear(); }

  // Null for what was not there.
  const Stance* find(int id) const {
    const auto stance = std::partition_point(stances_.begin(), stances_.end(),
                                             [id](const Stance& other) { return other.id < id; });
    return stance != stances_.end() && stance->id == id ? &*stance : nullptr;
  }

 private:
  // Both are in the order of the things' ids.
  std::vector<Stance> stances_;
  std::vector<Stance> older_;
};

}  // namespace quarters::outpost::staging
