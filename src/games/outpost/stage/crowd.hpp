#pragma once

#include "games/outpost/art/miniatures.hpp"
#include "games/outpost/stage/scene.hpp"

namespace quarters::outpost::staging {

// The units from afar, where there may be twenty thousand: each is one small picture and no more.
class Crowd {
 public:
  // The dead lie there for a minute, and show where the fighting has been.
  void add_fallen(const Event& death, int livery);
  void animate(double seconds);
  void forget() { fallen_.clear(); }

  // Finds what a frame shows. The canvas draws on the stage.
  void gather(gfx::Canvas& canvas, const Scene& scene, BakeBudget budget);
  std::size_t size() const { return walkers_.size() + flyers_.size(); }
  // The fallen, and the marks of the selected.
  void draw_on_ground(gfx::Canvas& canvas) const { draw(canvas, on_ground_); }
  void draw_walkers(gfx::Canvas& canvas) const { draw(canvas, walkers_); }
  void draw_flyers(gfx::Canvas& canvas) const { draw(canvas, flyers_); }
  void draw_health(gfx::Canvas& canvas) const { draw(canvas, bars_); }
  void catch_up() { miniatures_.catch_up(); }

 private:
  struct Fallen {
    const Kind* kind;
    int livery;
    int facing;
    Vec2 place;
    double since;
  };

  Cell pixel_of(Vec2 place) const { return cell_at(origin_ + Vec2{place.x * scale_.x, place.y * scale_.y}); }
  gfx::Stamp put(gfx::Stamp stamp, Cell pixel, gfx::Color tint) const;
  void gather_fallen(const Rect& sight);
  void add_health(const Thing& unit, Cell top);
  void sort_walkers();
  void draw(gfx::Canvas& canvas, const std::vector<gfx::Stamp>& stamps) const {
    canvas.stamps(miniatures_.texture(), stamps, miniatures_.stretch());
  }

  Miniatures miniatures_;
  std::deque<Fallen> fallen_;
  double clock_ = 0;

  // From tiles to pixels.
  Vec2 origin_;
  Vec2 scale_;
  std::vector<gfx::Stamp> on_ground_;
  std::vector<gfx::Stamp> walkers_;
  std::vector<gfx::Stamp> flyers_;
  std::vector<gfx::Stamp> bars_;
  // The row of pixels on which each walker stands, and room for sorting by those.
  std::vector<int> rows_;
  std::vector<gfx::Stamp> sorted_;
};

}  // namespace quarters::outpost::staging
