#pragma once

#include <optional>
#include <vector>

#include "games/outpost/sim/rules/ruleset.hpp"

namespace quarters::outpost {

enum class Verb {
  move,
  patrol,
  attack,
  gather,
  repair,
  build,
  stop,
  hold,
  heal,
  enter,
  deploy,
  undeploy,
  use,
  drop,
  train,
  rally,
  cancel,
  research,
  unload,
  surrender,
  ping,
};
Names names_of(Verb tag);
constexpr bool is_for_units(Verb verb) { return verb < Verb::train; }
constexpr bool is_for_building(Verb verb) { return !is_for_units(verb) && verb < Verb::surrender; }
constexpr bool needs_target(Verb verb) {
  return verb == Verb::gather || verb == Verb::repair || verb == Verb::heal || verb == Verb::enter;
}

// Ids from 1 on, as how many are left out and how many taken, by turns.
using UnitRuns = std::vector<std::array<int, 2>>;

// Each verb uses some of the fields; docs/programs/outpost.md says which.
struct Command {
  Verb verb = Verb::stop;
  // For `use` they may be buildings.
  std::vector<int> units;
  // For `unload` it may be a transport.
  int building = 0;
  KindId kind{};
  // For `attack`, `rally` and `use` a target replaces `place`. For `unload` it names one passenger, not all.
  std::optional<int> target;
  Vec2 place;
  bool queue = false;
  // What to research; for `cancel`, the research and not the queue.
  std::optional<UpgradeId> upgrade;
  // For `cancel`: a place in the queue, from 0.
  std::optional<int> index;
  // The command is judged and carried out by what its player knows, where the fog hides the truth. Only
  // `Sim::admit` sets it, so that commands which were logged without it play as they always did.
  bool by_sight = false;
  AbilityId ability{};
  // For an ability that is switched.
  bool on = true;
  // What was read in the place of `units`. It stays folded in the log, or a few bytes of a file could take
  // any amount of memory.
  UnitRuns unit_runs;

  // The same, with its runs turned into `units`.
  Command unfolded() const;
  void describe(Fields& fields);
};

}  // namespace quarters::outpost
