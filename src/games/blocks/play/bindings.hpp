#pragma once

#include "cabinet/game_view.hpp"
#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks {

struct Binding {
  Verb verb = Verb::left;
  int seat = 0;
};

// Two people share the keyboard.
inline bool is_between_friends(const Setup& setup) {
  return setup.mode == Mode::versus && setup.opponent == 0 && setup.strength == 0;
}

// The turn of the up arrow, and of a tap.
constexpr Verb main_turn(Rules rules) { return rules == Rules::modern ? Verb::cw : Verb::ccw; }

std::optional<Binding> binding_of(ui::Key key, const Setup& setup);

// The keys of one seat, to show beside its well.
std::vector<Control> controls_of(const Setup& setup, int seat = 0);

}  // namespace quarters::blocks
