#include "games/outpost/editor/mission/faults.hpp"

#include "games/outpost/editor/mission/sentences.hpp"

namespace quarters::outpost::editor {
namespace {

bool is_known(const Script& script, const Entry& entry) {
  const Ruleset& rules = script.map().rules();
  const std::string& name = entry.value.text;
  switch (entry.slot->form) {
    case Slot::Form::kind: return rules.kind_named(name) != nullptr;
    case Slot::Form::upgrade: return rules.upgrade_named(name) != nullptr;
    case Slot::Form::ability: return rules.ability_named(name) != nullptr;
    default:
      return entry.slot->linked_list().empty() || !script.item_named(entry.slot->linked_list(), name).empty();
  }
}

// The key of what is wrong with it, if anything is.
std::string_view doubt_about(const Script& script, const Entry& entry) {
  const std::string_view id = entry.slot->id;
  const Node& value = entry.value;
  const Node& part = script[parent_of(entry.path)];
  if (entry.slot->form == Slot::Form::place || entry.slot->form == Slot::Form::box) {
    const std::optional<Rect> figures = value.is_list() ? script.figures_of(value) : std::nullopt;
    return figures && !figures->grown(0.01).overlaps(script.map().bounds()) ? "off_map" : "";
  }
  // A trigger with no actions may be there as a clock for others.
  if (id == "then!" || id == "of!")
    return value.size() == 0 && script.links_to(parent_of(entry.path)).empty() ? "empty" : "";
  if (id == "at_most" && value.type == Node::Type::number && part["at_least"].number > value.number)
    return "never";
  if (id == "hidden" && value.number != 0 && !script.has_action("show", "goal", part["name"]))
    return "never_shown";
  if (id == "done_when" && value.size() + part["failed_when"].size() == 0 &&
      !script.has_action("complete", "goal", part["name"]) &&
      !script.has_action("fail", "goal", part["name"]))
    return "never_done";
  if (id == "name!" && entry.path.starts_with("tags") && script.things_tagged(value.text) == 0 &&
      !script.has_action("spawn", "tag", value) && !script.has_action("build", "tag", value))
    return "untagged";
  if (id == "goals" && value.size() > 0 && !script.has_action("win")) return "no_win";
  return id == "title" && !value ? "no_title" : "";
}

}  // namespace

std::vector<Fault> faults_of(const Script& script) {
  std::vector<Fault> faults;
  const Map& map = script.map();
  if (!map.mission()) return faults;
  for (const Entry& entry : script.entries()) {
    const Slot& slot = *entry.slot;
    if ((slot.is_required() && !entry.value) ||
        (slot.form == Slot::Form::list && entry.value.size() < slot.least))
      faults.push_back({entry.path, "missing", "", &slot, true});
    if (entry.value.is_text() && !is_known(script, entry))
      faults.push_back({entry.path, "unknown", entry.value.text, &slot, true});
  }
  if (faults.empty() && map.mission_error()) faults.push_back({"triggers", "", "", nullptr, true});
  for (const Entry& entry : script.entries()) {
    if (const std::string_view key = doubt_about(script, entry); !key.empty())
      faults.push_back({entry.path, std::string(key), "", entry.slot});
  }
  const auto is_first_players = [](const ThingSetup& thing) { return thing.player == 0; };
  if (std::none_of(map.things().begin(), map.things().end(), is_first_players) &&
      !script.has_action("spawn", "player") && !script.has_action("give", "player") &&
      !script.has_action("build", "player"))
    faults.push_back({"players.0", "no_things"});
  return faults;
}

std::string fault_text(const Script& script, const Fault& fault) {
  const ui::Texts& texts = script.texts();
  if (const auto& error = script.map().mission_error(); error && fault.key.empty()) return texts(*error);
  return texts("outpost.script.fault", item_title(script, fault.path),
               texts("outpost.script.fault." + fault.key, fault.slot ? label_of(script, *fault.slot) : "",
                     fault.name));
}

}  // namespace quarters::outpost::editor
