#pragma once

#include <vector>

#include "games/outpost/sim/fog/knowledge.hpp"
#include "games/outpost/sim/missions/goals.hpp"

namespace quarters::outpost {

class Sim {
 public:
  static constexpr GameInfo info = game_info;
  using Setup = outpost::Setup;
  using State = outpost::State;
  using Command = outpost::Command;
  using Event = outpost::Event;

  // The setup must have been read, which checks it and fills in its map.
  explicit Sim(const Setup& setup);
  // Goes on from a state that a run of this setup was in. Any other throws an InputError.
  Sim(const Setup& setup, State state);
  // This name changes with the tables, and with any change of the code that makes a run go otherwise.
  static std::string rules();

  int players() const { return static_cast<int>(state().players.size()); }
  bool is_prop(int seat) const { return world_.seat(seat).control == Control::none; }
  // Marks a live command `by_sight` if the fog bears on it, whatever it said itself. The rules do the
  // refusing.
  std::optional<Command> admit(int seat, Command command, Report<Event>& report) const;
  void apply(int player, const Command& command, Report<Event>& report);
  void step(Report<Event>& report);
  Result result(int seat = 0) const;
  std::size_t checkpoint_bytes() const;
  const State& state() const { return world_.state(); }
  void show(Fields& fields, ViewRequest request) const;

  const Ruleset& ruleset() const { return world_.rules(); }
  const std::string& faction_of(int player) const;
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

  // Each gives Refusal::none if the player may, as far as it knows. The first looks only at cost and `needs`.
  Refusal why_not_make(int player, KindId kind) const;
  Refusal why_not_build(int player, KindId kind, Vec2 centre) const;
  Refusal why_not_train(int player, int building, KindId kind) const;
  Refusal why_not_research(int player, int building, UpgradeId upgrade) const;
  Refusal why_not_use(const Thing& user, AbilityId ability) const;
  // The tiles that `build` would take: a refinery goes on the geyser that the player knows to be there.
  Rect site_of(int player, KindId kind, Vec2 centre) const;
  Status status_of(int player) const;

  // Empty if the setup has none.
  const Mission& mission() const { return world_.mission(); }
  std::vector<ShownGoal> goals() const { return shown_goals(world_); }
  // The action with the `speaker` and `text` of one of `State::messages`.
  const script::Action& said(const Message& message) const {
    return mission().triggers[message.trigger].then[message.action];
  }

 private:
  World world_;
  std::vector<int> liveries_;
};

}  // namespace quarters::outpost
