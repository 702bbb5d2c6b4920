#pragma once

#include <optional>
#include <vector>

#include "games/outpost/sim/world.hpp"

namespace quarters::outpost {

// The world as one player's team knows it. Without a player that is all of it, and without fog all but
// what is cloaked. It is cheap
// to make, and it and its pointers last until the next command or tick.
class Knowledge {
 public:
  Knowledge(const World& world, std::optional<int> player)
      : world_(world),
        player_(player.value_or(nobody)),
        sight_(player && !world.state().sights.empty()
                   ? &world.state().sights[world.state().players[*player].team]
                   : nullptr) {}

  // What a command or an order goes by: its player's knowledge if it is `by_sight`, and else the truth.
  static Knowledge behind(const World& world, int player, bool by_sight) {
    return {world, by_sight ? std::optional(player) : std::nullopt};
  }

  bool has_fog() const { return sight_ != nullptr; }
  bool is_visible(Cell tile) const { return !sight_ || sight_->visible.has(tile); }
  bool is_explored(Cell tile) const { return !sight_ || sight_->explored.has(tile); }
  // This number changes whenever the answers of `is_visible` and `is_explored` do.
  int revision() const { return sight_ ? sight_->revision : 0; }

  // Whether it is in sight now. A team always sees its own things, and never an enemy that is inside one
  // or cloaked from it.
  bool sees(const Thing& thing) const {
    if (thing.is_hidden_from(player_)) return false;
    if (!sight_ || thing.is_friend_of(player_)) return true;
    if (!thing.row().is_unit()) return sight_->visible.has_any_of(thing.box());
    return thing.inside == 0 && shows(thing.row(), thing.position);
  }
  bool sees(const Zone& zone) const {
    return is_visible(cell_at(zone.centre)) || world_.state().players[zone.player].is_friend_of(player_);
  }
  // These two take an area that lies on whole tiles.
  bool sees_any_of(const Rect& area) const { return !sight_ || sight_->visible.has_any_of(area); }
  bool sees_all_of(const Rect& area) const;
  // Whether the team is told a mission's goals and messages, which are meant for player 0's team.
  bool knows_mission() const { return !sight_ || world_.state().players[0].is_friend_of(player_); }
  // Whether the event happened to the team, or where the team can see.
  bool notices(const Event& event) const;

  // What is in sight, and what is remembered, in the order of their ids. One that it does not `see` is a
  // building or resource as it was last seen, which may be gone by now.
  std::vector<const Thing*> things() const;
  // Null for a thing that is neither in sight nor remembered.
  const Thing* find(int id) const;
  // Whether the thing, which came from this object, is a memory and not in sight.
  bool only_remembers(const Thing& thing) const { return &thing != world_.find(thing.id); }
  // Open where there is ground with nothing on it that the team sees or remembers.
  const nav::Grid& known_ground() const { return sight_ ? world_.tiles_known_to(player_) : world_.grid(); }

 private:
  // Whether a unit of the kind would be in sight there.
  bool shows(const Kind& kind, Vec2 place) const {
    return is_visible(cell_at(place)) || (kind.flies && sight_->sky.has(cell_at(place)));
  }

  const World& world_;
  int player_;
  const Sight* sight_;
};

}  // namespace quarters::outpost
