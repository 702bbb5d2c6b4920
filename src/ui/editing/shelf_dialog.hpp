#pragma once

#include "ui/editing/workbench.hpp"
#include "ui/widget.hpp"

namespace quarters::ui {

// The list of the user's own setups, to open or delete.
class ShelfDialog {
 public:
  ShelfDialog(Workbench& workbench, const Texts& texts, std::string title)
      : workbench_(workbench), texts_(texts), title_(std::move(title)), shelf_(workbench.shelf()) {}

  // For a screen of that width.
  Widget panel(double width);
  bool is_done() const { return is_done_; }

 private:
  Widget entry(const Workbench::Shelved& shelved, bool is_narrow);

  Workbench& workbench_;
  const Texts& texts_;
  std::string title_;
  std::vector<Workbench::Shelved> shelf_;
  std::size_t page_ = 0;
  // The one whose Delete has been pressed once.
  std::string doomed_;
  bool is_done_ = false;
};

}  // namespace quarters::ui
