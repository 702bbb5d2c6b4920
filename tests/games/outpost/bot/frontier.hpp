#pragma once

#include "games/outpost/sim/scene.hpp"
#include "support/outpost_duels.hpp"

namespace quarters::outpost::scenes {

using opponent::Situation;

inline constexpr int minutes = 60 * seconds;

// Player 1 is the computer, with a base and its minerals at the left end. Player 0 has a depot in the far
// corner.
inline Scene frontier(Control control, int width = 80, int version = 1,
                      const std::string& faction = "pioneers") {
  Scene scene(width, 24, 2, version);
  scene.setup.fog = true;
  scene.setup.players[1] = {.control = control};
  scene.put(surely(scene.rules().kind_for(faction, Job::base)).name, 9, 12.5, 1);
  for (int patch = 0; patch < 5; ++patch) scene.put("minerals", 2, 10.5 + patch);
  scene.put_block(surely(scene.rules().kind_for(faction, Job::worker)).name, {5, 9}, {1, 7}, 1);
  scene.put("depot", width - 1.5, 1);
  return scene;
}

// How often that happened to player 1, with a kind or an ability of the name.
inline int times(const Scene& scene, Happening what, std::string_view name) {
  return static_cast<int>(std::count_if(scene.events.begin(), scene.events.end(), [&](const Event& event) {
    return event.what == what && event.player == 1 &&
           (event.kind->name == name || (event.ability && (*event.ability)->name == name));
  }));
}

}  // namespace quarters::outpost::scenes
