#pragma once

#include "games/outpost/art/bloom/flesh.hpp"
#include "games/outpost/art/models.hpp"

// The models that the bloom's table of designs lists.
namespace quarters::outpost::art::bloom {

// Units face south. Flyers are modelled just above the origin.
Model grub(const Pose& pose);
Model mite(const Pose& pose);
Model spitter(const Pose& pose);
Model puffball(const Pose& pose);
Model thornback(const Pose& pose);
Model weaver(const Pose& pose);
Model brute(const Pose& pose);
Model drifter(const Pose& pose);
Model hornet(const Pose& pose);
Model thistle(const Pose& pose);

// Buildings are without their beds and moving parts.
Model heart();
Model pod();
Model taproot();
Model nest();
Model gland();
Model hollow();
Model canopy();
Model barrow();
Model bramble();

// Moving parts stand on the origin. `phase` runs from 0 to 1 and round again.
Model heart_core(double phase);
Model pod_tuft(double phase);
Model bladder(double phase);
Model rocking_egg(double phase);
Model bubbles(double phase);
Model fireflies(double phase);
Model winged_seed(double phase);
Model barrow_lung(double phase);
// The head faces north at phase 0, and turns clockwise.
Model bramble_head(double phase);

// The hummock of turf and roots that every building grows from.
Model bed(Vec2 size);
// A building at a stage before the last: a bud that swells, and opens on a small copy of `grown`.
Model growing(const Model& grown, Vec2 size, int stage);
Model remains(Vec2 size);

// How far a unit is through its walk or the beat of its wings, as a point on a circle. It is 0 at rest.
Vec2 beat_of(const Pose& pose, double lag = 0);
// 0 at rest, -1 as it draws back and 1 as it strikes.
double strike_of(const Pose& pose);
// The living are left as they are. The dying swell, burst and sag into a puddle of that radius.
Model wilting(const Model& body, const Pose& pose, double radius);

}  // namespace quarters::outpost::art::bloom
