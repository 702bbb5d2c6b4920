#pragma once

#include <array>
#include <string_view>

namespace quarters::outpost {

struct MissionEdition {
  std::string_view contest;
  // See `Setup::play_hash`.
  std::string_view play_hash;

  friend bool operator==(const MissionEdition&, const MissionEdition&) = default;
};

// Each built-in mission as any release has had it. A change to a mission's balance adds a row, which a test
// spells out. No row is ever removed, since people keep saves of those editions.
inline constexpr auto mission_editions = std::to_array<MissionEdition>({
    {"mission-1fe8b4acd5f14041", "8a62864f74773259"},  // 0-landfall
    {"mission-bd7fa2cccc20dbfd", "0ed0673e0a149855"},  // 1-cold-trail
    {"mission-e5e830e45b4472df", "b2770fbe2cfeaceb"},  // 2-long-night
    {"mission-c2f6c227b0933e73", "4a076dbffcd94180"},  // 3-salt-road
    {"mission-6d3383db3da4ae64", "21d6b253313e4d52"},  // 4-claim-jumpers
    {"mission-fbbe5f8923dc3282", "8ab807714233b8fd"},  // 5-citadel
});

}  // namespace quarters::outpost
