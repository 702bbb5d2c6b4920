#include "games/outpost/art/designs.hpp"

#include <unordered_map>

#include "core/trig.hpp"

namespace quarters::outpost::art {
namespace {

struct StyledBuilding {
  const BuildingDesign* design;
  const Style* style;
};

struct Catalogue {
  std::unordered_map<std::string_view, const UnitDesign*> units;
  std::unordered_map<std::string_view, StyledBuilding> buildings;
};

const Catalogue& catalogue() {
  static const Catalogue all = [] {
    Catalogue made;
    for (const Style* style : {&pioneers::style(), &bloom::style(), &vigil::style(), &wilds::style()}) {
      for (const UnitDesign& design : style->units) made.units[design.name] = &design;
      for (const BuildingDesign& design : style->buildings) made.buildings[design.name] = {&design, style};
    }
    return made;
  }();
  return all;
}

const UnitDesign& unit_design(std::string_view kind) {
  const auto& units = catalogue().units;
  const auto found = units.find(kind);
  return *(found != units.end() ? found->second : units.at("rifleman"));
}

const StyledBuilding& styled_building(std::string_view kind) {
  const auto& buildings = catalogue().buildings;
  const auto found = buildings.find(kind);
  return found != buildings.end() ? found->second : buildings.at("depot");
}

}  // namespace

bool has_unit_model(std::string_view kind) { return catalogue().units.contains(kind); }

Model unit_model(std::string_view kind, const Pose& pose) {
  Model model = unit_design(kind).model(pose);
  model.turn(turn_from_south(pose.facing));
  return model;
}

const Physique& physique_of(std::string_view kind) { return unit_design(kind).physique; }

bool drives(std::string_view kind) { return physique_of(kind).motion == Motion::drives; }

int frames_in(std::string_view kind, Gait gait) {
  switch (gait) {
    case Gait::standing: return 1;
    case Gait::walking: return drives(kind) ? driving_frames : walking_frames;
    case Gait::acting: return acting_frames;
    case Gait::dying: return dying_frames;
  }
  return 1;
}

Vec3 muzzle(std::string_view kind, int facing, bool deployed) {
  const UnitDesign& design = unit_design(kind);
  const Vec3 tip = deployed ? design.deployed_muzzle.value_or(design.muzzle) : design.muzzle;
  const Vec2 turned = rotated({tip.x, tip.y}, direction(turn_from_south(facing)));
  return {turned.x, turned.y, tip.z};
}

bool has_building_model(std::string_view kind) { return catalogue().buildings.contains(kind); }

Model building_model(std::string_view kind, int stage, bool manned) {
  const auto [design, style] = styled_building(kind);
  if (stage < finished_stage) return style->site(*design, stage);
  Model model = style->base(design->size);
  model.add(design->model());
  if (manned && design->crew) model.add(design->crew());
  return model;
}

Vec3 extent_of(std::string_view kind) {
  const BuildingDesign& design = *styled_building(kind).design;
  return {design.size.x, design.size.y, design.height};
}

const Fittings& fittings_of(std::string_view kind) { return styled_building(kind).design->fittings; }

Model moving_part(std::string_view kind, int frame) {
  const auto part = styled_building(kind).design->part;
  return part ? part(static_cast<double>(frame) / part_frames) : Model();
}

Model rubble_model(Vec2 size, std::string_view kind) { return styled_building(kind).style->ruin(size); }

}  // namespace quarters::outpost::art
