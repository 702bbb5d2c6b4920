#include "games/outpost/art/pioneers/models.hpp"
#include "games/outpost/art/pioneers/parts.hpp"

namespace quarters::outpost::art::pioneers {

const Style& style() {
  static constexpr auto units = std::to_array<UnitDesign>({
      {"worker", worker, {Motion::walks, 0.375, 1.05}, {-0.19, 0.58, 0.3}},
      {"rifleman", rifleman, {Motion::walks, 0.375, 1.05}, {-0.08, 0.68, 0.69}},
      {"flamer", flamer, {Motion::walks, 0.375, 1.05}, {0.14, 0.52, 0.53}},
      {"medic", medic, {Motion::walks, 0.375, 1.05}, {-0.09, 0.47, 0.66}},
      {"rocketeer", rocketeer, {Motion::walks, 0.375, 1.1}, {-0.23, 0.5, 0.95}},
      {"ranger", ranger, {Motion::walks, 0.375, 1.05}, {-0.07, 0.9, 0.66}},
      {"ferry", ferry, {Motion::flies, 0.6, 0.6}, {0, 0.6, 0.25}},
      {"kestrel", kestrel, {Motion::flies, 0.5, 0.5}, {0, 0.66, 0.24}},
      {"zeppelin", zeppelin, {Motion::flies, 1, 1.25}, {0, 1.3, 0.2}},
      {"buggy", buggy, {Motion::drives, 0.45, 0.7}, {0, 0.08, 0.71}},
      {"tank", tank, {Motion::drives, 0.45, 0.65}, {0, 0.74, 0.46}, Vec3{0, 1.1, 1.14}},
  });
  static constexpr auto buildings = std::to_array<BuildingDesign>({
      {"headquarters",
       headquarters,
       {4, 3},
       1.45,
       {.mount = Vec3{1.42, -0.82, 1}, .lamp = Vec3{0, 1.2, 0.25}},
       radar_dish},
      {"depot", depot, {3, 2}, 0.9, {}},
      {"refinery",
       refinery,
       {4, 2},
       1.1,
       {.mount = Vec3{0.1, 0.82, deck}, .lamp = Vec3{-0.05, 0.6, 0.65}, .chimney = Vec3{-0.05, -0.04, 1.62}},
       flywheel},
      {"barracks",
       barracks,
       {4, 3},
       1.3,
       {.mount = Vec3{0.34, -0.8, 1.58}, .lamp = Vec3{0, 1.15, 0.25}},
       flag},
      {"academy",
       academy,
       {3, 2},
       1.05,
       {.mount = Vec3{-0.7, -0.08, 1.25}, .lamp = Vec3{-0.7, 0.1, 1}},
       orrery},
      {"factory",
       factory,
       {4, 3},
       1.2,
       {.mount = Vec3{1.2, 0.26, 0.8}, .lamp = Vec3{-0.62, 1.05, 0.25}, .chimney = Vec3{0.95, -0.75, 1.82}},
       roof_fan},
      {"bunker", bunker, {3, 2}, 0.8, {}, nullptr, bunker_crew},
      {"turret", turret, {2, 2}, 0.85, {.mount = Vec3{0, 0, 0.76}}, rocket_head},
      {"airfield",
       airfield,
       {4, 3},
       1.1,
       {.mount = Vec3{1.42, 1.2, 0.42}, .lamp = Vec3{-0.6, 0.2, 0.4}},
       windsock},
      {"radar", radar, {2, 2}, 1.3, {.mount = Vec3{0, -0.1, 0.92}}, scanner},
  });
  static constexpr Style all{units, buildings, slab, site, ruin};
  return all;
}

}  // namespace quarters::outpost::art::pioneers
