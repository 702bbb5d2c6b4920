#pragma once

#include "games/outpost/sim/rules/kinds.hpp"
#include "gfx/color.hpp"

namespace quarters::outpost::staging {

// What a thing is made of, which decides how it fights, suffers and dies to the eye and the ear. It follows
// the style of the model, so a mod's kind has effects that suit its picture.
enum class Nature { built, living, radiant, stone };

Nature nature_of(const Kind& kind);

inline constexpr gfx::Color sap_color = gfx::rgb(0xd8b030);
inline constexpr gfx::Color acid_color = gfx::rgb(0xbcf038);
inline constexpr gfx::Color spore_color = gfx::rgb(0xf4c468);
inline constexpr gfx::Color thorn_color = gfx::rgb(0xfff2d4);
inline constexpr gfx::Color briar_color = gfx::rgb(0x9a4470);
inline constexpr gfx::Color earth_color = gfx::rgb(0x8a644c);
inline constexpr gfx::Color radiance = gfx::rgb(0x9cffe0);
inline constexpr gfx::Color porcelain_color = gfx::rgb(0xf4f0ea);
inline constexpr gfx::Color shield_color = gfx::rgb(0x78d0ff);
inline constexpr gfx::Color energy_color = gfx::rgb(0xd48cff);

}  // namespace quarters::outpost::staging
