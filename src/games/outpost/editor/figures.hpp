#pragma once

#include "games/outpost/sim/rules/ruleset.hpp"

namespace quarters::outpost::editor {

// One value of a kind that a mod can set.
struct Figure {
  enum class Form {
    number,
    flag,
    text,
    // Two whole numbers, as "4 x 3".
    pair,
    // One of the `options`, and any number of them.
    choice,
    list,
    // A weapon or the like, which the kind has or lacks.
    part,
  };

  // The keys that lead to it, parted by dots.
  std::string path;
  Form form = Form::text;
  double number = 0;
  bool is_on = false;
  std::string text = {};
  std::vector<std::string> chosen = {};
  std::vector<std::string> options = {};

  std::string key() const { return path.substr(path.rfind('.') + 1); }
  bool has_the_value_of(const Figure& other) const {
    return number == other.number && is_on == other.is_on && text == other.text && chosen == other.chosen;
  }
};

// All that the reader would take for the kind, in the reader's order, so a new key needs no work here.
std::vector<Figure> figures_of(const Kind& kind, const Ruleset& rules);

}  // namespace quarters::outpost::editor
