#include "games/outpost/sim/missions/mission.hpp"

#include "core/error_rows.hpp"
#include "core/text.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {
namespace {

constexpr Limits any_player = between(0, most_players - 1);
constexpr Limits any_name = sized(1, 40);
constexpr Limits any_seconds = between(0, 1e6);
constexpr Limits few_conditions = sized(0, 16);

template <class Item>
std::size_t place_among(const std::vector<Item>& items, std::string_view name) {
  const auto is_it = [&](const Item& item) { return item.name == name; };
  return static_cast<std::size_t>(std::find_if(items.begin(), items.end(), is_it) - items.begin());
}

bool is_about_a_goal(script::Deed deed) {
  return deed == script::Deed::show || deed == script::Deed::complete || deed == script::Deed::fail;
}

// Each visit is told the list and the index of the goal or trigger that it is in.
template <class OnCondition, class OnAction>
void each_part_of(const Mission& mission, OnCondition on_condition, OnAction on_action) {
  for (std::size_t index = 0; index < mission.goals.size(); ++index) {
    const script::Goal& goal = mission.goals[index];
    for (const script::Condition& condition : goal.done_when) on_condition(condition, "goals", index);
    for (const script::Condition& condition : goal.failed_when) on_condition(condition, "goals", index);
  }
  for (std::size_t index = 0; index < mission.triggers.size(); ++index) {
    const script::Trigger& trigger = mission.triggers[index];
    for (const script::Condition& condition : trigger.when) on_condition(condition, "triggers", index);
    for (const script::Action& action : trigger.then) on_action(action, "triggers", index);
  }
}

template <class Item>
void check_names_differ(Fields& fields, std::string_view key, const std::vector<Item>& items) {
  for (std::size_t index = 0; index < items.size(); ++index) {
    const std::string& name = items[index].name;
    if (!name.empty() && place_among(items, name) != index)
      fail_at_item(fields, key, index, errors::mission_twice(in_quotes(name)));
  }
}

void check_references(Fields& fields, const Mission& mission) {
  const auto check = [&](std::string_view key, std::size_t index, const std::string& goal,
                         const std::string& trigger, const std::string& tag) {
    const auto fail = [&](std::string_view list, const std::string& name) {
      fail_at_item(fields, key, index, errors::mission_unknown_name(in_quotes(name), list));
    };
    if (!goal.empty() && mission.goal_named(goal) == mission.goals.size()) fail("goals", goal);
    if (!trigger.empty() && mission.trigger_named(trigger) == mission.triggers.size())
      fail("triggers", trigger);
    if (!tag.empty() && mission.tag_named(tag) == 0) fail("tags", tag);
  };
  each_part_of(
      mission,
      [&](const script::Condition& condition, std::string_view key, std::size_t index) {
        check(key, index, condition.goal, condition.trigger, condition.which.tag);
      },
      [&](const script::Action& action, std::string_view key, std::size_t index) {
        check(key, index, action.goal, {}, action.tag.empty() ? action.which.tag : action.tag);
      });
}

void describe_scripted_order(Fields& fields, script::Action& action) {
  fields.sparse("order", action.order);
  fields.sparse("to", action.to, any_place);
  fields.sparse("queue", action.queue);
  if (!action.order) {
    if (action.deed == script::Deed::order) fields.fail(errors::json_missing("order"));
    return;
  }
  const Verb verb = *action.order;
  if (!is_for_units(verb) || verb == Verb::build || verb == Verb::repair || verb == Verb::heal ||
      verb == Verb::use) {
    fields.fail_at("order", errors::mission_orders(
                                "move, patrol, attack, gather, stop, hold, enter, drop, deploy, undeploy"));
  }
  if (!action.to && (verb == Verb::move || verb == Verb::patrol || verb == Verb::drop))
    fields.fail(errors::json_missing("to"));
}

}  // namespace

Names names_of(GoalStatus /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"hidden", "open", "done", "failed"};
  return names;
}

