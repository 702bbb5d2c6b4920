#include "games/outpost/editor/mission/node.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/format.hpp"
#include "core/json.hpp"

namespace quarters::outpost::editor {
namespace {

// -1 for a key.
int index_named(std::string_view step) {
  int index = -1;
  std::from_chars(step.data(), step.data() + step.size(), index);
  return index;
}

std::string_view take_step(std::string_view& path) {
  const std::string_view step = path.substr(0, path.find('.'));
  path.remove_prefix(std::min(step.size() + 1, path.size()));
  return step;
}

}  // namespace

Node::Node(const JsonTree& tree, const JsonTree::Value& value) : type(value.type) {
  static int serials = 0;
  if (type == Type::text) {
    text = tree.text(value);
  } else if (type < Type::text) {
    number = value.number;
  } else {
    serial = ++serials;
    for (std::size_t index = 0; index < value.size; ++index) {
      Node& item = own_items().emplace_back(tree, tree.item(value, is_list() ? index : 2 * index + 1));
      if (!is_list()) item.key = tree.key(value, index);
    }
  }
}

Node Node::parse(std::string_view json) {
  const JsonTree tree(json, JsonTree::Places::lines_and_columns);
  return {tree, tree.root()};
}

Node Node::list_of(std::initializer_list<double> numbers) {
  Node list;
  for (const double one : numbers) list.insert("", Node(one));
  return list;
}

std::span<const Node> Node::items() const { return items_ ? *items_ : std::span<const Node>(); }

std::vector<Node>& Node::own_items() {
  if (items_.use_count() != 1) items_ = std::make_shared<std::vector<Node>>(items().begin(), items().end());
  return *items_;
}

int Node::index_of(std::string_view step) const {
  if (is_list()) return index_named(step);
  int index = 0;
  while (index < size() && (*this)[index].key != step) ++index;
  return index;
}

const Node& Node::operator[](int index) const {
  static const Node nothing;
  return index >= 0 && index < size() ? items()[index] : nothing;
}

const Node& Node::operator[](std::string_view path) const {
  const Node* node = this;
  while (!path.empty()) node = &(*node)[node->index_of(take_step(path))];
  return *node;
}

std::string Node::json() const {
  if (type == Type::null) return "null";
  if (type == Type::boolean) return number != 0 ? "true" : "false";
  if (type == Type::number) return format("{}", number);
  if (type == Type::text) return json_string(text);
  std::string inner;
  for (const Node& item : items()) {
    if (!inner.empty()) inner += ',';
    if (!is_list()) inner.append(json_string(item.key)).push_back(':');
    inner += item.json();
  }
  return is_list() ? format("[{}]", inner) : format("{{{}}}", inner);
}

bool Node::has_odd_keys() const {
  return std::any_of(items().begin(), items().end(), [](const Node& item) {
    return item.key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string::npos ||
           item.has_odd_keys();
  });
}

void Node::set(std::string_view path, const Node& value) {
  // The value may be a part of this node.
  Node item = value;
  if (path.empty()) {
    item.key = key;
    *this = std::move(item);
    return;
  }
  if (!value && !(*this)[path]) return;
  const std::string_view step = take_step(path);
  const Type holder = index_named(step) < 0 ? Type::object : Type::list;
  if (std::exchange(type, holder) != holder) items_.reset();
  const int index = std::min(index_of(step), size());
  std::vector<Node>& all = own_items();
  if (index == size()) all.emplace_back().key = step;
  all[index].set(path, item);
  if (!all[index]) all.erase(all.begin() + index);
}

void Node::insert(std::string_view path, const Node& item, int index) {
  Node list = (*this)[path].is_list() ? (*this)[path] : Node();
  list.type = Type::list;
  std::vector<Node>& all = list.own_items();
  all.insert(index < 0 || index > list.size() ? all.end() : all.begin() + index, item);
  set(path, list);
}

std::string path_to(std::string_view path, std::string_view key) {
  return std::string(path).append(path.empty() ? "" : ".").append(key);
}

std::string path_to(std::string_view path, int index) { return path_to(path, std::to_string(index)); }

std::string parent_of(const std::string& path) {
  const std::size_t dot = path.rfind('.');
  return path.substr(0, dot == std::string::npos ? 0 : dot);
}

std::string start_of(const std::string& path, int steps) {
  std::string start;
  for (std::string_view rest = path; steps-- > 0 && !rest.empty();) start = path_to(start, take_step(rest));
  return start;
}

int index_in(const std::string& path) {
  return index_named(std::string_view(path).substr(path.rfind('.') + 1));
}

bool is_within(const std::string& path, const std::string& outer) {
  return path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '.');
}

}  // namespace quarters::outpost::editor
