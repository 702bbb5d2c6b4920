#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/json_tree.hpp"

namespace quarters::outpost::editor {

// A JSON value that can be changed, and so can hold a mission that the game's reader would refuse. Copies
// share all that they have in common. A path is keys and indices parted by dots: "triggers.2.when".
class Node {
 public:
  using Type = JsonTree::Type;

  Node() = default;
  explicit Node(double value) : type(Type::number), number(value) {}
  explicit Node(std::string_view words) : type(Type::text), text(words) {}
  Node(const JsonTree& tree, const JsonTree::Value& value);
  // Throws an InputError for what is not JSON.
  static Node parse(std::string_view json);
  static Node list_of(std::initializer_list<double> numbers);

  explicit operator bool() const { return type != Type::null; }
  bool is_text() const { return type == Type::text; }
  bool is_list() const { return type == Type::list; }
  std::span<const Node> items() const;
  int size() const { return static_cast<int>(items().size()); }
  // Null if there is nothing there.
  const Node& operator[](std::string_view path) const;
  const Node& operator[](int index) const;
  std::string json() const;
  // Whether a key anywhere in it could not be a step of a path, or would need escaping.
  bool has_odd_keys() const;

  // Makes whatever leads there. A null value takes the key or the item out.
  void set(std::string_view path, const Node& value);
  // Into the list at the path, at its end unless told.
  void insert(std::string_view path, const Node& item, int index = -1);

  Type type = Type::null;
  double number = 0;
  std::string text;
  // Its key, if it is in an object.
  std::string key;
  // An object keeps this through every change, wherever it moves. Parsing gives new ones.
  int serial = 0;

 private:
  int index_of(std::string_view step) const;
  std::vector<Node>& own_items();

  std::shared_ptr<std::vector<Node>> items_;
};

std::string path_to(std::string_view path, std::string_view key);
std::string path_to(std::string_view path, int index);
std::string parent_of(const std::string& path);
// So many of its first steps.
std::string start_of(const std::string& path, int steps);
// Of the item that it ends in.
int index_in(const std::string& path);
bool is_within(const std::string& path, const std::string& outer);

}  // namespace quarters::outpost::editor
