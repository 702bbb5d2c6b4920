#include "games/outpost/art/designs.hpp"

#include "games/outpost/art/bloom/shapes.hpp"

namespace quarters::outpost::art::bloom {

const Style& style() {
  static constexpr auto units = std::to_array<UnitDesign>({
      {"grub", grub, {Motion::walks, 0.35, 0.6}, {0, 0.5, 0.24}},
      {"mite", mite, {Motion::walks, 0.3, 0.45}, {0, 0.42, 0.18}},
      {"spitter", spitter, {Motion::walks, 0.375, 1.1}, {0, 0.32, 0.85}},
      {"puffball", puffball, {Motion::walks, 0.35, 0.7}, {0, 0.3, 0.3}},
      {"thornback", thornback, {Motion::walks, 0.45, 0.8}, {0, 0.4, 0.3}, Vec3{0, 0.2, 0.2}},
      {"weaver", weaver, {Motion::walks, 0.45, 1.25}, {0, 0.46, 0.82}},
      {"brute", brute, {Motion::walks, 0.8, 1.45}, {0, 1.0, 0.7}},
      {"drifter", drifter, {Motion::flies, 0.65, 1.55}, {0, 0.74, 1.45}},
      {"hornet", hornet, {Motion::flies, 0.45, 0.7}, {0, 0.22, 0.1}},
      {"thistle", thistle, {Motion::flies, 0.85, 1.25}, {0, 0.8, 0.16}},
  });
  static constexpr auto buildings = std::to_array<BuildingDesign>({
      {"heart", heart, {4, 3}, 1.8, {.mount = Vec3{0, -0.05, 1.0}, .lamp = Vec3{0, 0, 1.3}}, heart_core},
      {"pod", pod, {2, 2}, 1.25, {.mount = Vec3{0.55, -0.42, 0.35}}, pod_tuft},
      {"taproot",
       taproot,
       {4, 2},
       1.3,
       {.mount = Vec3{0, 0, 0.9}, .lamp = Vec3{0, 0.1, 1.1}, .chimney = Vec3{0, 0, 1.7}},
       bladder},
      {"nest", nest, {3, 2}, 1.1, {.mount = Vec3{0.2, 0.2, 0.38}, .lamp = Vec3{0, 0, 0.6}}, rocking_egg},
      {"gland",
       gland,
       {3, 2},
       1.5,
       {.mount = Vec3{-0.15, -0.15, 1.3}, .lamp = Vec3{-0.15, -0.2, 1.3}},
       bubbles},
      {"hollow", hollow, {3, 2}, 1.4, {.mount = Vec3{0, 0, 1.25}, .lamp = Vec3{0, 0, 1.15}}, fireflies},
      {"canopy",
       canopy,
       {3, 3},
       2.15,
       {.mount = Vec3{0, -0.3, 2.14}, .lamp = Vec3{0, 0.5, 1.1}},
       winged_seed},
      {"barrow",
       barrow,
       {4, 3},
       1.5,
       {.mount = Vec3{0, -0.15, 1.12}, .lamp = Vec3{0, 1.1, 0.3}},
       barrow_lung},
      {"bramble", bramble, {2, 2}, 1.3, {.mount = Vec3{0, 0, 0.7}}, bramble_head},
  });
  static constexpr Style all{
      units, buildings, bed,
      [](const BuildingDesign& design, int stage) { return growing(design.model(), design.size, stage); },
      remains};
  return all;
}

}  // namespace quarters::outpost::art::bloom
