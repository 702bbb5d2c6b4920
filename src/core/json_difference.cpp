#include "core/json_difference.hpp"

#include <nlohmann/json.hpp>

#include "core/format.hpp"

namespace quarters {
namespace {

// This kind of tree keeps the keys in the order of the text.
using Tree = nlohmann::ordered_json;

std::string in_brief(const Tree* value) {
  constexpr std::size_t longest = 60;
  const std::string text = value ? value->dump(-1, ' ', true) : "nothing";
  return text.size() > longest ? text.substr(0, longest) + "..." : text;
}

std::optional<std::string> difference_at(const std::string& place, const Tree* one, const Tree* other) {
  if (one && other && *one == *other) return std::nullopt;
  if (one && other && one->is_object() && other->is_object()) {
    for (const Tree* keyed : {one, other}) {
      for (const auto& item : keyed->items()) {
        const auto value_in = [&](const Tree& tree) {
          return tree.contains(item.key()) ? &tree[item.key()] : nullptr;
        };
        const std::string inner = place.empty() ? item.key() : place + "." + item.key();
        if (auto found = difference_at(inner, value_in(*one), value_in(*other))) return found;
      }
    }
    return std::nullopt;
  }
  if (one && other && one->is_array() && other->is_array()) {
    for (std::size_t i = 0; i < std::max(one->size(), other->size()); ++i) {
      const auto item_in = [&](const Tree& tree) { return i < tree.size() ? &tree[i] : nullptr; };
      if (auto found = difference_at(format("{}[{}]", place, i), item_in(*one), item_in(*other)))
        return found;
    }
    return std::nullopt;
  }
  return format("{}: {}, but {}", place, in_brief(one), in_brief(other));
}

}  // namespace

std::optional<std::string> first_difference(std::string_view one, std::string_view other) {
  if (one == other) return std::nullopt;
  const Tree first = Tree::parse(one);
  const Tree second = Tree::parse(other);
  return difference_at("", &first, &second);
}

}  // namespace quarters
