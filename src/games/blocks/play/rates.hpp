#pragma once

#include "core/format.hpp"
#include "games/blocks/sim/state.hpp"

namespace quarters::blocks {

// "1.25"
inline std::string ratio_text(std::int64_t count, std::int64_t per) {
  const std::int64_t hundredths = (200 * count + per) / (2 * std::max<std::int64_t>(per, 1));
  return format("{}.{:02}", hundredths / 100, hundredths % 100);
}

// Rates are taken over a second at least, so that the first piece does not make them leap.
inline int ticks_for_rates(const Player& player, int tick) {
  return std::max(player.ticks_played(tick), ticks_per_second);
}

inline std::string pieces_a_second(const Player& player, int tick) {
  return ratio_text(std::int64_t{player.counts.pieces} * ticks_per_second, ticks_for_rates(player, tick));
}

inline std::string attack_a_minute(const Player& player, int tick) {
  const int ticks = ticks_for_rates(player, tick);
  const std::int64_t tenths = (std::int64_t{player.counts.sent} * 600 * ticks_per_second + ticks / 2) / ticks;
  return format("{}.{}", tenths / 10, tenths % 10);
}

}  // namespace quarters::blocks
