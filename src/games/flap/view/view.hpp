#pragma once

#include "cabinet/game_view.hpp"
#include "games/flap/bot/bot.hpp"
#include "games/flap/view/bird.hpp"
#include "gfx/particles.hpp"
#include "runner/run_of.hpp"

namespace quarters::flap {

using FlapRun = RunOf<Sim, Bot>;

class View final : public GameView {
 public:
  View(FlapRun& run, const ViewContext& context);

  void resize(const Rect& area) override { area_ = area; }
  bool input(const ui::Input& input) override;
  void before_tick() override;
  void animate(double seconds) override;
  void draw(gfx::Canvas& canvas, double blend) override;

 private:
  const State& state() const { return run_.sim().state(); }
  void hear(Event event);
  void enter_field(gfx::Canvas& canvas) const;
  BirdPose pose(double blend) const;
  void draw_words(gfx::Canvas& canvas) const;

  FlapRun& run_;
  ViewContext context_;
  Rect area_;
  // As they were before the last tick.
  double last_y_ = 0;
  double last_travelled_ = 0;

  double time_ = 0;
  double tilt_ = 0;
  double wing_ = 0;
  // Where the idle bob has left the bird; it dies away after the first flap.
  double bob_ = 0;
  // Seconds since each thing last happened.
  double since_flap_ = 1;
  double since_score_ = 1;
  double since_crash_ = 0;
  gfx::Particles particles_;
};

}  // namespace quarters::flap
