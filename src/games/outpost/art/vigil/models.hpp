#pragma once

#include "games/outpost/art/designs.hpp"

// The models that designs.cpp lists: sentinels of porcelain, brass and light, whose pieces hover apart.
namespace quarters::outpost::art::vigil {

Model tender(const Pose& pose);
Model warden(const Pose& pose);
Model lancer(const Pose& pose);
Model bulwark(const Pose& pose);
Model shade(const Pose& pose);
Model cantor(const Pose& pose);
Model obelisk(const Pose& pose);
Model glint(const Pose& pose);
Model ark(const Pose& pose);
Model seraph(const Pose& pose);

// Each building is followed by its moving part.
Model sanctum();
Model crown(double phase);
Model beacon();
Model lodestar(double phase);
Model siphon();
Model vanes(double phase);
Model arch();
Model iris(double phase);
Model archive();
Model armillary(double phase);
Model foundry();
Model hammer(double phase);
Model aerie();
Model flock(double phase);
Model prism();
Model lens(double phase);
Model font();
Model spray(double phase);

// A rising ring of light leaves the building below it, and draws in the blocks that hover above.
Model site(const BuildingDesign& design, int stage);
Model ruin(Vec2 size);

}  // namespace quarters::outpost::art::vigil
