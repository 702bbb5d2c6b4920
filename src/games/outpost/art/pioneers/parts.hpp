#pragma once

#include "games/outpost/art/model.hpp"

// Small things that several models share.
namespace quarters::outpost::art::pioneers {

// The top of the slab that every building stands on.
inline constexpr double deck = 0.1;

Model slab(Vec2 size);
Model crate(Vec3 base, double size, const Material& material, double angle);
Model barrel(Vec3 base, const Material& material);
Model fan(Vec3 base, double radius, double angle = 0);
Model mast(Vec3 base, double height);
// Hollow, with a band of the owner's colour.
Model chimney(Vec3 base, double radius, double height);
// A lit doorway in a wall that faces south, with a marked ramp before it.
Model gate(Vec3 sill, double width, double height);
// These two lie flat on the origin.
Model chevrons(const Material& material);
Model healing_cross(double size);
// The rifle points south from its trigger.
Model rifle();

}  // namespace quarters::outpost::art::pioneers
