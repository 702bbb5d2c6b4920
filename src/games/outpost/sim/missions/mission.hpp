#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/outpost/sim/command.hpp"
#include "games/outpost/sim/missions/text.hpp"
#include "games/outpost/sim/missions/values.hpp"

// A mission as its setup holds it. docs/makers/outpost-missions.md explains each key.
namespace quarters::outpost {

enum class GoalStatus { hidden, open, done, failed };
Names names_of(GoalStatus tag);

namespace script {

enum class Sort { any, unit, building, army };
Names names_of(Sort tag);

enum class Stand {
  any,
  idle,
  deployed,
  sheltered,
  mining,
  on_gas,
  rallied,
  unfinished,
  hurt,
  cloaked,
  on_field,
  off_field
};
Names names_of(Stand tag);

// The things that pass every test that is given. A building counts once it is finished.
struct Filter {
  std::optional<int> player;
  std::optional<KindId> kind;
  Sort sort = Sort::any;
  Stand stand = Stand::any;
  std::string tag;
  std::optional<Box> area;
  std::optional<AbilityId> under;

  void describe(Fields& fields);
};

enum class Measure {
  things,
  seconds,
  fired,
  goal,
  minerals,
  gas,
  mined,
  gas_mined,
  level,
  kills,
  losses,
  out,
  health,
  shields,
  variable,
  difficulty,
  any,
  all
};
Names names_of(Measure tag);

// A condition holds while its measure is within its bounds.
struct Condition {
  Measure measure = Measure::things;
  Filter which;
  int player = 0;
  // For `seconds`, the trigger whose last firing starts the clock.
  std::string trigger;
  std::string goal;
  GoalStatus status = GoalStatus::done;
  UpgradeId upgrade{};
  std::optional<Count> at_least;
  std::optional<Count> at_most;
  std::string variable;
  // For `any` and `all`.
  std::vector<Condition> of;

  void describe(Fields& fields);
};

inline constexpr int most_conditions = 32;
// With those inside others.
int count_of(const std::vector<Condition>& conditions);

struct Squad {
  KindId kind{};
  Bounded<0, 200> count = 1;

  void describe(Fields& fields);
};

enum class Deed {
  say,
  show,
  complete,
  fail,
  ping,
  reveal,
  spawn,
  order,
  give,
  remove,
  grant,
  win,
  lose,
  look,
  build,
  hurt,
  set,
  add
};
Names names_of(Deed tag);

struct Action {
  Deed deed = Deed::say;
  // Who speaks; it may be empty.
  Text speaker;
  Text text;
  std::string goal;
  Place at;
  double radius = 8;
  Seconds seconds = 10;
  int player = 0;
  std::vector<Squad> units;
  std::string tag;
  Filter which;
  std::optional<Verb> order;
  std::optional<Place> to;
  bool queue = false;
  Count minerals;
  Count gas;
  // The one player who gets a message, a ping or a look.
  std::optional<int> listener;
  // What to build.
  KindId kind{};
  Bounded<0, 8> count = 1;
  std::string variable;
  Change value;
  std::optional<Change> up_to;
  // In place of `value`: one condition, whose measure is taken.
  std::vector<Condition> of;

  // Without a player, it is for one who sees everything.
  bool is_for(std::optional<int> seat) const { return !listener || !seat || listener == seat; }
  void describe(Fields& fields);
};

struct Trigger {
  std::string name;
  std::vector<Condition> when;
  std::vector<Action> then;
  // The seconds after which it may fire again; 0 if it fires once.
  Seconds every;
  // The percentage of its firings in which it acts.
  std::optional<Bounded<0, 100>> chance;

  void describe(Fields& fields);
};

struct Goal {
  std::string name;
  Text text;
  // A hidden goal stays so until an action shows it.
  bool hidden = false;
  bool optional = false;
  // A place to mark while it is open.
  std::optional<Place> at;
  // An open goal is done, or failed, as soon as all the conditions of that list hold.
  std::vector<Condition> done_when;
  std::vector<Condition> failed_when;

  void describe(Fields& fields);
};

}  // namespace script

// A mission is played by player 0 and its team.
struct Mission {
  script::Text title;
  script::Text briefing;
  // The names that things may be given, so that a misspelt one is an error.
  std::vector<std::string> tags;
  std::vector<script::Goal> goals;
  std::vector<script::Trigger> triggers;
  std::vector<script::Area> areas;
  std::vector<script::Variable> variables;
  Difficulty difficulty = Difficulty::normal;

  // Tags count from 1, as `Thing::tag` does; 0 is no tag or an unknown one.
  int tag_named(std::string_view name) const;
  // These three give the size of the list for an unknown name.
  std::size_t goal_named(std::string_view name) const;
  std::size_t trigger_named(std::string_view name) const;
  std::size_t variable_named(std::string_view name) const;
  // With a `win` among its actions, being the last team left is not a victory.
  bool decides_victory() const;
  // One more than the last player that it speaks of.
  int players_needed() const;
  // Whether anything in it depends on the difficulty.
  bool has_difficulties() const;

  void describe(Fields& fields);
};

}  // namespace quarters::outpost
