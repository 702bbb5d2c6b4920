#pragma once

#include "core/geometry.hpp"
#include "games/outpost/editor/mission/node.hpp"

// The mission format as a table, from which the forms, the sentences and the checks are all made. A "shape"
// is a sort of object in it, such as "goal", or "if" and "do" for a condition and an action.
namespace quarters::outpost::editor {

// A key of some shape.
struct Slot {
  enum class Form {
    flag,
    whole,
    real,
    // A whole number, one for each difficulty, or a variable.
    amount,
    // English and Chinese.
    words,
    // Its object's own name.
    name,
    // The name of an item of another list.
    link,
    choice,
    player,
    kind,
    upgrade,
    ability,
    // Figures, or an area.
    place,
    box,
    part,
    list,
  };

  // The key, and after a colon what tells it from others of that name. It ends in "!" if it is required.
  std::string_view id;
  Form form = Form::flag;
  // The options of a choice, the list of a link, the shape of a part or of a list's items, or which kinds do.
  std::string_view detail = {};
  // What it counts as while it is missing, as JSON.
  std::string_view usual = {};
  // Of a number; or of the items of a list, and of a kind or an upgrade that may be several; or the lines
  // that words are given.
  int most = 0;
  int least = 0;

  std::string_view key() const { return id.substr(0, id.find_first_of(":!")); }
  bool is_required() const { return id.ends_with('!'); }
  bool is_several() const { return (form == Form::kind || form == Form::upgrade) && most > 0; }
  // The list in which a text in this slot is a name, if there is one.
  std::string_view linked_list() const;
  Node or_usual(const Node& value) const { return value || usual.empty() ? value : Node::parse(usual); }
};

const Slot& slot_named(std::string_view id);
// Those of a condition or an action depend on what it has.
std::vector<const Slot*> slots_of(std::string_view shape, const Node& part);
// The conditions or the actions that there are; none for any other shape.
std::vector<std::string_view> variants_of(std::string_view shape);
// A new part, with what it can keep of the one that it replaces.
Node new_part(std::string_view shape, std::string_view variant = {}, const Node& old = {});
Node without_strays(std::string_view shape, const Node& part);

struct Entry {
  const Slot* slot = nullptr;
  std::string path;
  Node value;
};

// Every slot of the mission and of its parts, filled or not.
std::vector<Entry> entries_of(const Node& mission);

// Every place and area has moved on to a map of that size, and shrunk only if it must.
Node moved_within(Node mission, Vec2 size);

// In the editor a tag is an object with a name, as the items of the other lists are.
Node mission_to_edit(Node as_in_file);
Node mission_for_file(Node as_edited);

}  // namespace quarters::outpost::editor
