#pragma once

#include <utility>

#include "games/outpost/hud/controls.hpp"
#include "games/outpost/hud/layout.hpp"
#include "ui/widget.hpp"

namespace quarters::outpost {

// A button for each shortcut, and for the game's speed, so that a mouse or a finger needs no keys.
class Toolbar {
 public:
  explicit Toolbar(const Controls& controls) : controls_(controls) {}

  // The buttons take as many rows as the width calls for.
  ui::Widget keys(double width);
  // Puts away the speeds or the question, and tells whether either was there.
  bool back_out() { return std::exchange(page_, Page::shortcuts) != Page::shortcuts; }

 private:
  // The drawer has the speeds and the way to give up, which leads to the question.
  enum class Page { shortcuts, drawer, question };

  std::vector<ui::Widget> shortcuts();
  void add_groups(std::vector<ui::Widget>& keys) const;
  std::vector<ui::Widget> speeds();
  ui::Widget question();

  const Controls& controls_;
  Page page_ = Page::shortcuts;
};

}  // namespace quarters::outpost
