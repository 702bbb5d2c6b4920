#pragma once

#include "games/outpost/art/guise.hpp"
#include "games/outpost/sim/state.hpp"

namespace quarters::outpost {

// Where a moving part shows best.
inline constexpr int resting_frame = 6;

// Which picture of which kind.
struct Look {
  KindId kind{};
  int livery = nobody;
  art::Pose pose;
  // Of a building's construction, or of what is left of a resource or an obstacle.
  int stage = art::finished_stage;
  int variant = 0;
  bool manned = false;
  // What is left of a fallen building or obstacle.
  bool wrecked = false;
  // Whether this is only the building's moving part, at the pose's frame.
  bool is_part = false;

  // Tells it from every other look but those in other liveries.
  std::uint64_t code() const;
  art::Model model() const;
  // Where a finished building's moving part stands on it.
  std::optional<art::Vec3> mount() const;
  Look part(int frame) const {
    return {.kind = kind, .livery = livery, .pose = {.frame = frame}, .is_part = true};
  }
};

// `time` is in ticks.
Look look_of(const Thing& thing, int livery, double time);

// A vehicle's picture is wider than a soldier's, and so are its ring, its bar and its dust.
inline bool is_bulky(const Kind& unit) { return unit.radius > 0.4; }

// The part of the stage that the picture of a thing at this place fills, near enough to point at.
// A flyer's is at its altitude.
Rect silhouette(const Kind& kind, Vec2 place);

}  // namespace quarters::outpost
