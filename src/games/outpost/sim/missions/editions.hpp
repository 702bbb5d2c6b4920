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
    {"mission-f23a0132478445fe", "b4ddb116029f51ee"},  // bloom-1-first-green
    {"mission-ffdbbbe0abd42691", "b529c469bdf70939"},  // bloom-2-many-mouths
    {"mission-42d4c2913adce808", "386378e1441c10e5"},  // bloom-3-thorn-road
    {"mission-f42e473e24893bc0", "0b7c2f054e18e7f5"},  // bloom-4-the-elder
    {"mission-267cd2dd636dee45", "aff933b72385251f"},  // vigil-1-lamplighter
    {"mission-1276d65063311cf7", "a6d956b489043f2f"},  // vigil-2-the-long-walk
    {"mission-5fdfbdd31c31f592", "498e9e0d5da51237"},  // vigil-3-stepping-stones
    {"mission-d8da4d9c9029899c", "5a1cfa654c36aae5"},  // vigil-4-three-altars
    {"mission-3f70bc8fc55ddc2a", "bffe0c9e285c91f4"},  // with-a-friend-1-lock-and-key
    {"mission-686a088109c1a087", "a7d052fc5c2f5855"},  // with-a-friend-2-root-and-lamp
});

}  // namespace quarters::outpost
