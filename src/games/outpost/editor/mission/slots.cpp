#include "games/outpost/editor/mission/slots.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr int billion = 1'000'000'000;
constexpr int million = 1'000'000;
constexpr std::string_view scripted_orders = "attack move patrol hold stop gather enter drop deploy undeploy";

constexpr auto all_slots = [] {
  using enum Slot::Form;
  return std::to_array<Slot>({
      {"title", words, "", "", 1},
      {"briefing", words, "", "", 6},
      {"difficulty", choice, "easy normal hard", R"("normal")"},
      {"fog", flag},
      {"goals", list, "goal", "", 50},
      {"triggers", list, "trigger", "", 200},
      {"areas", list, "area", "", 100},
      {"tags", list, "tag", "", 100},
      {"variables", list, "variable", "", 100},
      {"players", list, "player"},
      {"name", name},
      {"name!", name},
      {"box!", box},
      {"value:first", amount, "", "0", billion},
      {"text!", words, "", "", 3},
      {"hidden", flag},
      {"optional", flag},
      {"at:goal", place},
      {"done_when", list, "if", "", 32},
      {"failed_when", list, "if", "", 32},
      {"when", list, "if", "", 32},
      {"then!", list, "do", "", 32},
      {"every", amount, "", "", million},
      {"chance", amount, "", "100", 100},

      {"player:whose", player},
      {"kind", kind},
      {"sort", choice, "any unit building army", R"("any")"},
      {"state", choice,
       "any idle deployed sheltered mining on_gas rallied unfinished hurt cloaked on_field off_field",
       R"("any")"},
      {"tag", link, "tags"},
      {"in", box},
      {"under", ability},
      {"at_least", amount, "", "", billion},
      {"at_most", amount, "", "", billion},
      {"since", link, "triggers"},
      {"trigger!", link, "triggers"},
      {"goal!", link, "goals"},
      {"is", choice, "done failed open hidden", R"("done")"},
      {"player", player, "", "0"},
      {"upgrade!", upgrade},
      {"variable!", link, "variables"},
      {"of!", list, "if", "", 32},

      {"speaker", words, "", "", 1},
      {"for", player},
      {"at!", place},
      {"radius", real, "", "8", 2048, 1},
      {"seconds", amount, "", "10", million},
      {"units!", list, "squad", "", 8, 1},
      {"kind:unit!", kind, "units"},
      {"count", amount, "", "1", 200},
      {"kind:built!", kind, "others"},
      {"count:built", amount, "", "1", 8},
      {"tag:given", link, "tags"},
      {"which!", part, "filter"},
      {"order", choice, scripted_orders},
      {"order!", choice, scripted_orders},
      {"to", place},
      {"to!", place},
      {"queue", flag},
      {"minerals", amount, "", "0", billion},
      {"gas", amount, "", "0", billion},
      {"value!", amount, "", "", billion, -billion},
      {"value:hurt!", amount, "", "", billion, -billion},
      {"up_to", amount, "", "", billion, -billion},
      {"of:measure", part, "if"},

      {"control!", choice, "human none easy normal hard expert"},
      {"style", choice, "horde heavy greedy turtle raider"},
      {"color", choice, "blue red green purple orange teal pink white"},
      {"team", whole, "", "", 8},
      {"minerals:bank", whole, "", "50", billion},
      {"gas:bank", whole, "", "0", billion},
      {"upgrades", upgrade, "", "", 100},
      {"banned", kind, "", "", 100},
      {"banned_upgrades", upgrade, "", "", 100},
  });
}();

struct Shape {
  std::string_view name;
  // Ids of slots, and after "+" other shapes whose slots it has too.
  std::string_view slots;
  // What a new one holds.
  std::string_view first = "{}";
};

constexpr auto all_shapes = std::to_array<Shape>({
    {"mission", "+story goals triggers areas tags variables players"},
    {"story", "title briefing difficulty fog"},
    {"goal", "text! done_when failed_when at:goal hidden optional name!"},
    {"trigger", "when then! every chance name", R"({"then":[]})"},
    {"area", "name! box!"},
    {"tag", "name!"},
    {"variable", "name! value:first"},
    {"player", "control! style color team minerals:bank gas:bank upgrades banned banned_upgrades"},
    {"squad", "kind:unit! count", R"({"count":3})"},
    {"filter", "player:whose in tag kind sort state under"},

    {"if.things", "+filter"},
    {"if.seconds", "since", R"({"at_least":60})"},
    {"if.goal", "goal! is"},
    {"if.health", "+filter", R"({"at_most":50})"},
    {"if.shields", "+filter", R"({"at_most":50})"},
    {"if.variable", "variable!", R"({"at_least":1})"},
    {"if.fired", "trigger!"},
    {"if.kills", "player", R"({"at_least":10})"},
    {"if.losses", "player", R"({"at_least":10})"},
    {"if.minerals", "player", R"({"at_least":500})"},
    {"if.gas", "player", R"({"at_least":500})"},
    {"if.out", "player"},
    {"if.mined", "player", R"({"at_least":1000})"},
    {"if.gas_mined", "player", R"({"at_least":1000})"},
    {"if.level", "player upgrade!"},
    {"if.any", "of!", R"({"of":[]})"},
    {"if.all", "of!", R"({"of":[]})"},
    {"if.difficulty", "", R"({"at_least":3})"},

    {"do.say", "text! speaker for"},
    {"do.spawn", "units! player at! tag:given order to queue", R"({"player":1,"units":[{"count":3}]})"},
    {"do.build", "kind:built! count:built player at! tag:given"},
    {"do.order", "order! to queue which!", R"({"order":"attack","which":{"player":1}})"},
    {"do.give", "player which!", R"({"which":{"player":1}})"},
    {"do.remove", "which!", R"({"which":{"player":1}})"},
    {"do.show", "goal!"},
    {"do.complete", "goal!"},
    {"do.fail", "goal!"},
    {"do.ping", "at! for"},
    {"do.look", "at! for"},
    {"do.reveal", "at! radius seconds player"},
    {"do.set", "variable! value! up_to of:measure", R"({"value":1})"},
    {"do.add", "variable! value! up_to of:measure", R"({"value":1})"},
    {"do.grant", "player minerals gas", R"({"minerals":100})"},
    {"do.hurt", "value:hurt! which!", R"({"value":10,"which":{"player":1}})"},
    {"do.win", ""},
    {"do.lose", ""},
});