namespace script {

Names names_of(Sort /*tag*/) {
  static constexpr std::array<std::string_view, 4> names{"any", "unit", "building", "army"};
  return names;
}

Names names_of(Stand /*tag*/) {
  static constexpr std::array<std::string_view, 8> names{"any",    "idle",   "deployed", "sheltered",
                                                         "mining", "on_gas", "rallied",  "unfinished"};
  return names;
}

Names names_of(Measure /*tag*/) {
  static constexpr std::array<std::string_view, 12> names{"things",   "seconds", "fired",  "goal",
                                                          "minerals", "gas",     "mined",  "gas_mined",
                                                          "level",    "kills",   "losses", "out"};
  return names;
}

Names names_of(Deed /*tag*/) {
  static constexpr std::array<std::string_view, 13> names{"say",    "show",  "complete", "fail", "ping",
                                                          "reveal", "spawn", "order",    "give", "remove",
                                                          "grant",  "win",   "lose"};
  return names;
}

void Filter::describe(Fields& fields) {
  fields.sparse("player", player, any_player);
  fields.sparse("kind", kind);
  fields.sparse("sort", sort);
  fields.sparse("state", stand);
  fields.sparse("tag", tag, any_name);
  fields.sparse("in", area, any_place);
}

void Condition::describe(Fields& fields) {
  fields.required("if", measure);
  switch (measure) {
    case Measure::things: which.describe(fields); break;
    case Measure::seconds: fields.sparse("since", trigger, any_name); break;
    case Measure::fired: fields.required("trigger", trigger, any_name); break;
    case Measure::goal:
      fields.required("goal", goal, any_name);
      fields.optional("is", status);
      break;
    case Measure::level: fields.required("upgrade", upgrade); [[fallthrough]];
    default: fields.sparse("player", player, any_player);
  }
  fields.sparse("at_least", at_least, any_count);
  fields.sparse("at_most", at_most, any_count);
}

void Squad::describe(Fields& fields) {
  fields.required("kind", kind);
  if (!kind_of(kind).is_unit()) fields.fail_at("kind", errors::mission_units_only());
  fields.optional("count", count, between(1, 200));
}

void Action::describe(Fields& fields) {
  fields.required("do", deed);
  if (deed == Deed::say) {
    fields.sparse("speaker", speaker);
    fields.required("text", text);
  }
  if (is_about_a_goal(deed)) fields.required("goal", goal, any_name);
  if (deed == Deed::ping || deed == Deed::reveal || deed == Deed::spawn) fields.required("at", at, any_place);
  if (deed == Deed::reveal) {
    fields.optional("radius", radius, between(1, 2 * most_tiles_a_side));
    fields.optional("seconds", seconds, any_seconds);
  }
  if (deed == Deed::order || deed == Deed::give || deed == Deed::remove) fields.required("which", which);
  if (deed == Deed::reveal || deed == Deed::spawn || deed == Deed::give || deed == Deed::grant)
    fields.sparse("player", player, any_player);
  if (deed == Deed::spawn) {
    fields.required("units", units, sized(1, 8));
    fields.sparse("tag", tag, any_name);
  }
  if (deed == Deed::spawn || deed == Deed::order) describe_scripted_order(fields, *this);
  if (deed == Deed::grant) amount.describe(fields);
}

void Trigger::describe(Fields& fields) {
  fields.sparse("name", name, any_name);
  fields.sparse("every", every, any_seconds);
  fields.sparse("when", when, few_conditions);
  fields.required("then", then, sized(0, 32));
}

void Goal::describe(Fields& fields) {
  fields.required("name", name, any_name);
  fields.required("text", text);
  fields.sparse("hidden", hidden);
  fields.sparse("optional", optional);
  fields.sparse("at", at, any_place);
  fields.sparse("done_when", done_when, few_conditions);
  fields.sparse("failed_when", failed_when, few_conditions);
}

}  // namespace script

int Mission::tag_named(std::string_view name) const {
  const auto found = std::find(tags.begin(), tags.end(), name);
  return name.empty() || found == tags.end() ? 0 : static_cast<int>(found - tags.begin()) + 1;
}

std::size_t Mission::goal_named(std::string_view name) const { return place_among(goals, name); }

std::size_t Mission::trigger_named(std::string_view name) const { return place_among(triggers, name); }

bool Mission::decides_victory() const {
  return std::any_of(triggers.begin(), triggers.end(), [](const script::Trigger& trigger) {
    return std::any_of(trigger.then.begin(), trigger.then.end(),
                       [](const script::Action& action) { return action.deed == script::Deed::win; });
  });
}

int Mission::players_needed() const {
  int last = 0;
  const auto note = [&](const auto& part, std::string_view /*key*/, std::size_t /*index*/) {
    last = std::max({last, part.player, part.which.player.value_or(0)});
  };
  each_part_of(*this, note, note);
  return last + 1;
}

void Mission::describe(Fields& fields) {
  fields.sparse("title", title);
  fields.sparse("briefing", briefing);
  fields.sparse("tags", tags, sized(0, 100));
  fields.sparse("goals", goals, sized(0, 50));
  fields.sparse("triggers", triggers, sized(0, 200));
  if (!fields.reading()) return;
  // A misspelt key must be reported before what follows from it.
  fields.end_object();
  check_names_differ(fields, "goals", goals);
  check_names_differ(fields, "triggers", triggers);
  check_references(fields, *this);
}

}  // namespace quarters::outpost
