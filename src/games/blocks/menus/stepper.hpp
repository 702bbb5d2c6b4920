#pragma once

#include "ui/surface.hpp"
#include "ui/texts.hpp"

namespace quarters::blocks {

// A named value between two buttons, with a line of help.
struct Stepper {
  // The buttons are "<id>.less" and "<id>.more".
  std::string id;
  std::string name;
  std::string help;
  std::string value;
  bool is_changed = false;
  // Gets -1 or 1.
  std::function<void(int)> step;
  // A number has this, and can be typed too. Anything else has arrows.
  std::function<void(const std::string&)> type;

  ui::Widget widget(const ui::Surface& surface, const ui::Texts& texts, double value_width = 106) const;
};

// The next of the steps above or below the value, or the value itself if there is none.
int step_along(std::span<const int> steps, int value, int by);
// The next of so many choices, which go round.
constexpr int step_round(int index, int count, int by) { return (index + by + count) % count; }
// The whole number that the text begins with, whatever unit follows it.
std::optional<int> typed_number(const std::string& typed);

}  // namespace quarters::blocks
