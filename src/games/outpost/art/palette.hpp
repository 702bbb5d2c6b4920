#pragma once

#include <array>

#include "games/outpost/sim/setup.hpp"
#include "gfx/color.hpp"

namespace quarters::outpost {

inline constexpr gfx::Color friend_color = gfx::rgb(0x7dffa0);
inline constexpr gfx::Color foe_color = gfx::rgb(0xff5545);
inline constexpr gfx::Color crystal_color = gfx::rgb(0x7ae6ff);
inline constexpr gfx::Color gas_color = gfx::rgb(0x8cf06c);
inline constexpr gfx::Color work_color = gfx::rgb(0xffcf4a);
inline constexpr gfx::Color soot = gfx::rgb(0x14101c);
// The colour of the game's card and screens.
inline constexpr gfx::Color outpost_color = gfx::rgb(0xffa14e);

constexpr gfx::Color team_color(int livery) {
  constexpr std::array<std::uint32_t, most_players> colors{0x3584ff, 0xee3a3a, 0x35c860, 0xa65cf0,
                                                           0xff8a1e, 0x22d0c8, 0xff7ec4, 0xf0f0f0};
  return livery == nobody ? crystal_color : gfx::rgb(colors[livery]);
}

// What stands for a thing on a small map.
inline gfx::Color blip_color(const Kind& kind, int livery) {
  if (!kind.is_neutral()) return team_color(livery);
  if (!kind.is_resource()) return gfx::rgb(kind.role == Role::tower ? 0xfff4d0 : 0xd89a68);
  return kind.yields == Resource::gas ? gas_color : crystal_color;
}

constexpr gfx::Color health_color(double share) {
  return share > 0.6 ? gfx::rgb(0x62e070) : share > 0.3 ? work_color : foe_color;
}

}  // namespace quarters::outpost
