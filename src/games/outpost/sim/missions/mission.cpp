#include "games/outpost/sim/missions/mission.hpp"

#include "core/error_rows.hpp"
#include "games/outpost/sim/missions/references.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {
namespace {

constexpr Limits any_player = between(0, most_players - 1);
constexpr Limits few_conditions = sized(0, script::most_conditions);

bool is_about_a_goal(script::Deed deed) {
  return deed == script::Deed::show || deed == script::Deed::complete || deed == script::Deed::fail;
}

void describe_assignment(Fields& fields, script::Action& action) {
  fields.required("variable", action.variable, script::any_name);
  if (fields.has("of")) action.of.resize(1);
  if (!action.of.empty()) return fields.required("of", action.of.front());
  fields.required("value", action.value);
  fields.sparse("up_to", action.up_to);
}

void describe_scripted_order(Fields& fields, script::Action& action) {
  fields.sparse("order", action.order);
  fields.sparse("to", action.to);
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
  static constexpr std::array<std::string_view, 12> names{"any",    "idle",    "deployed", "sheltered",
                                                          "mining", "on_gas",  "rallied",  "unfinished",
                                                          "hurt",   "cloaked", "on_field", "off_field"};
  return names;
}

Names names_of(Measure /*tag*/) {
  static constexpr std::array<std::string_view, 18> names{
      "things", "seconds", "fired", "goal",   "minerals", "gas",      "mined",      "gas_mined", "level",
      "kills",  "losses",  "out",   "health", "shields",  "variable", "difficulty", "any",       "all"};
  return names;
}

Names names_of(Deed /*tag*/) {
  static constexpr std::array<std::string_view, 18> names{
      "say",    "show",  "complete", "fail", "ping", "reveal", "spawn", "order", "give",
      "remove", "grant", "win",      "lose", "look", "build",  "hurt",  "set",   "add"};
  return names;
}

void Filter::describe(Fields& fields) {
  fields.sparse("player", player, any_player);
  fields.sparse("kind", kind);
  fields.sparse("sort", sort);
  fields.sparse("state", stand);
  fields.sparse("tag", tag, any_name);
  fields.sparse("in", area);
  fields.sparse("under", under);
}

void Condition::describe(Fields& fields) {
  fields.required("if", measure);
  switch (measure) {
    case Measure::things:
    case Measure::health:
    case Measure::shields: which.describe(fields); break;
    case Measure::variable: fields.required("variable", variable, any_name); break;
    case Measure::difficulty: break;
    case Measure::any:
    case Measure::all: fields.required("of", of, few_conditions); break;
    case Measure::seconds: fields.sparse("since", trigger, any_name); break;
    case Measure::fired: fields.required("trigger", trigger, any_name); break;
    case Measure::goal:
      fields.required("goal", goal, any_name);
      fields.optional("is", status);
      break;
    case Measure::level: fields.required("upgrade", upgrade); [[fallthrough]];
    default: fields.sparse("player", player, any_player);
  }
  fields.sparse("at_least", at_least);
  fields.sparse("at_most", at_most);
}

int count_of(const std::vector<Condition>& conditions) {
  int count = 0;
  for (const Condition& condition : conditions) count += 1 + count_of(condition.of);
  return count;
}

void Squad::describe(Fields& fields) {
  fields.required("kind", kind);
  if (!kind_of(kind).is_unit()) fields.fail_at("kind", errors::mission_units_only());
  fields.optional("count", count);
}

void Action::describe(Fields& fields) {
  fields.required("do", deed);
  if (deed == Deed::say) {
    fields.sparse("speaker", speaker);
    fields.required("text", text);
  }
  if (is_about_a_goal(deed)) fields.required("goal", goal, any_name);
  if (deed == Deed::ping || deed == Deed::reveal || deed == Deed::spawn || deed == Deed::look ||
      deed == Deed::build)
    fields.required("at", at);
  if (deed == Deed::say || deed == Deed::ping || deed == Deed::look)
    fields.sparse("for", listener, any_player);
  if (deed == Deed::reveal) {
    fields.optional("radius", radius, between(1, 2 * most_tiles_a_side));
    fields.optional("seconds", seconds);
  }
  if (deed == Deed::order || deed == Deed::give || deed == Deed::remove || deed == Deed::hurt)
    fields.required("which", which);
  if (deed == Deed::reveal || deed == Deed::spawn || deed == Deed::give || deed == Deed::grant ||
      deed == Deed::build)
    fields.sparse("player", player, any_player);
  if (deed == Deed::spawn) fields.required("units", units, sized(1, 8));
  if (deed == Deed::build) {
    fields.required("kind", kind);
    if (kind_of(kind).is_unit()) fields.fail_at("kind", errors::mission_no_units());
    fields.optional("count", count);
  }
  if (deed == Deed::spawn || deed == Deed::build) fields.sparse("tag", tag, any_name);
  if (deed == Deed::spawn || deed == Deed::order) describe_scripted_order(fields, *this);
  if (deed == Deed::grant) {
    fields.sparse("minerals", minerals);
    fields.sparse("gas", gas);
  }
  if (deed == Deed::hurt) fields.required("value", value);
  if (deed == Deed::set || deed == Deed::add) describe_assignment(fields, *this);
}

void Trigger::describe(Fields& fields) {
  fields.sparse("name", name, any_name);
  fields.sparse("every", every);
  fields.sparse("chance", chance);
  fields.sparse("when", when, few_conditions);
  fields.required("then", then, sized(0, 32));
}

void Goal::describe(Fields& fields) {
  fields.required("name", name, any_name);
  fields.required("text", text);
  fields.sparse("hidden", hidden);
  fields.sparse("optional", optional);
  fields.sparse("at", at);
  fields.sparse("done_when", done_when, few_conditions);
  fields.sparse("failed_when", failed_when, few_conditions);
}

}  // namespace script

bool Mission::decides_victory() const {
  return std::any_of(triggers.begin(), triggers.end(), [](const script::Trigger& trigger) {
    return std::any_of(trigger.then.begin(), trigger.then.end(),
                       [](const script::Action& action) { return action.deed == script::Deed::win; });
  });
}

void Mission::describe(Fields& fields) {
  fields.sparse("title", title);
  fields.sparse("briefing", briefing);
  if (fields.reading() || difficulty != Difficulty::normal) fields.optional("difficulty", difficulty);
  fields.sparse("tags", tags, sized(0, 100));
  fields.sparse("areas", areas, sized(0, 100));
  fields.sparse("variables", variables, sized(0, 100));
  fields.sparse("goals", goals, sized(0, 50));
  fields.sparse("triggers", triggers, sized(0, 200));
  if (!fields.reading()) return;
  // A misspelt key must be reported before what follows from it.
  fields.end_object();
  link_references(fields, *this);
}

}  // namespace quarters::outpost
