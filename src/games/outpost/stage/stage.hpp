#pragma once

#include <functional>

#include "cabinet/game_view.hpp"
#include "games/outpost/stage/crowd.hpp"
#include "games/outpost/stage/effects.hpp"
#include "games/outpost/stage/fog_layer.hpp"
#include "games/outpost/stage/land.hpp"
#include "games/outpost/stage/moss.hpp"
#include "games/outpost/stage/scene.hpp"

namespace quarters::outpost {

// The world as it is seen and heard: land, things, effects and fog. It takes no input and gives no commands.
class Stage {
 public:
  // While everything is shown, friend and foe are those of `seat`.
  // `sight` gives the tiles that are on screen. A view passes its context's comfort, which must outlive the
  // stage.
  Stage(const Sim& sim, int seat, audio::Jukebox& sounds, std::function<Rect()> sight,
        const Comfort& comfort = usual_comfort);

  // Whose knowledge is shown; without a player, everything is.
  void look_through(std::optional<int> player);

  void hear(const Event& event);
  // The view calls this before each tick.
  void watch() { effects_.watch(eyes_); }
  void animate(double seconds);
  // The run has jumped to another tick.
  void forget();

  struct Frame {
    // How far time has gone from the last tick to the next.
    double blend = 1;
    // It may stay on screen, so nothing rough stands in for a picture that is not baked yet.
    bool still = false;
    // Bars, marks and numbers, which the menu's card does without.
    bool signs = true;
    Highlights highlights;
    // Draws on the ground, under the things.
    std::function<void()> underlay;
    // How many times further off the eye is than at the furthest of the usual zooms. Above 1, units are drawn
    // as a crowd.
    double distance = 1;
    // There is nothing else in the game, and never will be, which spares a search among thousands.
    bool has_only_units = false;
  };
  // The canvas draws on the stage.
  void draw(gfx::Canvas& canvas, const Frame& frame);

  const Land& land() const { return land_; }
  Effects& effects() { return effects_; }

 private:
  BakeBudget bake_budget_for(std::size_t figures, bool still);
  BakeBudget sheet_share_of(BakeBudget budget);

  const Sim& sim_;
  int seat_;
  std::function<Rect()> sight_;
  const Comfort& comfort_;
  std::optional<int> eyes_;
  Land land_;
  Sheet sheet_;
  Effects effects_;
  staging::Moss moss_;
  staging::Crowd crowd_;
  staging::FogLayer fog_;
  int drawn_tick_ = 0;
  int hurried_frames_ = 0;
  int turn_ = 0;
};

}  // namespace quarters::outpost
