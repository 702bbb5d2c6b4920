#pragma once

#include <array>

#include "gfx/color.hpp"

// Yellow and red are the string's alone, and orange always means that a thing moves.
namespace quarters::tether {

inline constexpr gfx::Color void_color = gfx::rgb(0x030309);
inline constexpr gfx::Color string_color = gfx::rgb(0xffe14a);
inline constexpr gfx::Color touch_color = gfx::rgb(0xff3347);
inline constexpr gfx::Color ghost_color = gfx::rgb(0xe4ecff);
inline constexpr gfx::Color goal_color = gfx::rgb(0x4dff9a);
inline constexpr gfx::Color moving_color = gfx::rgb(0xff8a3d);
inline constexpr gfx::Color checkpoint_color = gfx::rgb(0xd8e4ff);

inline constexpr std::array world_colors{gfx::rgb(0x27d3ff), gfx::rgb(0x5b84ff), gfx::rgb(0xb46bff),
                                         gfx::rgb(0x1fd6b8), gfx::rgb(0xff5fd2)};
// A door and its key also show their number.
inline constexpr std::array door_colors{gfx::rgb(0xff8fc8), gfx::rgb(0xb8ff5c), gfx::rgb(0x8fc4ff),
                                        gfx::rgb(0xf2f2ff)};

constexpr gfx::Color door_color(int door) { return door_colors[static_cast<std::size_t>(door - 1)]; }

}  // namespace quarters::tether
