// All that goes through the whole of a mission, part by part.

#include "games/outpost/sim/missions/references.hpp"

#include "core/error_rows.hpp"
#include "core/text.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {
namespace {

template <class Item>
std::size_t place_among(const std::vector<Item>& items, std::string_view name) {
  const auto is_it = [&](const Item& item) { return item.name == name; };
  return static_cast<std::size_t>(std::find_if(items.begin(), items.end(), is_it) - items.begin());
}

template <class Item>
void check_names_differ(Fields& fields, std::string_view key, const std::vector<Item>& items) {
  for (std::size_t index = 0; index < items.size(); ++index) {
    const std::string& name = items[index].name;
    if (!name.empty() && place_among(items, name) != index)
      fail_at_item(fields, key, index, errors::mission_twice(in_quotes(name)));
  }
}

// Notes what a mission speaks of. With a reader, it also checks each name and fills in the areas.
class Survey {
 public:
  Survey(Mission& mission, Fields* reader) : mission_(mission), reader_(reader) {
    for (const script::Variable& variable : mission.variables) visit(variable.value);
    list_ = "goals";
    for (index_ = 0; index_ < mission.goals.size(); ++index_) {
      script::Goal& goal = mission.goals[index_];
      if (goal.at) visit(*goal.at);
      visit_list(goal.done_when);
      visit_list(goal.failed_when);
    }
    list_ = "triggers";
    for (index_ = 0; index_ < mission.triggers.size(); ++index_) {
      script::Trigger& trigger = mission.triggers[index_];
      visit(trigger.every);
      if (trigger.chance) visit(*trigger.chance);
      visit_list(trigger.when);
      for (script::Action& action : trigger.then) visit(action);
    }
  }

  int last_player = 0;
  bool is_graded = false;

 private:
  void check(const std::string& name, bool is_known, std::string_view list) {
    if (reader_ && !name.empty() && !is_known)
      fail_at_item(*reader_, list_, index_, errors::mission_unknown_name(in_quotes(name), list));
  }
  void check_goal(const std::string& name) {
    check(name, mission_.goal_named(name) < mission_.goals.size(), "goals");
  }
  void check_tag(const std::string& name) { check(name, mission_.tag_named(name) != 0, "tags"); }
  void check_variable(const std::string& name) {
    check(name, mission_.variable_named(name) < mission_.variables.size(), "variables");
  }
  const script::Area* area_to_fill_in(const std::string& name) {
    const std::size_t place = place_among(mission_.areas, name);
    check(name, place < mission_.areas.size(), "areas");
    return reader_ && !name.empty() ? &mission_.areas[place] : nullptr;
  }

  void visit(const script::Amount& amount) {
    check_variable(amount.variable);
    is_graded = is_graded || amount.is_graded();
  }

  void visit(script::Place& place) {
    if (const script::Area* area = area_to_fill_in(place.area))
      static_cast<Vec2&>(place) = area->rect().centre();
  }

  void visit(script::Filter& filter) {
    check_tag(filter.tag);
    last_player = std::max(last_player, filter.player.value_or(0));
    if (!filter.area) return;
    if (const script::Area* area = area_to_fill_in(filter.area->area))
      static_cast<Rect&>(*filter.area) = area->rect();
  }

  void visit(script::Condition& condition) {
    check_goal(condition.goal);
    check(condition.trigger, mission_.trigger_named(condition.trigger) < mission_.triggers.size(),
          "triggers");
    check_variable(condition.variable);
    visit(condition.which);
    if (condition.at_least) visit(*condition.at_least);
    if (condition.at_most) visit(*condition.at_most);
    for (script::Condition& part : condition.of) visit(part);
    last_player = std::max(last_player, condition.player);
    is_graded = is_graded || condition.measure == script::Measure::difficulty;
  }

  void visit_list(std::vector<script::Condition>& conditions) {
    if (reader_ && script::count_of(conditions) > script::most_conditions)
      fail_at_item(*reader_, list_, index_, errors::mission_conditions(script::most_conditions));
    for (script::Condition& condition : conditions) visit(condition);
  }

  void visit(script::Action& action) {
    check_goal(action.goal);
    check_tag(action.tag);
    check_variable(action.variable);
    visit(action.which);
    visit(action.at);
    if (action.to) visit(*action.to);
    for (const script::Amount* amount : std::initializer_list<const script::Amount*>{
             &action.seconds, &action.minerals, &action.gas, &action.count, &action.value})
      visit(*amount);
    if (action.up_to) visit(*action.up_to);
    for (const script::Squad& squad : action.units) visit(squad.count);
    visit_list(action.of);
    last_player = std::max({last_player, action.player, action.listener.value_or(0)});
  }

  Mission& mission_;
  Fields* reader_;
  std::string_view list_;
  std::size_t index_ = 0;
};

}  // namespace

int Mission::tag_named(std::string_view name) const {
  const auto found = std::find(tags.begin(), tags.end(), name);
  return name.empty() || found == tags.end() ? 0 : static_cast<int>(found - tags.begin()) + 1;
}

std::size_t Mission::goal_named(std::string_view name) const { return place_among(goals, name); }

std::size_t Mission::trigger_named(std::string_view name) const { return place_among(triggers, name); }

std::size_t Mission::variable_named(std::string_view name) const { return place_among(variables, name); }

int Mission::players_needed() const { return Survey(for_writing(*this), nullptr).last_player + 1; }

bool Mission::has_difficulties() const { return Survey(for_writing(*this), nullptr).is_graded; }

void link_references(Fields& fields, Mission& mission) {
  check_names_differ(fields, "areas", mission.areas);
  check_names_differ(fields, "variables", mission.variables);
  check_names_differ(fields, "goals", mission.goals);
  check_names_differ(fields, "triggers", mission.triggers);
  const Survey linked(mission, &fields);
}

}  // namespace quarters::outpost
