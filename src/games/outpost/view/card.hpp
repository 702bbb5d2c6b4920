#pragma once

#include "games/outpost/view/selection.hpp"
#include "ui/input.hpp"

namespace quarters::outpost {

// Something that the selection can be told to do, by a button or a key.
struct Option {
  Verb verb = Verb::stop;
  // What to build or train.
  KindId kind{};
  char letter = 0;
  // Why the rules would turn it down just now.
  Refusal missing = Refusal::none;

  bool makes() const { return verb == Verb::build || verb == Verb::train; }
  ui::Key key() const { return static_cast<ui::Key>(static_cast<int>(ui::Key::a) + letter - 'A'); }
};

std::vector<Option> command_card(const Sim& sim, const Selection& selection);

}  // namespace quarters::outpost
