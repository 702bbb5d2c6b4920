#pragma once

#include "gfx/canvas.hpp"

namespace quarters::flap {

inline constexpr gfx::Color line_color = gfx::rgb(0x1d1b45);

// How a kind of bird looks. All have the same body, so none flies better.
struct Plumage {
  enum class Head { tuft, plume, ears, flame, crown, helmet };

  gfx::Color feathers;
  gfx::Color belly;
  gfx::Color wing;
  gfx::Color beak;
  Head head = Head::tuft;
  gfx::Color crest;
  double beak_length = 7.5;
  double tail_length = 11;
};

struct BirdPose {
  Vec2 centre;
  // Degrees; positive is nose down.
  double tilt = 0;
  // How far the wing has got, in beats.
  double wing = 0;
  // Above 0 the body is that much longer than it is high.
  double stretch = 0;
  bool dazed = false;
};

void draw_bird(gfx::Canvas& canvas, const Plumage& plumage, const BirdPose& pose);

// A bird's shape in one colour, which may be translucent: a ghost, or a bird still to be earned.
void draw_bird_outline(gfx::Canvas& canvas, gfx::Color color, const BirdPose& pose);

}  // namespace quarters::flap
