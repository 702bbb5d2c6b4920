#pragma once

#include "shell/play/play_screen.hpp"
#include "support/desk_user.hpp"
#include "support/runs.hpp"

namespace quarters::test {

// Puts a run on the user's screen, after `prepare` has chosen its sources and its delay.
template <class GameRun, class Prepare>
GameRun& sit_down(DeskUser& user, const std::string& setup, Prepare prepare) {
  std::unique_ptr<GameRun> run = open_as<GameRun>(setup);
  GameRun& played = *run;
  prepare(played);
  user.app->push(
      std::make_unique<shell::PlayScreen>(*user.app, shell::Match{.setup = setup}, std::move(run)));
  user.frame();
  return played;
}

}  // namespace quarters::test
