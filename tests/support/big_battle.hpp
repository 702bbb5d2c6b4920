#pragma once

#include "core/setup_file.hpp"
#include "games/outpost/control/run.hpp"
#include "games/outpost/lobby/big_battle.hpp"
#include "support/desk_user.hpp"

namespace quarters::test {

// Someone at a big battle, through the whole program.
class General : public DeskUser {
 public:
  void fight(const outpost::BigBattle& battle) { open(write_setup<outpost::Sim>(battle.setup())); }
  const outpost::OutpostRun& game() const { return run<outpost::OutpostRun>(); }
  const outpost::Sim& sim() const { return game().sim(); }
  // Inwards if it is positive.
  void zoom(int steps, Vec2 at = {500, 340}) { send({.kind = Kind::wheel, .at = at, .wheel = -1.0 * steps}); }
  void right_click(Vec2 at) {
    for (const Kind kind : {Kind::pointer_down, Kind::pointer_up})
      send({.kind = kind, .at = at, .button = ui::Button::right});
  }
};

}  // namespace quarters::test
