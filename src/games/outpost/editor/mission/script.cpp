#include "games/outpost/editor/mission/script.hpp"

#include "core/error_rows.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace quarters::outpost::editor {
namespace {

constexpr std::size_t longest_name = 40;

void describe_seats(Fields& fields, Map::Heading& heading) {
  fields.optional("fog", heading.fog);
  fields.optional("players", heading.players);
}

std::string seats_json(Map::Heading heading) {
  return write_json([&](Fields& fields) { describe_seats(fields, heading); });
}

}  // namespace

void Script::follow() {
  if (std::exchange(revision_, map_.revision()) == map_.revision()) return;
  root_ = map_.mission();
  const Node seats = Node::parse(seats_json(map_.heading()));
  for (const Node& member : seats.items()) root_.set(member.key, member);
  entries_ = entries_of(root_);
}

std::string Script::item_named(std::string_view list, const std::string& name) const {
  const Node& items = root_[list];
  for (int index = 0; index < items.size(); ++index) {
    if (items[index]["name"].text == name) return path_to(list, index);
  }
  return "";
}

std::vector<const Entry*> Script::links_to(const std::string& item) const {
  const std::string list = parent_of(item);
  const std::string& name = root_[item]["name"].text;
  std::vector<const Entry*> links;
  for (const Entry& entry : entries_) {
    if (entry.value.is_text() && entry.value.text == name && entry.slot->linked_list() == list)
      links.push_back(&entry);
  }
  return links;
}

int Script::things_tagged(const std::string& tag) const {
  return static_cast<int>(std::count_if(map_.things().begin(), map_.things().end(),
                                        [&](const ThingSetup& thing) { return thing.tag == tag; }));
}

bool Script::has_action(std::string_view variant, std::string_view key, const Node& value) const {
  for (const Node& trigger : root_["triggers"].items()) {
    for (const Node& action : trigger["then"].items()) {
      if (action["do"].text == variant &&
          (key.empty() || (action[key].text == value.text && action[key].number == value.number)))
        return true;
    }
  }
  return false;
}

std::optional<Rect> Script::figures_of(const Node& place_or_box) const {
  const Node& box =
      place_or_box.is_text() ? root_[item_named("areas", place_or_box.text)]["box"] : place_or_box;
  if (!box.is_list()) return std::nullopt;
  return Rect{box[0].number, box[1].number, box[2].number, box[3].number};
}

void Script::put(const std::string& path, std::string_view shape, Node part) {
  for (const Slot* slot : slots_of(shape, part)) {
    if (slot->form == Slot::Form::link && slot->is_required() && !part[slot->key()] &&
        root_[slot->detail].size() == 1)
      part.set(slot->key(), root_[slot->detail][0]["name"]);
  }
  for (const Entry& entry : entries_) {
    const bool is_new_speech = part["do"].text == "say" && !root_[path];
    if (is_new_speech && entry.slot->id == "speaker" && entry.value) part.set("speaker", entry.value);
  }
  root_.set(path, part);
}

// A name that a deleted item has left in links is not free, or they would seem mended.
std::string Script::free_name(std::string_view list) const {
  for (int number = 1;; ++number) {
    std::string name = texts_(path_to("outpost.script.name", list), number);
    const auto holds_it = [&](const Entry& entry) { return entry.value.text == name; };
    if (item_named(list, name).empty() && std::none_of(entries_.begin(), entries_.end(), holds_it))
      return name;
  }
}

std::string Script::add(std::string_view list) {
  std::string item = path_to(list, root_[list].size());
  root_.set(item, new_part(slot_named(list).detail));
  if (list != "triggers") name_of(item);
  return item;
}

std::string Script::name_of(const std::string& item) {
  if (!root_[item]["name"]) root_.set(path_to(item, "name"), Node(free_name(parent_of(item))));
  return root_[item]["name"].text;
}

