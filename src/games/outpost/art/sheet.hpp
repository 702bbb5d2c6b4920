#pragma once

#include "games/outpost/art/look.hpp"
#include "gfx/canvas.hpp"

// The sprite sheet. Each picture is baked into the canvas's atlas when it is first drawn at a size.
namespace quarters::outpost {

// A look's pictures, which last until the frame ends. The canvas draws on the stage.
struct Cutout {
  const gfx::Sprite* body = nullptr;
  const gfx::Sprite* shadow = nullptr;
  // In tiles, if they were baked for another zoom and must be stretched; otherwise 0.
  double pixel = 0;

  void draw_body(gfx::Canvas& canvas, Vec2 point, gfx::Color tint = gfx::white) const;
  void draw_shadow(gfx::Canvas& canvas, Vec2 point, gfx::Color tint = gfx::white) const;
};

// How much time a frame has for baking.
enum class BakeBudget {
  // The frame bakes only pictures that have no stand-in.
  none,
  // The frame bakes one picture that is wanted now.
  little,
  some,
  // The frame may stay on screen, so it gets no stand-ins.
  plenty,
};

// Spreads baking over frames. Until a look has had its turn, the same look from the last zoom or a plainer
// pose stands in.
class Sheet {
 public:
  static constexpr int bakes_a_frame = 2;

  void begin_frame(gfx::Canvas& canvas, BakeBudget budget);
  Cutout cutout(const Look& look);
  bool has_baked() const { return has_baked_; }
  // In a frame that has baked nothing, bakes one more pose of the units that have been drawn.
  void bake_ahead();

 private:
  struct Recent {
    std::uint64_t look = 0;
    int frame = 0;
    Cutout cutout;
  };

  Cutout fetch(const Look& look);
  Cutout fetch_large(const Look& look);
  Cutout ready(const Look& look, int scale) const;
  Cutout stand_in(const Look& look) const;

  gfx::Atlas* atlas_ = nullptr;
  int scale_ = 0;
  // The latest at which a whole frame had no stand-in.
  int settled_scale_ = 0;
  bool stood_in_ = false;
  BakeBudget budget_ = BakeBudget::some;
  int frame_ = 0;
  int baked_ = 0;
  bool has_baked_ = false;
  // By the index of each kind that has been drawn: how many of its poses have been baked ahead at this scale.
  std::vector<std::pair<KindId, int>> ahead_;
  // An army has few looks, and finding one here is quicker than in the atlas.
  std::vector<Recent> recent_;
};

// These bake at once. A building is drawn with its moving part at rest, and a flyer at its altitude.
void draw_body(gfx::Canvas& canvas, const Look& look, Vec2 place, gfx::Color tint = gfx::white);
void draw_shadow(gfx::Canvas& canvas, const Look& look, Vec2 place);

}  // namespace quarters::outpost
