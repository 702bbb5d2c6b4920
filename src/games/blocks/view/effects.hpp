#pragma once

#include "cabinet/game_view.hpp"
#include "games/blocks/sim/sim.hpp"
#include "gfx/particles.hpp"

namespace quarters::blocks {

// The flashes, sparks, words and sounds that answer the game's events. It draws in the well's cells.
class Effects {
 public:
  explicit Effects(const ViewContext& context) : context_(context) {}

  void hear(const Event& event, const Player& state);
  void animate(double seconds);
  void draw(gfx::Canvas& canvas) const;

  // How far a drop has pushed the well down.
  double shake() const {
    return shake_ * std::sin(std::min(since_drop_ * 22, 6.28)) * std::exp(-since_drop_ * 12);
  }
  // The part of the well, from the top, that has turned grey since the game ended.
  double greyed() const { return has_lost_ ? since_loss_ / 0.6 : 0; }

 private:
  void draw_lock(gfx::Canvas& canvas) const;
  void draw_words(gfx::Canvas& canvas) const;

  ViewContext context_;
  gfx::Particles particles_;
  Event lock_;
  double since_lock_ = 1;
  double shake_ = 0;
  double since_drop_ = 1;
  std::string headline_;
  std::string points_;
  double words_y_ = 0;
  double since_words_ = 2;
  bool has_lost_ = false;
  double since_loss_ = 0;
};

}  // namespace quarters::blocks
