#pragma once

#include "games/outpost/art/designs.hpp"

// The models that designs.cpp lists.
namespace quarters::outpost::art::pioneers {

// Units face south.
Model worker(const Pose& pose);
Model rifleman(const Pose& pose);
Model flamer(const Pose& pose);
Model medic(const Pose& pose);
Model rocketeer(const Pose& pose);
Model ranger(const Pose& pose);
Model buggy(const Pose& pose);
Model tank(const Pose& pose);
Model ferry(const Pose& pose);
Model kestrel(const Pose& pose);
Model zeppelin(const Pose& pose);

// Buildings are without their slabs and moving parts.
Model headquarters();
Model depot();
Model refinery();
Model academy();
Model barracks();
Model factory();
Model bunker();
// The lit slits and rifles of a manned bunker.
Model bunker_crew();
Model turret();
Model airfield();
Model radar();

// Moving parts stand on the origin. `phase` runs from 0 to 1 and round again.
Model radar_dish(double phase);
Model flywheel(double phase);
Model orrery(double phase);
Model flag(double phase);
Model roof_fan(double phase);
Model windsock(double phase);
Model scanner(double phase);
// The head faces north at phase 0, and turns clockwise.
Model rocket_head(double phase);

// A scaffold and a crane round as much as has been built.
Model site(const BuildingDesign& design, int stage);
Model ruin(Vec2 size);

}  // namespace quarters::outpost::art::pioneers
