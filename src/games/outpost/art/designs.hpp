#pragma once

#include <span>

#include "games/outpost/art/models.hpp"

// What a faction's folder lists, so that models.hpp finds its models by name.
namespace quarters::outpost::art {

struct UnitDesign {
  std::string_view name;
  // It faces south.
  Model (*model)(const Pose&);
  Physique physique;
  Vec3 muzzle;
  std::optional<Vec3> deployed_muzzle = std::nullopt;
};

struct BuildingDesign {
  std::string_view name;
  // It is without its base and its moving part.
  Model (*model)();
  Vec2 size;
  // The height leaves out masts.
  double height;
  Fittings fittings;
  // The moving part stands on the origin, and nothing below that shows. `phase` runs from 0 to 1 and round
  // again. An armed building's part faces north at phase 0, and turns clockwise.
  Model (*part)(double phase) = nullptr;
  // What shows while it has passengers.
  Model (*crew)() = nullptr;
};

struct Style {
  std::span<const UnitDesign> units;
  std::span<const BuildingDesign> buildings;
  // What a finished building stands on. It shows which tiles are taken.
  Model (*base)(Vec2 size);
  // The whole of an unfinished building, with its base. The stage is below `finished_stage`.
  Model (*site)(const BuildingDesign& design, int stage);
  Model (*ruin)(Vec2 size);
};

namespace pioneers {
const Style& style();
}
namespace vigil {
const Style& style();
}
// What nobody owns. The stages of an obstacle are those of its breaking.
namespace wilds {
const Style& style();
}
namespace bloom {
const Style& style();
}

// The clockwise turn, in degrees, of what was modelled facing south.
constexpr double turn_from_south(int facing) { return facing * 360.0 / facings - 180; }

}  // namespace quarters::outpost::art
