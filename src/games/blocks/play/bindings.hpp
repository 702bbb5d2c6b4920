#pragma once

#include "cabinet/game_view.hpp"
#include "games/blocks/sim/command.hpp"
#include "games/blocks/sim/setup.hpp"

namespace quarters::blocks {

struct KeyAction {
  Verb verb = Verb::left;
  int seat = 0;
};

struct AimAction {
  enum class Does { next_target, next_aim, set_aim };

  Does does = Does::next_target;
  int seat = 0;
  Aim aim = Aim::even;
};

// The seats of a view, as in its context.
using OwnSeats = std::span<const int>;

// Whether two people share the keyboard.
inline bool is_between_friends(OwnSeats seats) { return seats.size() > 1; }

// The turn of the up arrow, and of a tap.
constexpr Verb main_turn(Rules rules) { return rules == Rules::modern ? Verb::cw : Verb::ccw; }

inline bool has_half_turns(const Setup& setup) {
  return setup.setting(Setting::half_turns) != static_cast<int>(HalfTurns::off);
}

// Between friends the first pad is the right-hand player's, so that one pad and the keyboard make a pair.
std::optional<KeyAction> binding_of(ui::Key key, Rules rules, OwnSeats seats, int pad_number = 0);
// What a press does to the choice of target, in a match that has one.
std::optional<AimAction> aim_binding_of(const ui::Input& input, OwnSeats seats);

// The keys of one seat, to show beside its well.
std::vector<Control> controls_of(const Setup& setup, OwnSeats seats, int seat);
// What a finger does on the well. The buttons bear their own names.
std::vector<Control> touch_controls_of(const Setup& setup);

}  // namespace quarters::blocks