// A stored mission may have any name for a condition or an action.
Shape shape_named(std::string_view name) {
  for (const Shape& shape : all_shapes) {
    if (shape.name == name) return shape;
  }
  return {};
}

void add_slots(std::string_view ids, const Node& part, std::vector<const Slot*>& slots) {
  const std::string& order = part["order"].text;
  for (const std::string_view id : split_words(ids)) {
    if (id.starts_with('+')) {
      add_slots(shape_named(id.substr(1)).slots, part, slots);
    } else if (id == "to" && (order == "move" || order == "patrol" || order == "drop")) {
      slots.push_back(&slot_named("to!"));
    } else if (!part["of"] || (id != "value!" && id != "up_to")) {
      slots.push_back(&slot_named(id));
    }
  }
}

void add_entries(std::string_view shape, const Node& part, const std::string& path,
                 std::vector<Entry>& entries) {
  for (const Slot* slot : slots_of(shape, part)) {
    const Node& value = part[slot->key()];
    const std::string inner = path_to(path, slot->key());
    entries.push_back({slot, inner, value});
    if (slot->form == Slot::Form::part && value) add_entries(slot->detail, value, inner, entries);
    for (int index = 0; slot->form == Slot::Form::list && index < value.size(); ++index)
      add_entries(slot->detail, value[index], path_to(inner, index), entries);
  }
}

bool has_slot(const std::vector<const Slot*>& slots, const Slot* slot) {
  return std::find(slots.begin(), slots.end(), slot) != slots.end();
}

}  // namespace

std::string_view Slot::linked_list() const {
  if (form == Form::link) return detail;
  if (form == Form::amount) return id == "value:first" ? "" : "variables";
  return (form == Form::place || form == Form::box) && id != "box!" ? "areas" : "";
}

const Slot& slot_named(std::string_view id) {
  for (const Slot& slot : all_slots) {
    if (slot.id == id) return slot;
  }
  throw std::logic_error("a mission has no slot " + std::string(id));
}

std::vector<const Slot*> slots_of(std::string_view shape, const Node& part) {
  std::vector<const Slot*> slots;
  const bool has_variants = shape == "if" || shape == "do";
  add_slots(shape_named(has_variants ? path_to(shape, part[shape].text) : shape).slots, part, slots);
  if (shape == "if") add_slots("at_least at_most", part, slots);
  return slots;
}

std::vector<std::string_view> variants_of(std::string_view shape) {
  std::vector<std::string_view> variants;
  for (const Shape& one : all_shapes) {
    if (one.name.starts_with(path_to(shape, ""))) variants.push_back(one.name.substr(shape.size() + 1));
  }
  return variants;
}

Node without_strays(std::string_view shape, const Node& part) {
  Node kept = Node::parse("{}");
  kept.set(shape, part[shape]);
  for (const Slot* slot : slots_of(shape, part)) kept.set(slot->key(), part[slot->key()]);
  return kept;
}

Node new_part(std::string_view shape, std::string_view variant, const Node& old) {
  if (variant.empty()) return Node::parse(shape_named(shape).first);
  Node part = Node::parse(shape_named(path_to(shape, variant)).first);
  part.set(shape, Node(variant));
  // A condition that becomes "any" or "all" is the first of them.
  if (part["of"].is_list() && old && !old["of"]) part.insert("of", old);
  const std::vector<const Slot*> had = slots_of(shape, old);
  for (const Slot* slot : slots_of(shape, part)) {
    const bool is_a_bound = slot->id.starts_with("at_");
    if (!is_a_bound && has_slot(had, slot) && old[slot->key()]) part.set(slot->key(), old[slot->key()]);
  }
  return without_strays(shape, part);
}

std::vector<Entry> entries_of(const Node& mission) {
  std::vector<Entry> entries;
  add_entries("mission", mission, "", entries);
  return entries;
}

Node moved_within(Node mission, Vec2 size) {
  for (const Entry& entry : entries_of(mission)) {
    const Slot::Form form = entry.slot->form;
    if ((form != Slot::Form::place && form != Slot::Form::box) || !entry.value.is_list()) continue;
    for (const int axis : {0, 1}) {
      const double room = axis == 0 ? size.x : size.y;
      const double extent = form == Slot::Form::box ? std::min(entry.value[axis + 2].number, room) : 0.5;
      if (form == Slot::Form::box) mission.set(path_to(entry.path, axis + 2), Node(extent));
      mission.set(path_to(entry.path, axis), Node(std::min(entry.value[axis].number, room - extent)));
    }
  }
  return mission;
}

Node mission_to_edit(Node as_in_file) {
  for (int index = 0; index < as_in_file["tags"].size(); ++index)
    as_in_file.set(path_to(path_to("tags", index), "name"), Node(as_in_file["tags"][index].text));
  return as_in_file;
}

Node mission_for_file(Node as_edited) {
  for (int index = 0; index < as_edited["tags"].size(); ++index)
    as_edited.set(path_to("tags", index), Node(as_edited["tags"][index]["name"].text));
  return as_edited;
}

}  // namespace quarters::outpost::editor
