#pragma once

#include <string_view>

#include "games/outpost/art/model.hpp"

// What each kind of thing looks like. A model's origin is the middle of its place on the ground.
// Asking for a kind that has no model is a bug.
namespace quarters::outpost::art {

inline constexpr int facings = 8;
inline constexpr int walking_frames = 6;
inline constexpr int acting_frames = 2;

// To act is to fire, or to work.
enum class Gait { standing, walking, acting };

struct Pose {
  // Clockwise from north.
  int facing = 4;
  Gait gait = Gait::standing;
  int frame = 0;
  bool carrying = false;
};

Model unit_model(std::string_view kind, const Pose& pose);
// The end of a unit's gun or tool while it acts.
Vec3 muzzle(std::string_view kind, int facing);

// Stages run from 0, the bare site, to this.
inline constexpr int finished_stage = 4;

Model building_model(std::string_view kind, int stage = finished_stage);

inline constexpr int mineral_variants = 4;
// Sizes run from 0, the last of a patch, to this.
inline constexpr int full_minerals = 3;

Model minerals_model(int variant, int size = full_minerals);

// Every variant differs.
Model tree_model(int variant);
Model stones_model(int variant);
Model tuft_model(int variant);
Model rubble_model(Vec2 size);

}  // namespace quarters::outpost::art
