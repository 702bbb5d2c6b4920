#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/outpost/sim/command.hpp"
#include "games/outpost/sim/missions/text.hpp"

// A mission as its setup holds it. docs/makers/outpost-missions.md explains each key.
namespace quarters::outpost {

enum class GoalStatus { hidden, open, done, failed };
Names names_of(GoalStatus tag);

namespace script {

enum class Sort { any, unit, building, army };
Names names_of(Sort tag);

enum class Stand { any, idle, deployed, sheltered, mining, on_gas, rallied, unfinished };
Names names_of(Stand tag);

// The things that pass every test that is given. A building counts once it is finished.
struct Filter {
  std::optional<int> player;
  std::optional<KindId> kind;
  Sort sort = Sort::any;
  Stand stand = Stand::any;
  std::string tag;
  // x, y, width and height.
  std::optional<std::array<double, 4>> area;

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
  out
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
  std::optional<int> at_least;
  std::optional<int> at_most;

  void describe(Fields& fields);
};

struct Squad {
  KindId kind{};
  int count = 1;

  void describe(Fields& fields);
};

enum class Deed { say, show, complete, fail, ping, reveal, spawn, order, give, remove, grant, win, lose };
Names names_of(Deed tag);

struct Action {
  Deed deed = Deed::say;
  // Who speaks; it may be empty.
  Text speaker;
  Text text;
  std::string goal;
  Vec2 at;
  double radius = 8;
  int seconds = 10;
  int player = 0;
  std::vector<Squad> units;
  std::string tag;
  Filter which;
  std::optional<Verb> order;
  std::optional<Vec2> to;
  bool queue = false;
  Cost amount;

  void describe(Fields& fields);
};

struct Trigger {
  std::string name;
  std::vector<Condition> when;
  std::vector<Action> then;
  // The seconds after which it may fire again; 0 if it fires once.
  int every = 0;

  void describe(Fields& fields);
};

struct Goal {
  std::string name;
  Text text;
  // A hidden goal stays so until an action shows it.
  bool hidden = false;
  bool optional = false;
  // A place to mark while it is open.
  std::optional<Vec2> at;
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

  // Tags count from 1, as `Thing::tag` does; 0 is no tag or an unknown one.
  int tag_named(std::string_view name) const;
  // These two give the size of the list for an unknown name.
  std::size_t goal_named(std::string_view name) const;
  std::size_t trigger_named(std::string_view name) const;
  // With a `win` among its actions, being the last team left is not a victory.
  bool decides_victory() const;
  // One more than the last player that it speaks of.
  int players_needed() const;

  void describe(Fields& fields);
};

}  // namespace quarters::outpost