void Script::rename(const std::string& item, const std::string& name) {
  const std::string list = parent_of(item);
  const std::string wanted = utf8_of(code_points(trimmed(name)).substr(0, longest_name));
  const std::vector<const Entry*> links = links_to(item);
  if (wanted.empty() && list == "triggers" && links.empty()) return root_.set(path_to(item, "name"), {});
  if (wanted.empty()) return notify(texts_("outpost.script.needs_name"));
  if (const std::string other = item_named(list, wanted); !other.empty() && other != item)
    return notify(texts_(errors::mission_twice(in_quotes(wanted))));
  if (list == "tags") retag(root_[item]["name"].text, wanted);
  for (const Entry* link : links) root_.set(link->path, Node(wanted));
  root_.set(path_to(item, "name"), Node(wanted));
}

void Script::tag_thing(std::size_t index, const std::string& tag) {
  ThingSetup thing = map_.things()[index];
  if (std::exchange(thing.tag, tag) != tag) map_.replace(index, thing);
}

void Script::retag(const std::string& from, const std::string& to) {
  for (std::size_t index = 0; index < map_.things().size(); ++index) {
    if (map_.things()[index].tag == from) tag_thing(index, to);
  }
}

void Script::remove(const std::string& item) {
  const std::string list = parent_of(item);
  if (list == "tags") retag(root_[item]["name"].text, "");
  if (const std::size_t links = links_to(item).size(); links > 0)
    notify(texts_("outpost.script.still_named", root_[item]["name"].text, links));
  root_.set(item, {});
  if (root_[list].size() == 0 && list == start_of(list, 1)) root_.set(list, {});
}

void Script::duplicate(const std::string& item) {
  const std::string list = parent_of(item);
  Node copy = Node::parse(root_[item].json());
  if (copy["name"]) copy.set("name", list == "triggers" ? Node() : Node(free_name(list)));
  root_.insert(list, copy, index_in(item) + 1);
}

void Script::move(const std::string& item, int to_index) {
  const Node moved = root_[item];
  root_.set(item, {});
  root_.insert(parent_of(item), moved, to_index);
}

void Script::add_endings() {
  Node win = Node::parse(R"({"then":[{"do":"win"}]})");
  Node lose = Node::parse(R"({"when":[{"if":"any"}],"then":[{"do":"lose"}]})");
  for (const Node& goal : root_["goals"].items()) {
    if (goal["optional"].number != 0) continue;
    Node condition = new_part("if", "goal");
    condition.set("goal", goal["name"]);
    const bool can_fail = goal["failed_when"].size() > 0 || has_action("fail", "goal", goal["name"]);
    // One that can only fail, such as to keep someone alive, is not waited for.
    if (!can_fail || goal["done_when"].size() > 0 || has_action("complete", "goal", goal["name"]))
      win.insert("when", condition);
    condition.set("is", Node("failed"));
    if (can_fail) lose.insert("when.0.of", condition);
  }
  if (lose["when.0.of"] && !has_action("lose")) root_.insert("triggers", lose);
  if (!win["when"]) win.insert("when", new_part("if", "seconds"));
  root_.insert("triggers", win);
}

// One who joins for a trigger's sake has nothing on the map, which only an idle computer survives.
void Script::seat_named_players() {
  for (const Entry& entry : entries_of(root_)) {
    const double named = entry.slot->form == Slot::Form::player ? entry.value.number : 0;
    while (root_["players"].size() <= std::min<double>(named, most_players - 1))
      root_.insert("players", Node::parse(R"({"control":"none"})"));
  }
}

void Script::commit() {
  seat_named_players();
  Node mission = root_;
  Node seats;
  for (const char* key : {"fog", "players"}) {
    seats.set(key, root_[key]);
    mission.set(key, {});
  }
  if (mission.size() == 0) mission = {};
  try {
    Map::Heading heading = map_.heading();
    heading.fog = false;
    read_json(seats.json(), "", [&](Fields& fields) {
      fields.use(map_.rules());
      describe_seats(fields, heading);
    });
    if (seats_json(heading) != seats_json(map_.heading())) map_.set_heading(std::move(heading));
    if (mission.json() != map_.mission().json()) map_.set_mission(mission);
    map_.commit();
  } catch (const InputError& error) {
    map_.roll_back();
    notify(texts_(error.phrase()));
  }
  revision_ = -1;
  follow();
}

}  // namespace quarters::outpost::editor
