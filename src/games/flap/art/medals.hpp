#pragma once

#include "gfx/canvas.hpp"

namespace quarters::flap {

struct Medal {
  // A key of the text table.
  std::string_view name;
  int score = 0;
  gfx::Color color;
};

inline constexpr std::array<Medal, 4> medals{{{"flap.medal.bronze", 10, gfx::rgb(0xe0935a)},
                                              {"flap.medal.silver", 25, gfx::rgb(0xcfd8e8)},
                                              {"flap.medal.gold", 50, gfx::rgb(0xffcf4a)},
                                              {"flap.medal.platinum", 100, gfx::rgb(0x9ff0f0)}}};

// It bears the score that earns it. One that is not earned is an empty ring.
void draw_medal(gfx::Canvas& canvas, const Medal& medal, Vec2 centre, double radius, bool earned);

}  // namespace quarters::flap
