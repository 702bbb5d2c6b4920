#pragma once

#include "games/outpost/art/models.hpp"

// What the vigil's models share.
namespace quarters::outpost::art::vigil {

inline constexpr Material porcelain{light_of(0xf4f1ea), 0.55F};
inline constexpr Material gilt{light_of(0xe2a232), 1.0F, Pattern::plain, 0.06F};
inline constexpr Material midnight{light_of(0x2f2c4c), 0.4F};
inline constexpr Material paving{light_of(0x46436a), 0.05F, Pattern::plates};
inline constexpr Material radiance{light_of(0x86ffd8), 0, Pattern::plain, 0.8F};
// Wide surfaces of light are dimmer, or they would bleach what is round them.
inline constexpr Material shimmer{light_of(0x3cd8b4), 0.9F, Pattern::plain, 0.45F};
inline constexpr Material enamel{light_of(0xf0f0f0), 0.45F, Pattern::plain, 0.14F, true};

inline constexpr Vec3 southward{0, 1, 0};
inline constexpr Vec3 eastward{1, 0, 0};

// The top of the dais that every building stands on.
inline constexpr double terrace = 0.13;

Model dais(Vec2 size);
// Pointed above and below.
Model gem(Vec3 centre, double radius, double height, const Material& material);
// An upright ring that faces south.
Model halo(Vec3 centre, double radius, double thickness, const Material& material);
// A tapering pillar whose tip hovers over it.
Model needle(Vec3 base, double radius, double height);
// An egg with a dark face and one lit eye.
Model mask(Vec3 centre, double size, const Material& material = porcelain);

// Goes round a circle as the unit moves, and is 0 at rest.
Vec2 sway_of(const Pose& pose);
// 0 unless it acts; then 1 as it gathers itself and 2 as it strikes.
int effort_of(const Pose& pose);
// What hovers leans by `degrees` into its way, and bobs. It ends as `mortal` does.
Model adrift(Model& body, const Pose& pose, double degrees);
// The dying lose their light and fall to shards.
Model mortal(Model& body, const Pose& pose);

}  // namespace quarters::outpost::art::vigil
