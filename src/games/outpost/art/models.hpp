#pragma once

#include <optional>
#include <string_view>

#include "games/outpost/art/model.hpp"

// What each kind of thing looks like. A model's origin is the middle of its place on the ground.
// Models go by name, and a plain one stands in for a name that has none.
namespace quarters::outpost::art {

inline constexpr int facings = 8;
inline constexpr int walking_frames = 6;
inline constexpr int driving_frames = 3;
inline constexpr int acting_frames = 2;
// The last is the body or wreck that stays.
inline constexpr int dying_frames = 4;
inline constexpr int deploying_steps = 5;

// To act is to fire, to heal or to work.
enum class Gait { standing, walking, acting, dying };
enum class Load { none, minerals, gas };

struct Pose {
  // Clockwise from north.
  int facing = 4;
  Gait gait = Gait::standing;
  int frame = 0;
  Load load = Load::none;
  // Up to `deploying_steps`.
  int deployed = 0;
};

// What drives has fewer frames of walking than the rest.
enum class Motion { walks, drives, hovers, flies };

// How a unit's model moves, and how large it is in tiles.
struct Physique {
  Motion motion = Motion::walks;
  // That of the kind which it was modelled for.
  double radius = 0;
  // A flyer is modelled just above the origin, so this leaves out its altitude.
  double height = 0;
};

bool has_unit_model(std::string_view kind);
Model unit_model(std::string_view kind, const Pose& pose);
const Physique& physique_of(std::string_view kind);
// Whether the kind has wheels or tracks.
bool drives(std::string_view kind);
int frames_in(std::string_view kind, Gait gait);
// The end of a unit's gun or tool while it acts.
Vec3 muzzle(std::string_view kind, int facing, bool deployed = false);

// Stages run from 0, the bare site, to this.
inline constexpr int finished_stage = 4;
inline constexpr int part_frames = 16;

// Where a finished building shows signs of life.
struct Fittings {
  // Where the moving part is fixed. That part is a picture of its own.
  std::optional<Vec3> mount;
  // These places glow and smoke while the building works.
  std::optional<Vec3> lamp;
  std::optional<Vec3> chimney;
};

bool has_building_model(std::string_view kind);
Model building_model(std::string_view kind, int stage = finished_stage, bool manned = false);
// The tiles that it was modelled for, and its height.
Vec3 extent_of(std::string_view kind);
const Fittings& fittings_of(std::string_view kind);
// Empty unless the kind has a mount.
Model moving_part(std::string_view kind, int frame);
// What is left of a fallen building.
Model rubble_model(Vec2 size, std::string_view kind);

inline constexpr int mineral_variants = 4;
// Sizes run from 0, the last of a patch, to this.
inline constexpr int full_minerals = 3;

Model minerals_model(int variant, int size = full_minerals);

// A spent one has no glow.
Model geyser_model(bool spent = false);

// Every variant differs.
Model tree_model(int variant);
Model stones_model(int variant);
Model tuft_model(int variant);

}  // namespace quarters::outpost::art
