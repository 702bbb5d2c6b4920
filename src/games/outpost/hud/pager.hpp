#pragma once

#include "ui/texts.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost {

// Shows buttons a page at a time when there are more than fit. The last place is then the way to the next
// page.
class Pager {
 public:
  explicit Pager(std::string id) : id_(std::move(id)) {}

  std::vector<ui::Widget> page_of(std::vector<ui::Widget> keys, int room, const ui::Texts& texts);
  void rewind() { turns_ = 0; }

 private:
  std::string id_;
  int turns_ = 0;
};

}  // namespace quarters::outpost
