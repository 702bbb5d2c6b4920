#pragma once

#include <optional>
#include <vector>

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// The world as one player's team knows it. Without fog, or without a player, that is all of it. It is cheap
// to make, and it and its pointers last until the next command or tick.
class Knowledge {
 public:
  Knowledge(const World& world, std::optional<int> player)
      : world_(world),
        player_(player.value_or(nobody)),
        sight_(player && !world.state().sights.empty()
                   ? &world.state().sights[world.state().players[*player].team]
                   : nullptr) {}

  bool has_fog() const { return sight_ != nullptr; }
  bool is_visible(Cell tile) const { return !sight_ || sight_->visible.has(tile); }
  bool is_explored(Cell tile) const { return !sight_ || sight_->explored.has(tile); }
  // It changes whenever the answers of those two do.
  int revision() const { return sight_ ? sight_->revision : 0; }

  // Whether it is in sight now. A team always sees its own things, and never an enemy that is inside one.
  bool sees(const Thing& thing) const {
    if (!sight_ || thing.is_friend_of(player_)) return true;
    if (!thing.row().is_unit()) return sight_->visible.has_any_of(thing.box());
    return thing.inside == 0 && sight_->visible.has(cell_at(thing.position));
  }
  // Whether it happened to the team, or where the team can see.
  bool notices(const Event& event) const;

  // What is in sight, and what is remembered, in the order of their ids. One that it does not `see` is a
  // building or resource as it was last seen, which may be gone by now.
  std::vector<const Thing*> things() const;
  // Null for what is not among them.
  const Thing* find(int id) const;

 private:
  const World& world_;
  int player_;
  const Sight* sight_;
};

}  // namespace quarters::outpost
