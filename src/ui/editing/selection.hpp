#pragma once

#include <optional>
#include <set>

namespace quarters::ui {

// What is selected, with the click, Shift and box rules that every editor has. Items are in their order.
template <class Item>
class Selection : public std::set<Item> {
 public:
  using std::set<Item>::set;

  std::optional<Item> only() const {
    return this->size() == 1 ? std::optional(*this->begin()) : std::nullopt;
  }

  // A press on something that is selected keeps the rest, so that all of them can be dragged.
  void press(const Item& item, bool shift) {
    if (shift && this->erase(item) > 0) return;
    if (!shift && !this->contains(item)) this->clear();
    this->insert(item);
  }

  void box(const Selection& inside, bool shift) {
    if (!shift) this->clear();
    this->insert(inside.begin(), inside.end());
  }
};

}  // namespace quarters::ui
