#include "games/outpost/art/vigil/models.hpp"
#include "games/outpost/art/vigil/parts.hpp"

namespace quarters::outpost::art::vigil {

const Style& style() {
  static constexpr auto units = std::to_array<UnitDesign>({
      {"tender", tender, {Motion::hovers, 0.35, 1.1}, {0, 0.47, 0.39}},
      {"warden", warden, {Motion::walks, 0.42, 1.4}, {0.09, 1.05, 0.6}},
      {"lancer", lancer, {Motion::hovers, 0.45, 1.25}, {0, 0.76, 0.78}},
      {"bulwark", bulwark, {Motion::walks, 0.48, 1.05}, {0, 0.48, 0.62}},
      {"shade", shade, {Motion::hovers, 0.375, 1.3}, {0, 0.6, 0.58}},
      {"cantor", cantor, {Motion::hovers, 0.375, 1.5}, {0, 0.1, 1.1}},
      {"obelisk", obelisk, {Motion::walks, 0.8, 2.55}, {0, 0.05, 2.06}},
      {"glint", glint, {Motion::flies, 0.35, 0.5}, {0, 0.16, 0.34}},
      {"ark", ark, {Motion::flies, 0.65, 0.8}, {0, 0.88, 0.8}},
      {"seraph", seraph, {Motion::flies, 0.6, 0.75}, {0, 0.66, 0.3}},
  });
  static constexpr auto buildings = std::to_array<BuildingDesign>({
      {"sanctum", sanctum, {4, 3}, 1.7, {.mount = Vec3{0, -0.08, 1.8}, .lamp = Vec3{0, 0.8, 0.5}}, crown},
      {"beacon", beacon, {2, 2}, 1.7, {.mount = Vec3{0, 0, 0.7}}, lodestar},
      {"siphon",
       siphon,
       {4, 2},
       1.3,
       {.mount = Vec3{0, 0, 1.68}, .lamp = Vec3{0, 0.45, 0.7}, .chimney = Vec3{0, 0, 1.65}},
       vanes},
      {"arch", arch, {4, 3}, 2, {.mount = Vec3{0, -0.36, 0.42}, .lamp = Vec3{0, -0.3, 1.05}}, iris},
      {"archive",
       archive,
       {3, 2},
       1.4,
       {.mount = Vec3{0, 0.26, 0.44}, .lamp = Vec3{0, 0.26, 0.82}},
       armillary},
      {"foundry", foundry, {4, 3}, 1.7, {.mount = Vec3{0, 0, 0.7}, .lamp = Vec3{0, 0.2, 0.6}}, hammer},
      {"aerie", aerie, {3, 3}, 1.6, {.mount = Vec3{0, -0.1, 1.3}, .lamp = Vec3{0, -0.1, 1.3}}, flock},
      {"prism", prism, {2, 2}, 1.3, {.mount = Vec3{0, 0, 0.84}}, lens},
      {"font", font, {2, 2}, 0.8, {.mount = Vec3{0, 0, 0.46}, .lamp = Vec3{0, 0, 0.8}}, spray},
  });
  static constexpr Style all{units, buildings, dais, site, ruin};
  return all;
}

}  // namespace quarters::outpost::art::vigil
