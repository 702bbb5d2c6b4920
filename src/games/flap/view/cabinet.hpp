#pragma once

#include "cabinet/cabinet.hpp"

namespace quarters::flap {

inline constexpr gfx::Color game_color = gfx::rgb(0x8be05a);

Cabinet cabinet();

}  // namespace quarters::flap
