#pragma once

#include <span>

#include "games/outpost/art/model.hpp"

// What the bloom is made of: soft, curved shapes in a few warm colours.
namespace quarters::outpost::art::bloom {

inline constexpr Material bark{light_of(0x543048), 0.55F, Pattern::mottled};
inline constexpr Material wine{light_of(0x84385a), 0.6F, Pattern::mottled};
inline constexpr Material coral{light_of(0xe8806a), 0.6F};
inline constexpr Material cream{light_of(0xf6e2ba), 0.35F};
inline constexpr Material gills{light_of(0xe0ac80), 0.1F};
inline constexpr Material ivory{light_of(0xfff6dc), 0.6F};
inline constexpr Material throat{light_of(0x24101e), 0};
inline constexpr Material turf{light_of(0x627c30), 0.05F, Pattern::mottled};
inline constexpr Material frond{light_of(0x94b03c), 0.35F};
inline constexpr Material loam{light_of(0x6a4836), 0, Pattern::mottled};
inline constexpr Material amber{light_of(0xf89428), 0.9F, Pattern::plain, 0.55F};
inline constexpr Material acid{light_of(0xa4d820), 0.9F, Pattern::plain, 0.4F};
inline constexpr Material ember{light_of(0xffd060), 0, Pattern::plain, 1};
// The owner's colour.
inline constexpr Material rind{light_of(0xffffff), 0.6F, Pattern::plain, 0, true};
inline constexpr Material dark_rind{light_of(0xa8a8a8), 0.6F, Pattern::mottled, 0, true};

// It leaves `from` towards `via`, and bends to end at `to`.
struct Curve {
  Vec3 from;
  Vec3 via;
  Vec3 to;

  Vec3 at(float along) const { return mix(mix(from, via, along), mix(via, to, along), along); }
};

// Radii at the start, the middle and the end of a curve.
struct Girth {
  float first;
  float middle;
  float last = 0;
};

// A place on a circle round the origin, clockwise from east.
Vec3 around(double degrees, double radius, double z = 0);

class Flesh : public Model {
 public:
  // `flat` presses it from above.
  Flesh& stem(const Curve& curve, Girth girth, const Material& material, float flat = 1);
  Flesh& leaf(const Curve& curve, float width, const Material& material);
  Flesh& thorn(Vec3 from, Vec3 tip, float radius, const Material& material = ivory);
  // A rounded shape turned about an upright. Its outline runs upwards, and may then turn in to make a bowl.
  Flesh& gourd(Vec3 base, std::vector<Ring> outline, const Material& material, int lobes = 0);
  // Flat patches on the upper part of an ellipsoid, down to `lowest`, which is a share of its height.
  Flesh& spots(Vec3 centre, Vec3 radii, int count, float size, const Material& material, float lowest = 0.2F);
  // A toadstool's spotted cap. `base` is the middle of its rim.
  Flesh& cap(Vec3 base, float radius, float height, const Material& material = rind);
  // The cap leans with the stalk.
  Flesh& toadstool(Vec3 foot, Vec3 top, float radius, const Material& material = rind);
  // A pair, on either side of x = 0.
  Flesh& eyes(Vec3 east, float radius);

  // Joins loops of `sides` points, each clockwise as seen from the next, with a smooth surface.
  void skin(std::span<const Vec3> points, int sides, const Material& material);
};

// Presses what is under the ground flat on it.
Model above_ground(const Model& model);
// Browns it by an amount from 0 to 1, and puts its lights out.
Model withered(const Model& model, float amount);

}  // namespace quarters::outpost::art::bloom
