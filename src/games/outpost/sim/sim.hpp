#pragma once

#include <vector>

#include "games/outpost/sim/knowledge.hpp"

namespace quarters::outpost {

class Sim {
 public:
  static constexpr GameInfo info = game_info;
  using Setup = outpost::Setup;
  using Command = outpost::Command;
  using Event = outpost::Event;

  // The setup must have been read, which checks it and fills in its map.
  explicit Sim(const Setup& setup);
  // Goes on from a state that a run of this setup was in.
  Sim(const Setup& setup, State state);

  int players() const { return static_cast<int>(state().players.size()); }
  void apply(int player, const Command& command, Report<Event>& report);
  void step(Report<Event>& report);
  Result result() const;
  const State& state() const { return world_.state(); }
  void show(Fields& fields, ViewRequest request) const;

  const World& world() const { return world_; }
  const Terrain& terrain() const { return world_.terrain(); }
  const std::vector<Thing>& things() const { return state().things; }
  const Player& player(int index) const { return state().players[index]; }
  // The index of the colour that the player's things wear; `nobody` for nobody.
  int livery(int player) const { return player == nobody ? nobody : liveries_[player]; }
  // Null for an id that is dead or unknown. The pointer lasts until the next command or tick.
  const Thing* find(int id) const { return world_.find(id); }

  // The world as the player knows it; without one, all of it.
  Knowledge known_to(std::optional<int> player) const { return {world_, player}; }

  // Each gives Refusal::none if the player may. This one looks at the cost and `needs` alone.
  Refusal why_not_make(int player, KindId kind) const;
  Refusal why_not_build(int player, KindId kind, Vec2 centre) const;
  Refusal why_not_train(int player, int building, KindId kind) const;

 private:
  Status status_of(int player) const;

  World world_;
  std::vector<PlayerSetup> seats_;
  std::vector<int> liveries_ = liveries_of(seats_);
};

}  // namespace quarters::outpost
