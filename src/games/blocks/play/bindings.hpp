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

// The seat of a person who plays alone or against the bot.
inline int own_seat(const Setup& setup) { return setup.strength_of(0) > 0 && setup.opponent == 0 ? 1 : 0; }

// Between friends the first pad is the right-hand player's, so that one pad and the keyboard make a pair.
std::optional<Binding> binding_of(ui::Key key, const Setup& setup, int pad_number = 0);

// The keys of one seat, to show beside its well.
std::vector<Control> controls_of(const Setup& setup, int seat = 0);
// What a finger does on the well. The buttons bear their own names.
std::vector<Control> touch_controls_of(const Setup& setup);

}  // namespace quarters::blocks
