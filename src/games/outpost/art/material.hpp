#pragma once

#include "games/outpost/art/space.hpp"

namespace quarters::outpost::art {

enum class Pattern { plain, plates, ribs, grating, hazard, mottled };

struct Material {
  Light albedo;
  float gloss = 0.2F;
  Pattern pattern = Pattern::plain;
  // How much of its own colour it gives off.
  float glow = 0;
  // The owner's colour multiplies it.
  bool team = false;

  constexpr Material with(Pattern other) const { return {albedo, gloss, other, glow, team}; }
};

namespace paint {

inline constexpr Material team{light_of(0xffffff), 0.3F, Pattern::plain, 0, true};
inline constexpr Material team_dark{light_of(0xa0a0a0), 0.25F, Pattern::plain, 0, true};
inline constexpr Material hull{light_of(0xdcdcd8), 0.25F};
inline constexpr Material steel{light_of(0x939cab), 0.45F};
inline constexpr Material iron{light_of(0x565d6e), 0.3F};
inline constexpr Material rubber{light_of(0x2b2d38), 0.15F};
inline constexpr Material concrete{light_of(0x84828a), 0, Pattern::plates};
inline constexpr Material yellow{light_of(0xf7bc2e), 0.3F};
inline constexpr Material orange{light_of(0xe07b2c), 0.2F};
inline constexpr Material olive{light_of(0x76826a), 0.15F};
inline constexpr Material hazard{light_of(0xf2bb30), 0.1F, Pattern::hazard};
inline constexpr Material solar{light_of(0x27407e), 0.9F, Pattern::grating};
inline constexpr Material glass{light_of(0x2a8fb0), 1.2F, Pattern::plain, 0.25F};
inline constexpr Material visor{light_of(0x1c2a48), 0.8F};
inline constexpr Material cold_lamp{light_of(0x7ce8ff), 0, Pattern::plain, 1};
inline constexpr Material warm_lamp{light_of(0xffc266), 0, Pattern::plain, 1.1F};
inline constexpr Material red_lamp{light_of(0xff4a38), 0, Pattern::plain, 1.4F};
inline constexpr Material green_lamp{light_of(0x1cc858), 0, Pattern::plain, 0.45F};
inline constexpr Material gas{light_of(0x34b048), 0.6F, Pattern::mottled, 0.45F};
inline constexpr Material brass{light_of(0xe0a848), 0.9F};
inline constexpr Material rust{light_of(0xb0603c), 0.15F};
inline constexpr Material sandbag{light_of(0xc4ac7c), 0, Pattern::mottled};
inline constexpr Material crystal{light_of(0x38c4ee), 1.1F, Pattern::plain, 0.3F};
inline constexpr Material pale_crystal{light_of(0x8af0f8), 1.1F, Pattern::plain, 0.3F};
inline constexpr Material deep_crystal{light_of(0x3480e4), 1.1F, Pattern::plain, 0.35F};
inline constexpr Material stone{light_of(0xa5846e), 0, Pattern::mottled};
inline constexpr Material dark_stone{light_of(0x554c62), 0.1F, Pattern::mottled};

}  // namespace paint

}  // namespace quarters::outpost::art
