#pragma once

#include "games/outpost/editor/map.hpp"
#include "games/outpost/editor/mission/slots.hpp"
#include "ui/texts.hpp"

namespace quarters::outpost::editor {

// A map's mission, with its fog and players, as the editor's forms see it. Changes wait for `commit`, which
// makes one step of the map's history from them.
class Script {
 public:
  Script(Map& map, const ui::Texts& texts, std::function<void(std::string)> show_message)
      : notify(std::move(show_message)), map_(map), texts_(texts) {}

  // Takes up what has changed in the map.
  void follow();
  const Map& map() const { return map_; }
  const ui::Texts& texts() const { return texts_; }
  const Node& operator[](std::string_view path) const { return root_[path]; }
  const std::vector<Entry>& entries() const { return entries_; }
  // The path of the item of that name in one of the mission's lists, or nothing.
  std::string item_named(std::string_view list, const std::string& name) const;
  // The entries that name the item.
  std::vector<const Entry*> links_to(const std::string& item) const;
  int things_tagged(const std::string& tag) const;
  // Whether any action is of that variant, and has that under the key, if one is given.
  bool has_action(std::string_view variant, std::string_view key = {}, const Node& value = {}) const;
  // A place is a box with no size. Nothing for an area that is not there.
  std::optional<Rect> figures_of(const Node& place_or_box) const;

  void set(const std::string& path, const Node& value) { root_.set(path, value); }
  // A required link goes to the only item that it could, and a new speech has the last speaker.
  void put(const std::string& path, std::string_view shape, Node part);
  // To one of the mission's lists, with a name of its own if it needs one. Returns its path.
  std::string add(std::string_view list);
  // It gets one if it has none.
  std::string name_of(const std::string& item);
  // What links to it follows, and so do a tag's things.
  void rename(const std::string& item, const std::string& name);
  // What links to it is left, as a fault to mend.
  void remove(const std::string& item);
  void duplicate(const std::string& item);
  void move(const std::string& item, int to_index);
  void tag_thing(std::size_t index, const std::string& tag);
  // Triggers that win when every goal that is needed is done, and lose when one has failed.
  void add_endings();
  void commit();

  std::function<void(std::string)> notify;

 private:
  std::string free_name(std::string_view list) const;
  void retag(const std::string& from, const std::string& to);
  void seat_named_players();

  Map& map_;
  const ui::Texts& texts_;
  int revision_ = -1;
  Node root_;
  std::vector<Entry> entries_;
};

}  // namespace quarters::outpost::editor
