#pragma once

#include "cabinet/game_view.hpp"
#include "games/blocks/play/theme.hpp"
#include "games/blocks/sim/event.hpp"
#include "gfx/particles.hpp"

namespace quarters::blocks {

// The flashes, sweeps and sparks that answer one well's events. It draws in the well's cells. Nothing here
// delays or displaces a cell, so what is on screen is always the state.
class Effects {
 public:
  explicit Effects(const Comfort& comfort) : comfort_(&comfort) {}

  void hear(const Event& event, const Theme& theme);
  void animate(double seconds);
  void draw(gfx::Canvas& canvas, const Theme& theme) const;

  // How far a drop has pushed the whole well down, or garbage has pushed it up.
  double shake() const;

 private:
  // The last event of a kind, and how long ago it was.
  struct Recent {
    Event event;
    double age = 1000;

    // From 1 down to 0, over that many seconds.
    double left(double seconds) const { return saturate(1 - age / seconds); }
  };

  void burst(Vec2 at, const gfx::Burst& kind);
  void shatter(const Event& event, const Theme& theme);
  void celebrate(const Theme& theme);
  void jolt(double cells);
  void draw_lock(gfx::Canvas& canvas, const Theme& theme) const;
  void draw_clear(gfx::Canvas& canvas, const Theme& theme) const;
  double flash() const { return comfort_->fewer_flashes ? 0.25 : 1; }

  const Comfort* comfort_;
  gfx::Particles particles_;
  Recent lock_;
  Recent clear_;
  Recent wedge_;
  Recent rise_;
  // An empty well, or a win.
  Recent triumph_;
  double jolt_ = 0;
  double since_jolt_ = 0;
};

}  // namespace quarters::blocks
